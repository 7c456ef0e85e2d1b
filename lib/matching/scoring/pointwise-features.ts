import { hasPatronymicConflict } from "../names/contradictions";
import { isNumber, parseName } from "../names/parse-name";
import { toBaseNameKey } from "../names/same-name";
import { hasExactName, hasQualifier } from "./candidate-checks";
import type { CandidateFeatures } from "./candidate-features";
import type { PartRelation } from "./qualifier-comparison";
import type { LinkFacts } from "./rank-candidates";

/** A candidate's evidence, with the terms that several features share. */
interface FeatureInput extends CandidateFeatures {
  facts: LinkFacts;
  nameScore: number;
  /** 0 for a dissimilar name and 1 for an equivalent one. */
  nameStrength: number;
  inPool: number;
  isExact: boolean;
  /** The candidate has a home article, and not the exact name. */
  isRenamed: boolean;
  /** The candidate's name has homonyms, and the red title has no confirmed proper qualifier. */
  ambiguity: number;
}

type FeatureGroup = Record<string, (input: FeatureInput) => number | boolean | undefined>;

const clampValue = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

const hasPart = ({ qualifierParts }: CandidateFeatures, relation: PartRelation, isProper?: boolean) =>
  qualifierParts.some((part) => part.relation === relation && part.isProper === (isProper ?? part.isProper));

function isHomonymOfHomeTitle({ facts: { link, homeLanguage }, candidate }: FeatureInput): boolean {
  const homeTitle = candidate.articles[homeLanguage];
  if (!homeTitle) return false;
  return (
    (hasQualifier(link.title) && toBaseNameKey(homeTitle) === toBaseNameKey(link.title)) ||
    hasPatronymicConflict(parseName(link.title), parseName(homeTitle))
  );
}

