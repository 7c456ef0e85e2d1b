import { getCandidateName } from "../../lib/matching/candidate-display";
import type { MatchCandidate } from "../../lib/matching/types";
import { selectTerm } from "../../lib/wiki/items";
import { useMistok } from "../context/app-context";
import { TermText } from "../ui/TermText";
import css from "./candidate-list.css?inline";
import { message } from "./messages";
import { formatReasons } from "./reasons";
import { useItems, useLanguages } from "./use-item";

export function CandidateList({
  candidates,
  onPick,
}: {
  candidates: MatchCandidate[];
  onPick(candidate: MatchCandidate): void;
}) {
  const { home } = useMistok().api;
  const languages = useLanguages();
  const items = useItems(candidates.map(({ item }) => item)).data;
  return (
    <>
      <style>{css}</style>
      <ul class="plain-list candidate-list">
        {candidates.map((candidate) => {
          const item = items?.get(candidate.item);
          const description = item && selectTerm(item.descriptions, home, languages);
          return (
            <li key={candidate.item}>
              <button type="button" onClick={() => onPick(candidate)}>
                <b>
                  <TermText term={getCandidateName(candidate, item, home, languages)} home={home} />
                </b>
                <span>
                  {candidate.disambiguation
                    ? message("disambiguation")
                    : description && <TermText term={description} home={home} />}
                </span>
                <span class="subtle">
                  {candidate.homeTitle && `${message("has-article", candidate.homeTitle)}. `}
                  {formatReasons(candidate.reasons)}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
