import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { loadNameModel } from "../../../lib/matching/names/load-name-model";
import { createCandidateRetriever } from "../../../lib/matching/retrieval/candidate-retriever";
import { createRetrievalState } from "../../../lib/matching/retrieval/retrieval-state";
import {
  type CandidateFeatures,
  extractCandidateFeatures,
} from "../../../lib/matching/scoring/candidate-features";
import type { LinkFacts } from "../../../lib/matching/scoring/rank-candidates";
import { createShortlists } from "../../../lib/matching/scoring/shortlists";
import type { PageLinks } from "../../../lib/matching/types";
import type { Split } from "../../datasets/generated/load-name-source";
import { assertRequestsImplemented, type EvaluationContext } from "../../datasets/harness";
import { createPageReader, groupCasesByPage } from "../../datasets/match-cases";
import type { DatasetSource } from "./datasets";

/** A red link with its answer, and with the candidates that retrieval finds for it. */
export interface TrainingCase {
  dataset: string;
  page: string;
  split: Split;
  /** The candidates are those of a hover on a cold page, not of the page pass. */
  isHover: boolean;
  /** Empty if the link has no correct item. */
  answer: string;
  /** False if the title equals the English one; such cases are excluded from the metrics. */
  isScored: boolean;
  facts: LinkFacts;
  candidates: CandidateFeatures[];
}

/** Runs the page pass, or hovers `hoveredTitle`. Returns a function that reads the result for a red title. */
async function retrieveCandidates(context: EvaluationContext, page: PageLinks, hoveredTitle?: string) {
  const state = createRetrievalState(context.wikiConfig, page);
  const shortlists = createShortlists(state, loadNameModel());
  const retriever = createCandidateRetriever({
    api: context.createUncachedClient(),
    state,
    languages: ["en"],
    isSearchRequired: () => true,
    loadShortlists: async () => shortlists,
    async onProgress() {},
  });
  const hoveredLink = state.links.get(hoveredTitle ?? "");
  if (hoveredLink) await retriever.retrieveLink(hoveredLink, new AbortController().signal);
  else await retriever.retrievePage([...state.links.values()]);
  await shortlists.updateLinks(hoveredLink ? [hoveredLink] : [...state.links.values()]);
  assertRequestsImplemented(context.sandbox);
  context.sandbox.log.length = 0;
  return (title: string) => {
    const linkState = state.links.get(title);
    if (!linkState || linkState.error) throw linkState?.error ?? new Error(`«${title}» is not a red link`);
    const { link, existingArticle } = linkState;
    return {
      facts: { link, existingArticle, homeLanguage: context.dataset.home },
      candidates: extractCandidateFeatures(state, shortlists, linkState),
    };
  };
}

/** Retrieval does not depend on the fitted weights, so one run serves every fold. */
async function buildTrainingCases({ name, loadDataset }: DatasetSource): Promise<TrainingCase[]> {
  const { context, answers, hoverStride, getPageSplit } = loadDataset();
  const readPage = createPageReader(context.dataset);
  const answerByCase = new Map(answers.map((row) => [row.slice(0, 2).join("\t"), row]));
  const cases: TrainingCase[] = [];
  let caseCount = 0;
  for (const [page, titles] of groupCasesByPage(answers)) {
    const readPageResult = await retrieveCandidates(context, readPage(page));
    for (const title of titles) {
      const [, , answer = "", stratum] = answerByCase.get(`${page}\t${title}`) ?? [];
      const label = {
        dataset: name,
        page,
        split: getPageSplit(page),
        answer,
        isScored: stratum !== "same-title",
      };
      cases.push({ ...label, isHover: false, ...readPageResult(title) });
      if (label.split !== "train" || caseCount++ % hoverStride > 0) continue;
      const readHoverResult = await retrieveCandidates(context, readPage(page), title);
      cases.push({ ...label, isHover: true, ...readHoverResult(title) });
    }
  }
  return cases;
}

/** Reads the cases of `source` from `cacheDirectory` if they are there; otherwise builds and stores them. */
export async function loadTrainingCases(
  source: DatasetSource,
  cacheDirectory?: string,
): Promise<TrainingCase[]> {
  const cachePath = cacheDirectory && join(cacheDirectory, `${source.key}.bin`);
  if (cachePath && existsSync(cachePath)) return deserialize(readFileSync(cachePath));
  console.error(`Retrieving candidates in ${source.key}`);
  const cases = await buildTrainingCases(source);
  if (cachePath) {
    mkdirSync(cacheDirectory, { recursive: true });
    writeFileSync(cachePath, serialize(cases));
  }
  return cases;
}
