import { useState } from "preact/hooks";
import type { CardState } from "../../lib/hover/card-state";
import type { LinkMatch, MatchCandidate, Proposal, RedLink } from "../../lib/matching/types";
import { useMistok } from "../context/app-context";
import { CandidateList } from "../item/CandidateList";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { AcceptAction } from "./AcceptAction";
import { message } from "./messages";
import { Verdict } from "./Verdict";

interface UnresolvedViewProps {
  link: RedLink;
  match?: LinkMatch;
  proposal?: Proposal;
  state: CardState;
  onPick(candidate: MatchCandidate): void;
}

/** The card body when no single candidate is displayed. */
export function UnresolvedView({ link, match, proposal, state, onPick }: UnresolvedViewProps) {
  const { ItemPicker } = useMistok().features;
  const [isSearching, setSearching] = useState(false);
  const candidates = state === "loading" ? [] : (match?.candidates ?? []);
  return (
    <>
      <h2 class="card-title">{link.title}</h2>
      {state === "loading" && (
        <div class="card-waiting">
          <Progress label={message("searching")} />
        </div>
      )}
      {state === "not-found" && <p role="status">{message("not-found")}</p>}
      {state === "several" && <p role="status">{message("several", candidates.length)}</p>}
      {match && proposal && (
        <>
          <Verdict proposal={proposal} />
          <div class="row card-actions">
            <AcceptAction link={link} match={match} verdict={proposal.verdict} />
          </div>
          {candidates.length > 0 && <p>{message("others")}:</p>}
        </>
      )}
      {candidates.length > 0 && <CandidateList candidates={candidates} onPick={onPick} />}
      {state !== "loading" && state !== "failed" && (
        <div>
          {isSearching ? (
            <ItemPicker link={link} onPick={onPick} />
          ) : (
            <Button weight="link" onClick={() => setSearching(true)}>
              {message("search")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
