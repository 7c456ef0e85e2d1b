import { fetchLinkTargets, fetchPageLinkTargets, type LinkTargets } from "../../api/link-targets";
import { BATCH_SIZE, splitIntoBatches } from "../../api/query";
import { fetchWikitexts } from "../../api/wikitext";
import { yieldToMainThread } from "../../base/yielding";
import { isValidTitle } from "../../wiki/titles";
import { findDisambiguationLinks, rankAmbiguousLinks } from "./ambiguous-links";
import { awaitOptional, type FetchContext } from "./fetch-context";
import { type LinkHintData, resolveRedirect } from "./link-hint-data";
import { LOW_CONFIDENCE_RATIO, MAX_SENSES } from "./link-hints";
import { parseListedSenses } from "./listed-senses";
import { type LinkModel, type ScoredText, scoreText } from "./score-text";
import { isProperNoun } from "./tokenized-text";

const MAX_DISAMBIGUATION_PAGES = 20;

function filterUnresolvedTitles({ targets }: LinkHintData, titles: Iterable<string>): string[] {
  return [...new Set(titles)].filter((title) => !targets.has(title) && isValidTitle(title));
}

const getUnresolvedLinks = ({ tokenizedText, hintData }: FetchContext) =>
  filterUnresolvedTitles(hintData, tokenizedText.linkedTitles);

/** Returns the titles to look up, in priority order. A hint requires its target to be in `targets`. */
function selectTitlesToResolve(scoredText: ScoredText, model: LinkModel): string[] {
  const ambiguousLinks = rankAmbiguousLinks(scoredText, model.disambiguation);
  const candidates = scoredText.candidates.filter(
    ({ probability }) => probability >= scoredText.threshold * LOW_CONFIDENCE_RATIO,
  );
  const senses = [
    ...ambiguousLinks.flatMap((link) => link.senses.slice(0, MAX_SENSES)),
    ...candidates.flatMap(({ sense, alternativeSenses }, rank) => [
      sense,
      ...alternativeSenses.filter(({ titleMatch }) => titleMatch).slice(0, rank < 100 ? 3 : 0),
    ]),
  ];
  return filterUnresolvedTitles(
    scoredText.hintData,
    senses.map(({ title }) => title),
  );
}

function selectDisambiguationPages(scoredText: ScoredText): string[] {
  const { hintData, phrases } = scoredText;
  const titles = new Set([
    ...findDisambiguationLinks(scoredText).map(({ title }) => resolveRedirect(hintData, title)),
    ...phrases.flatMap(({ words, disambiguationTitles }) =>
      isProperNoun(words[0]) ? disambiguationTitles : [],
    ),
  ]);
  return [...titles].filter((title) => !hintData.listedSenses.has(title)).slice(0, MAX_DISAMBIGUATION_PAGES);
}

async function storeTargets(context: FetchContext, request: Promise<LinkTargets>): Promise<void> {
  for (const [title, target] of (await awaitOptional(context, request)) ?? [])
    context.hintData.targets.set(title, target);
}

async function resolveTitles(
  context: FetchContext,
  titles: string[],
  maxRequests: number,
  includeRedirects = false,
) {
  const batches = splitIntoBatches(titles).slice(0, Math.max(0, maxRequests));
  await Promise.all(
    batches.map((batch) => storeTargets(context, fetchLinkTargets(context.api, batch, includeRedirects))),
  );
}

async function fetchListedSenses(
  { api, wikiConfig, hintData }: FetchContext,
  titles: string[],
): Promise<void> {
  const wikitexts = await fetchWikitexts(api, api.home, titles);
  for (const title of titles)
    hintData.listedSenses.set(title, parseListedSenses(wikitexts.get(title) ?? "", wikiConfig));
}

/** Resolves the text's existing links, which can be redirects to a candidate or disambiguation pages. */
export async function fetchExistingLinkTargets(context: FetchContext, maxRequests: number): Promise<void> {
  const { api, hintData } = context;
  if (hintData.targets.size === 0 && getUnresolvedLinks(context).length > 2 * BATCH_SIZE)
    await storeTargets(context, fetchPageLinkTargets(api, hintData.title, maxRequests));
  await resolveTitles(context, getUnresolvedLinks(context), maxRequests - 1);
}

/**
 * Resolves the candidates in up to three rounds, rescoring before each, because a response can add senses and
 * redirects. Calls `onProgress` after the first round if another one follows.
 */
export async function fetchCandidateTargets(
  context: FetchContext,
  model: LinkModel,
  onProgress?: (scoredText: ScoredText) => void,
): Promise<void> {
  const { budget, tokenizedText, hintData } = context;
  // If some existing links are unresolved, the candidates' redirects show which candidates are already linked.
  const includeRedirects = getUnresolvedLinks(context).length > 0;
  const countFetchedEntries = () => hintData.targets.size + hintData.listedSenses.size;
  for (let round = 0; round < 3 && budget.remaining > 0; round++) {
    const scoredText = await scoreText(tokenizedText, hintData, model);
    await yieldToMainThread();
    const disambiguationTitles = budget.remaining > 1 ? selectDisambiguationPages(scoredText) : [];
    const titles = selectTitlesToResolve(scoredText, model);
    if (titles.length + disambiguationTitles.length === 0) return;
    if (round === 1) onProgress?.(scoredText);
    await yieldToMainThread();
    const previousEntryCount = countFetchedEntries();
    const sensesPromise =
      disambiguationTitles.length > 0 &&
      awaitOptional(context, fetchListedSenses(context, disambiguationTitles));
    const maxRequests = [2, budget.remaining - 1, budget.remaining][round] ?? 0;
    await Promise.all([sensesPromise, resolveTitles(context, titles, maxRequests, includeRedirects)]);
    if (maxRequests > 0 && countFetchedEntries() === previousEntryCount) return;
  }
}
