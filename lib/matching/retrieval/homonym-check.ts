import type { Api } from "../../api/client";
import { fetchSelectedPages } from "../../api/item-pages";
import { BATCH_SIZE } from "../../api/query";
import { isValidTitle } from "../../wiki/titles";
import { DISAMBIGUATION_QUALIFIERS } from "../../wikis/disambiguation";
import { removeQualifier } from "../scoring/candidate-checks";
import type { CandidateItem, RetrievalState } from "./retrieval-state";

/** Returns `undefined` if the reference wiki cannot have a disambiguation page for `candidate`. */
function getDisambiguationTitle({ referenceLanguage }: RetrievalState, { articles }: CandidateItem) {
  const [title, qualifier] = [articles[referenceLanguage], DISAMBIGUATION_QUALIFIERS[referenceLanguage]];
  const disambiguationTitle = `${title} (${qualifier})`;
  return title && qualifier && isValidTitle(disambiguationTitle) ? disambiguationTitle : undefined;
}

/**
 * Whether other subjects have the name of `candidate`: its title has a qualifier or a disambiguation page. True
 * if that cannot be checked, and `undefined` until `fetchDisambiguationPages` has checked it.
 */
export function hasAmbiguousName(state: RetrievalState, candidate: CandidateItem): boolean | undefined {
  const title = candidate.articles[state.referenceLanguage] ?? "";
  if (removeQualifier(title) !== title || !getDisambiguationTitle(state, candidate)) return true;
  return candidate.hasDisambiguationPage;
}

export const getDisambiguationTitles = (state: RetrievalState, candidates: CandidateItem[]) =>
  candidates.flatMap((candidate) => getDisambiguationTitle(state, candidate) ?? []);

/** Sets `hasDisambiguationPage` of `candidates`. `existingTitles` is from a request for all their disambiguation titles. */
export function recordDisambiguationPages(
  state: RetrievalState,
  candidates: CandidateItem[],
  existingTitles: string[],
) {
  for (const candidate of candidates)
    candidate.hasDisambiguationPage = existingTitles.includes(getDisambiguationTitle(state, candidate) ?? "");
}

/** Sets `hasDisambiguationPage` of the first `BATCH_SIZE` of `candidates`, in one request. */
export async function fetchDisambiguationPages(api: Api, state: RetrievalState, candidates: CandidateItem[]) {
  const batch = candidates.slice(0, BATCH_SIZE);
  const titles = getDisambiguationTitles(state, batch);
  const pages = await fetchSelectedPages(api, state.referenceLanguage, { titles });
  recordDisambiguationPages(
    state,
    batch,
    pages.flatMap(({ title, missing }) => (missing ? [] : title)),
  );
}
