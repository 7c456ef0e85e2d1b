import { BATCH_SIZE } from "../../api/query";
import { isSameName } from "../names/same-name";
import type { CandidateItem } from "./retrieval-state";
import { type RetrievalContext, runRecordingErrors } from "./stage-runner";
import { fetchCandidateItems, searchWikidata, WIKIDATA_SEARCH_COST } from "./wikidata-search";

/** Whether `title` is a label or alias of `candidate` in `language`. */
export function hasTerm(candidate: CandidateItem, language: string, title: string): boolean {
  return candidate.names.some(
    (name) => name.isTerm && name.language === language && isSameName(title, name.text),
  );
}

/**
 * For templates whose target has a home article under another name: sets `hasUniqueTerm` if the red title is a
 * label or alias of the target and a Wikidata search finds no other item with it. Stops when `budget` is spent.
 */
export async function fetchTemplateTerms({ api, budget, state, languages, links }: RetrievalContext) {
  const homeLanguage = state.wikiConfig.language;
  const batch = links
    .filter(({ link, templateTarget, hasUniqueTerm }) => {
      const homeTitle = templateTarget?.articles[homeLanguage];
      return homeTitle && hasUniqueTerm === undefined && !isSameName(link.title, homeTitle);
    })
    .slice(0, BATCH_SIZE);
  if (batch.length === 0 || budget.remaining <= WIKIDATA_SEARCH_COST) return;
  const ids = batch.flatMap(({ templateTarget }) => templateTarget?.item ?? []);
  await runRecordingErrors(batch, () => fetchCandidateItems(api, state, ids, languages));
  for (const linkState of batch) {
    const { link, templateTarget } = linkState;
    const hasRedTitle = (candidate: CandidateItem) => hasTerm(candidate, homeLanguage, link.title);
    if (!templateTarget || !hasRedTitle(templateTarget) || budget.remaining < WIKIDATA_SEARCH_COST) continue;
    await runRecordingErrors([linkState], async () => {
      const directCandidates = new Set<CandidateItem>();
      // `foreignName` is omitted, so that the search is for the red title.
      await searchWikidata(api, state, { link: { title: link.title }, directCandidates }, languages);
      linkState.hasUniqueTerm = ![...directCandidates].some(
        (candidate) => candidate !== templateTarget && hasRedTitle(candidate),
      );
    });
  }
}