/** The inputs of the pointwise model, grouped for ablation. A change requires retraining. */
export const FEATURE_GROUPS = {
  name: {
    nameScore: (features) => features.nameScore,
    // A home label is not a better name than the equivalent foreign title of a homonym, so its score is capped.
    highNameScore: (features) => clampValue(features.logOdds - 2, 0, features.isExact ? 3 : 5) / 3,
    nameScoreOutsidePool: (features) => features.nameScore * (1 - features.inPool),
    nameScoreByPoolSize: (features) => features.nameScore * features.inPool * features.poolSize,
    exactName: (features) => features.isExact,
    relatedLanguageMismatch: (features) =>
      features.facts.homeLanguage !== "ru" &&
      clampValue(-(features.logOddsByLanguage.get("ru") ?? 0), 0, 6) / 3,
  },
  words: {
    alignedWordWeight: (features) =>
      (Math.min(30, features.words.alignedWeight) / 15) * features.inPool * features.poolSize,
    alignedWeightOutsidePool: (features) =>
      (Math.min(30, features.words.alignedWeight) / 15) * (1 - features.inPool),
    weakestPair: (features) => Math.min(8, features.words.minAlignedLogOdds) / 8,
    nearPair: (features) => (features.words.bestUnalignedLogOdds + 10) / 10,
    noAlignedWord: (features) => !features.analogy && features.words.alignedWeight === 0,
    titleCovered: (features) => features.words.isTitleCovered && features.inPool,
    nameCovered: (features) => features.words.isNameCovered && features.inPool,
    unalignedSurname: (features) => features.words.hasUnalignedSurname,
    unalignedTitleWords: (features) => features.words.unalignedTitleCount * features.nameStrength,
    unalignedNameWords: (features) => features.words.unalignedNameCount * features.nameStrength,
    partialMatchOutsidePool: (features) =>
      !features.isFullMatch && (1 - features.inPool) * features.nameStrength,
    mainWordMismatch: (features) =>
      !features.analogy && !features.words.isTitleCovered && !features.words.isNameCovered,
    numberMismatch: (features) => features.words.hasNumberMismatch,
    softConflict: (features) => features.conflict === "soft" && features.nameStrength,
    hardConflict: (features) => features.conflict === "hard" && features.nameStrength,
  },
  qualifier: {
    typeAgrees: (features) => hasPart(features, "agrees", false) && features.nameStrength,
    yearAgrees: (features) =>
      features.qualifierParts.some(({ words, relation }) => relation === "agrees" && words.some(isNumber)),
    partContradicts: (features) => hasPart(features, "contradicts"),
    partUnlinked: (features) => hasPart(features, "unlinked"),
    partDiffers: (features) => hasPart(features, "differs"),
  },
  homonyms: {
    ambiguity: (features) => features.ambiguity * features.nameStrength,
    ambiguityInPool: (features) => features.ambiguity * features.inPool,
    uniqueExactName: (features) => features.isExact && features.homonymCount === 0,
    homonymCount: (features) => Math.log1p(features.homonymCount) * features.nameStrength,
    disambiguationPage: (features) => features.candidate.isDisambiguation,
    eponymousItem: (features) => features.isEponymous,
    noArticle: (features) => Object.keys(features.candidate.articles).length === 0,
  },
  homeArticle: {
    renamedArticle: (features) => features.isRenamed,
    renamedPartialMatch: (features) => features.isRenamed && !features.isFullMatch,
    exactHomeArticle: (features) =>
      features.isExact && features.facts.homeLanguage in features.candidate.articles,
    blueLink: (features) => features.isBlueLink,
    homeHomonym: isHomonymOfHomeTitle,
  },
  pool: {
    inPool: (features) => features.inPool,
    poolSize: (features) => features.inPool * features.poolSize,
    outsidePool: (features) => (1 - features.inPool) * features.poolSize,
    linkedByNeighbour: (features) => features.candidate.isLinkedByNeighbour && !features.inPool,
  },
  jaccard: {
    sharedBacklinks: (features) => Math.log1p(features.sharedBacklinkCount),
    unsharedBacklinks: (features) => Math.log1p(features.unsharedBacklinkCount),
    backlinkJaccard: (features) => features.backlinkJaccard,
    anchorJaccardOutsidePool: (features) =>
      Math.sqrt(features.linkedAnchorShare) * (1 - features.inPool) * features.nameStrength,
    missedAnchors: (features) => features.missedAnchorShare * features.nameStrength,
  },
  relatedness: {
    meanRelatedness: (features) => 2 * features.meanRelatedness,
    maxRelatedness: (features) => features.maxRelatedness,
  },
  edges: {
    linksToPage: (features) => features.candidate.hasLinkToPage,
    linkedMainAnchor: (features) =>
      features.logOdds > 2 && features.isFullMatch && Math.max(0, features.mainAnchorShare) ** 2,
    // Every member of a group links to its anchor, so that edge does not make up for a weak name.
    weakNameInGroup: (features) => (features.linkedAnchorShare * clampValue(4 - features.logOdds, 0, 5)) / 5,
    partialMatchInGroup: (features) => !features.isFullMatch && features.linkedAnchorShare,
    missedMainAnchor: (features) => Math.max(0, -features.mainAnchorShare),
    missedMainAnchorIfAmbiguous: (features) =>
      clampValue(-3 * features.mainAnchorShare - 1.5, 0, 1) * features.ambiguity,
  },
} satisfies Record<string, FeatureGroup>;

const FEATURES = Object.values<FeatureGroup>(FEATURE_GROUPS).flatMap((group) => Object.entries(group));

export const POINTWISE_FEATURE_NAMES = FEATURES.map(([name]) => name);

/** Returns the values of `POINTWISE_FEATURE_NAMES`. */
export function computePointwiseFeatures(facts: LinkFacts, features: CandidateFeatures): number[] {
  const { candidate, logOdds, hasHomonyms } = features;
  const isExact = hasExactName(facts, features);
  const input: FeatureInput = {
    ...features,
    facts,
    nameScore: clampValue(logOdds, -7, 2) / 3,
    nameStrength: clampValue(logOdds + 3, 0, 6) / 6,
    inPool: Number(candidate.linkingLanguages.size > 0),
    isExact,
    isRenamed: !isExact && facts.homeLanguage in candidate.articles,
    ambiguity: Number(Boolean(hasHomonyms) && !hasPart(features, "agrees", true)),
  };
  return FEATURES.map(([, computeValue]) => Number(computeValue(input) ?? 0));
}
