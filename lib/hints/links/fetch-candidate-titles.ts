import type { Budget } from "../../api/budget";
import { fetchExistingTitles, fetchLinkTargets } from "../../api/link-targets";
import { splitIntoBatches } from "../../api/query";
import { yieldToMainThread } from "../../base/yielding";
import { generateCandidateTitles } from "./candidate-titles";
import { addTitles } from "./corpus";
import { awaitOptional, type FetchContext } from "./fetch-context";

const TITLES_PER_PARSE_REQUEST = 2000;
/** Reserved for `fetchCandidateTargets`, without which no candidate title becomes a hint. */
const RESERVED_REQUESTS = 5;
const MAX_FALLBACK_REQUESTS = 8;

function limitRequestCount(budget: Budget, requestCount: number): number {
  return Math.max(1, Math.min(requestCount, budget.remaining - RESERVED_REQUESTS));
}

/** Returns the `titles` that exist. If `action=parse` fails, checks only the first ones, 50 per request. */
export async function checkTitleExistence(
  context: FetchContext,
  titles: string[],
  { probeTitles = [] as string[], maxFallbackRequests = MAX_FALLBACK_REQUESTS },
): Promise<{ existingTitles: Set<string>; isComplete: boolean }> {
  const { api, budget } = context;
  const parseRequests: Promise<string[]>[] = [];
  for (const batch of splitIntoBatches([...probeTitles, ...titles], TITLES_PER_PARSE_REQUEST)) {
    await yieldToMainThread();
    const request = fetchExistingTitles(api, batch);
    // Prevent an unhandled rejection during the next yield.
    request.catch(() => {});
    parseRequests.push(request);
  }
  const parseResults = await awaitOptional(context, Promise.all(parseRequests));
  if (parseResults) return { existingTitles: new Set(parseResults.flat()), isComplete: true };
  const batches = splitIntoBatches(titles).slice(0, limitRequestCount(budget, maxFallbackRequests));
  const fallbackResults = await Promise.all(
    batches.map(async (batch) => {
      const targets = await awaitOptional(context, fetchLinkTargets(api, batch));
      return batch.filter((title) => targets?.get(title));
    }),
  );
  return { existingTitles: new Set(fallbackResults.flat()), isComplete: false };
}

/** Generates as many candidate titles as fit in `requestCount` requests together with `probes`. */
export function planCandidateTitles(
  { budget, tokenizedText, hintData, processedPhrases }: FetchContext,
  requestCount: number,
  probes: string[][] = [],
): Promise<string[]> {
  const limit = limitRequestCount(budget, requestCount) * TITLES_PER_PARSE_REQUEST - probes.flat().length;
  return generateCandidateTitles(tokenizedText, hintData.corpus, processedPhrases, limit);
}

/** Adds the `titles` that exist to the corpus, and sets `titleDensity` from `probes`. */
export async function fetchCandidateTitles(
  context: FetchContext,
  titles: string[],
  probes: string[][] = [],
): Promise<void> {
  const { hintData } = context;
  const { existingTitles, isComplete } = await checkTitleExistence(context, titles, {
    probeTitles: probes.flat(),
  });
  await addTitles(hintData.corpus, existingTitles);
  if (!isComplete || probes.length === 0) return;
  const existingProbes = probes.filter((probeTitles) =>
    probeTitles.some((title) => existingTitles.has(title)),
  );
  hintData.titleDensity = existingProbes.length / probes.length;
}
