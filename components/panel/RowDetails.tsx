import { useEffect } from "preact/hooks";
import type { ReviewRow } from "../../lib/edits/review-rows";
import type { MatchCandidate } from "../../lib/matching/types";
import { useMistok } from "../context/app-context";
import { CandidateList } from "../item/CandidateList";
import { LinkRejections } from "../item/LinkRejections";
import { ItemPicker } from "../item/picker/ItemPicker";
import { formatReasons } from "../item/reasons";
import { useRejections } from "../item/use-rejections";
import { Button } from "../ui/Button";
import { message } from "./messages";

interface RowDetailsProps {
  row: ReviewRow;
  /** The label that is stored with a rejection of the row's candidate. */
  candidateName: string;
  onPick(candidate: MatchCandidate): void;
  onReject(): void;
}

/** The reasons for a row's match, and the controls that reject or replace it. */
export function RowDetails({
  row: { link, match, proposal },
  candidateName,
  onPick,
  onReject,
}: RowDetailsProps) {
  const { matcher } = useMistok();
  const rejections = useRejections(link.title);
  // An opened row gets the same additional requests as a hovered link.
  useEffect(() => {
    const controller = new AbortController();
    matcher.matchLink(link, controller.signal).catch(() => {});
    return () => controller.abort();
  }, [matcher, link]);

  const candidate = proposal?.candidate;
  const otherCandidates = match?.candidates.filter(({ item }) => item !== candidate?.item) ?? [];
  function handleReject(target: string) {
    rejections.rejectCandidate(target, candidateName);
    onReject();
  }
  return (
    <div class="stack panel-details">
      {candidate && (
        <div class="row">
          <span class="subtle">{formatReasons(candidate.reasons)}</span>
          <Button onClick={() => handleReject(candidate.item)}>{message("reject", candidateName)}</Button>
        </div>
      )}
      <LinkRejections {...rejections} />
      {otherCandidates.length > 0 && <CandidateList candidates={otherCandidates} onPick={onPick} />}
      <ItemPicker link={link} onPick={onPick} />
    </div>
  );
}
