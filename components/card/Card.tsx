import { cdxIconClose, cdxIconSettings } from "@wikimedia/codex-icons";
import { useState } from "preact/hooks";
import { deriveCardState } from "../../lib/hover/card-state";
import type { InputModality } from "../../lib/hover/hover-state";
import type { HoverStore } from "../../lib/hover/hover-store";
import type { MatchCandidate, RedLink } from "../../lib/matching/types";
import { useMatch, useMistok } from "../context/app-context";
import { LinkRejections } from "../item/LinkRejections";
import { useRejections } from "../item/use-rejections";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { CardFrame } from "./CardFrame";
import { ItemView } from "./ItemView";
import { message } from "./messages";
import { UnresolvedView } from "./UnresolvedView";

interface CardProps {
  link: RedLink;
  anchor: HTMLAnchorElement;
  modality: InputModality;
  pointerX?: number;
  hoverStore: HoverStore<HTMLAnchorElement>;
}

export function Card({ link, ...frameProps }: CardProps) {
  const { matcher, openDialog, features } = useMistok();
  const match = useMatch(link.title);
  const [pickedCandidate, setPickedCandidate] = useState<MatchCandidate>();
  const rejections = useRejections(link.title);
  const { state, candidate, proposal } = deriveCardState(match, pickedCandidate);

  function handleReject(target: string, label: string) {
    setPickedCandidate(undefined);
    rejections.rejectCandidate(target, label);
  }
  const retryMatch = () => matcher.matchLink(link, new AbortController().signal).catch(() => {});
  const viewProps = { link, proposal, onPick: setPickedCandidate, onReject: handleReject };

  return (
    <CardFrame {...frameProps} label={message("card-label", link.title)} state={state}>
      {(closeCard) => (
        <>
          {match && candidate ? (
            <ItemView key={candidate.item} {...viewProps} match={match} candidate={candidate} />
          ) : (
            <UnresolvedView {...viewProps} state={state} match={match} />
          )}
          {match?.error && <ErrorNotice error={match.error} onRetry={retryMatch} />}
          <LinkRejections {...rejections} />
          {frameProps.modality === "tap" && (
            <Button
              weight="link"
              onClick={() => {
                closeCard();
                frameProps.anchor.click();
              }}
            >
              {message("follow")}
            </Button>
          )}
          <div class="card-tools">
            <Button
              weight="quiet"
              icon={cdxIconSettings}
              label={message("settings")}
              onClick={() => openDialog((closeDialog) => <features.SettingsDialog onClose={closeDialog} />)}
            />
            <Button weight="quiet" icon={cdxIconClose} label={message("close")} onClick={closeCard} />
          </div>
        </>
      )}
    </CardFrame>
  );
}
