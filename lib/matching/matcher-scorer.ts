import modelJson from "../../models/matcher.json";
import { type MatcherModel, parseMatcherModel } from "./matcher-model";
import { loadNameModel } from "./names/load-name-model";
import type { LinkState, RetrievalState } from "./retrieval/retrieval-state";
import {
  type CandidateFeatures,
  compareWithTemplateTarget,
  extractCandidateFeatures,
} from "./scoring/candidate-features";
import { type LinkFacts, rankCandidates } from "./scoring/rank-candidates";
import { createShortlists } from "./scoring/shortlists";

export { prepareNameModel } from "./names/load-name-model";

export type MatcherScorer = ReturnType<typeof createMatcherScorer>;

let cachedModel: MatcherModel | undefined;

/** Binds the model to `state`. Import this module lazily: the first requests of a link need none of it. */
export function createMatcherScorer(state: RetrievalState) {
  cachedModel ??= parseMatcherModel(modelJson);
  const model = cachedModel;
  const shortlists = createShortlists(state, loadNameModel());
  return {
    shortlists,
    extractFeatures: (linkState: LinkState, logOddsMargin?: number) =>
      extractCandidateFeatures(state, shortlists, linkState, logOddsMargin),
    compareWithTarget: ({ link }: LinkState, target: NonNullable<LinkState["templateTarget"]>) =>
      compareWithTemplateTarget(state, shortlists.nameMatcher, link, target),
    rankCandidates: (facts: LinkFacts, candidates: CandidateFeatures[]) =>
      rankCandidates(model, facts, candidates),
  };
}
