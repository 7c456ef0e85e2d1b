import { LIST_TITLE } from "../../locales/uk/names/terms";
import { isOrthographicVariant } from "../names/same-name";
import { hasUnreadStatements } from "../retrieval/item-classes";
import type { CandidateItem } from "../retrieval/retrieval-state";
import {
  hasAgreeingIndividual,
  hasExactName,
  isConnected,
  isInPool,
  isLinked,
} from "../scoring/candidate-checks";
import type { LinkFacts, ScoredCandidate } from "../scoring/rank-candidates";
import { hasHomeTitleConflict, type Rule } from "./rules";

/** The first of the ranked candidates. */
export interface CandidateContext {
  facts: LinkFacts;
  first: ScoredCandidate;
  /** Other candidates with the same or an equally good name. */
  homonyms: ScoredCandidate[];
  /** Those of `homonyms` that the evidence does not rule out. */
  unresolvedHomonyms: ScoredCandidate[];
}

const SURE_PROBABILITY = 0.96;
const MIN_DOMINANT_ANCHOR_SHARE = 0.6;
const MAX_MISSED_ANCHOR_SHARE = 0.3;
const MIN_GROUP_MEMBER_LOG_ODDS = 2.5;
/** Two capitals, as in "FC" or "F.C.". A longer word that is left over is a soft name conflict. */
const ABBREVIATION = /(?<!\p{L})\p{Lu}\.?\p{Lu}(?!\p{L})/u;
/** Search covers few items in the training datasets, so they overrate a candidate that only search found. */
const LIKELY_PROBABILITY = { supported: 0.4, unsupported: 0.55 };

const isBacklinkTemplateTarget = ({ facts, first }: CandidateContext) =>
  facts.backlinkTemplateTarget?.candidate === first.candidate;

/** The title's qualifier or another page's template identifies the candidate. */
const isDisambiguated = (context: CandidateContext) =>
  context.first.typeMatch === "qualifier" || isBacklinkTemplateTarget(context);

const countAgreeingParts = ({ qualifierParts }: ScoredCandidate) =>
  qualifierParts.filter(({ relation }) => relation === "agrees").length;

/** Whether a word or a qualifier part of the red title separates `first` from `homonym`. */
const fitsTitleBetter = (first: ScoredCandidate, homonym: ScoredCandidate) =>
  first.nameKey === homonym.nameKey
    ? countAgreeingParts(first) > countAgreeingParts(homonym) ||
      (homonym.conflict === "hard" && !first.conflict)
    : Boolean(homonym.conflict && !first.conflict);

/** The page's counterpart links to a homonym that fits the title as well as `first`, and not to `first`. */
const hasCounterpartHomonym = ({ first, homonyms }: CandidateContext) =>
  !isInPool(first) && homonyms.some((homonym) => isInPool(homonym) && !fitsTitleBetter(first, homonym));

/** The home article of the candidate, if a variant of the red title led to it. */
const getVariantArticle = ({ facts, first }: CandidateContext) =>
  facts.existingArticle?.candidate === first.candidate ? facts.existingArticle : undefined;

const hasDirectEvidence = (context: CandidateContext) =>
  isDisambiguated(context) ||
  hasExactName(context.facts, context.first) ||
  getVariantArticle(context)?.isUncertain === false;

const hasOrthographicVariant = ({ facts, first }: CandidateContext) =>
  isOrthographicVariant(facts.link.title, first.candidate.articles[facts.homeLanguage] ?? "");

function hasNameConflict(context: CandidateContext): boolean {
  const { facts, first } = context;
  const variant = getVariantArticle(context);
  if (isBacklinkTemplateTarget(context) || variant?.cause === "spelling") return false;
  // A wrong retarget turns the link blue and is never reviewed again, so a soft conflict is enough there.
  const isRetarget = first.candidate.articles[facts.homeLanguage] && !variant && !hasExactName(facts, first);
  return (
    first.conflict === "hard" ||
    first.qualifierParts.some(({ relation }) => relation === "contradicts") ||
    Boolean(isRetarget && first.conflict) ||
    hasHomeTitleConflict(facts, first.candidate, first.typeMatch === "qualifier")
  );
}

const isList = ({ articles }: CandidateItem) =>
  Object.values(articles).some((title) => LIST_TITLE.test(title));

export const CANDIDATE_RULES: Record<string, Rule<CandidateContext>> = {
  // The response to a failed request could have contained a homonym.
  failedRequest: {
    maxVerdict: "unsure",
    isViolated: ({ facts }) => facts.error,
    getReason: () => ({ kind: "evidence-missing" }),
  },
  lowProbability: {
    maxVerdict: "unsure",
    isViolated: (context) =>
      context.first.probability <
      LIKELY_PROBABILITY[
        isConnected(context.first) || hasDirectEvidence(context) ? "supported" : "unsupported"
      ],
  },
  hardNameConflict: {
    maxVerdict: "unsure",
    isViolated: hasNameConflict,
    getReason: () => ({ kind: "name-conflict" }),
  },
  // «Янувек (Жирардовський повіт)» and "Nowa Wieś, Żyrardów County": every village of the county fits the qualifier.
  qualifierOnly: {
    maxVerdict: "unsure",
    isViolated: ({ first }) =>
      first.qualifierParts.some(({ isProper }) => isProper) &&
      first.logOdds < 0 &&
      first.sharedBacklinkCount === 0,
  },
  // «Ямно» on a page about one county, whose counterpart links to the Jamno of another.
  homonymOutsideAnchor: {
    maxVerdict: "unsure",
    isViolated: (context) => {
      const { hasHomonyms, mainAnchorShare, sharedBacklinkCount, candidate } = context.first;
      const hasOtherEvidence =
        sharedBacklinkCount > 0 ||
        candidate.hasLinkToPage ||
        isDisambiguated(context) ||
        getVariantArticle(context);
      return hasHomonyms && -mainAnchorShare > MIN_DOMINANT_ANCHOR_SHARE && !hasOtherEvidence;
    },
    getReason: () => ({ kind: "homonym" }),
  },
  // One red title may have different subjects on different pages, so other pages cannot overrule the counterpart.
  counterpartHomonymWithoutAnchor: {
    maxVerdict: "unsure",
    isViolated: (context) => hasCounterpartHomonym(context) && context.first.anchorTitle === undefined,
    getReason: () => ({ kind: "homonym" }),
  },
  counterpartHomonym: { maxVerdict: "likely", isViolated: hasCounterpartHomonym },
  eponymousItem: {
    maxVerdict: "unsure",
    isViolated: (context) => context.first.isEponymous && !getVariantArticle(context),
    getReason: () => ({ kind: "eponymous-item" }),
  },
  // Without its class or a description, the item may be a publication about the subject.
  unknownClass: {
    maxVerdict: "unsure",
    isViolated: ({ first }) => hasUnreadStatements(first.candidate) && !first.candidate.description,
  },
  equallyScoredHomonym: {
    maxVerdict: "unsure",
    isViolated: (context) => {
      const { first, unresolvedHomonyms } = context;
      const hasOnlyName = !isConnected(first) && !first.candidate.hasLinkToPage && !isDisambiguated(context);
      return unresolvedHomonyms.some(
        (homonym) =>
          (first.pointwiseScore - homonym.pointwiseScore < 1.5 && !fitsTitleBetter(first, homonym)) ||
          (hasOnlyName && homonym.logOdds > first.logOdds - 2),
      );
    },
  },
  contradictingRedTitle: {
    maxVerdict: "unsure",
    isViolated: ({ first }) => first.competingTitle?.isContradicting,
  },
  competingRedTitle: {
    maxVerdict: "likely",
    isViolated: ({ first }) => first.competingTitle,
    getReason: ({ first }) => ({ kind: "competing-title", name: first.competingTitle?.title ?? "" }),
  },
  // «[[Джон Бонем|Лед Зеппелін]]»: the edit maps the title, not the link text, to the item.
  linkTextOnly: {
    maxVerdict: "likely",
    isViolated: ({ facts, first }) =>
      first.linkName === facts.link.text &&
      first.titleLogOdds < 0 &&
      first.exactField !== "foreignName" &&
      first.linkName !== facts.link.title,
  },
  betterRedTitle: {
    maxVerdict: "unsure",
    isViolated: (context) =>
      context.first.logOdds < 3 &&
      context.first.competingLogOdds > Math.max(3, context.first.logOdds + 3) &&
      !hasDirectEvidence(context),
  },
  unrelatedToPage: {
    maxVerdict: "unsure",
    isViolated: (context) =>
      (context.first.isUnrelated || (getVariantArticle(context)?.isUncertain && !isLinked(context.first))) &&
      !hasDirectEvidence(context),
  },
  unlinkedDisambiguation: {
    maxVerdict: "unsure",
    isViolated: ({ first }) => first.candidate.isDisambiguation && !isLinked(first),
  },
  uncheckedOrListRedirect: {
    maxVerdict: "unsure",
    isViolated: ({ first }) =>
      first.isRedirectDependent && (first.name.redirect === "unchecked" || isList(first.candidate)),
  },
  // A redirect without an item is either an alias or a subtopic of its target.
  redirect: {
    maxVerdict: "likely",
    isViolated: ({ first }) => first.isRedirectDependent,
    getReason: ({ first }) => ({ kind: "redirect", name: first.name.text }),
  },
  weakEvidence: {
    maxVerdict: "likely",
    isViolated: (context) =>
      (!isConnected(context.first) || context.first.fittedProbability < SURE_PROBABILITY) &&
      !hasOrthographicVariant(context),
  },
  uncheckedHomonyms: {
    maxVerdict: "likely",
    isViolated: (context) => context.first.hasHomonyms === undefined && !hasOrthographicVariant(context),
  },
  // The counterpart may link to a homonym of the subject, so an ambiguous name needs a second piece of evidence.
  uncorroboratedHomonym: {
    maxVerdict: "likely",
    isViolated: (context) => {
      const { hasHomonyms, candidate, contextEdgeCount, sharedBacklinkCount, typeMatch } = context.first;
      const hasSecondEdge = candidate.hasLinkToPage || contextEdgeCount + sharedBacklinkCount > 0;
      return hasHomonyms && !hasSecondEdge && typeMatch !== "qualifier" && !hasOrthographicVariant(context);
    },
    getReason: () => ({ kind: "homonym" }),
  },
  // A homonym often shares a club or a region with the subject, so an edge to some of the anchors is not enough.
  partlyAnchoredHomonym: {
    maxVerdict: "likely",
    isViolated: (context) => {
      const { first } = context;
      const isIdentified =
        first.candidate.hasLinkToPage ||
        first.sharedBacklinkCount > first.unsharedBacklinkCount ||
        (isInPool(first) && hasAgreeingIndividual(first)) ||
        hasOrthographicVariant(context);
      return first.hasHomonyms && first.missedAnchorShare > MAX_MISSED_ANCHOR_SHARE && !isIdentified;
    },
    getReason: () => ({ kind: "homonym" }),
  },
  // A homonym without an item is invisible to the homonym check, and one other page may well mean that homonym.
  singleBacklink: {
    maxVerdict: "likely",
    isViolated: (context) => {
      const { first } = context;
      const isTiedToPage =
        isInPool(first) ||
        first.candidate.hasLinkToPage ||
        first.missedAnchorShare <= MAX_MISSED_ANCHOR_SHARE ||
        hasOrthographicVariant(context);
      return first.sharedBacklinkCount === 1 && !isTiedToPage;
    },
  },
  // Without backlink counts, anchors have no weight, and the rules on anchors cannot reject a homonym.
  unrankedAnchors: {
    maxVerdict: "likely",
    isViolated: (context) =>
      context.first.hasMissingBacklinkCounts &&
      context.first.hasHomonyms &&
      !hasAgreeingIndividual(context.first) &&
      !hasOrthographicVariant(context),
    getReason: () => ({ kind: "homonym" }),
  },
  // «Ґолеєво» and "Golejewko": every member of a group has its edges, so only the name separates the members.
  weakNameInGroup: {
    maxVerdict: "likely",
    isViolated: ({ first }) =>
      first.logOdds < MIN_GROUP_MEMBER_LOG_ODDS &&
      (first.mainAnchorShare > 0 || hasAgreeingIndividual(first)),
  },
  unresolvedHomonym: {
    maxVerdict: "likely",
    isViolated: ({ unresolvedHomonyms }) => unresolvedHomonyms.length > 0,
  },
  // «Полтава» and "FC Poltava": a club is often named after its town, and the page may link to either.
  leftoverAbbreviation: {
    maxVerdict: "likely",
    isViolated: ({ first }) =>
      first.words.unalignedNameCount > 0 &&
      ABBREVIATION.test(first.name.text) &&
      first.typeMatch !== "qualifier",
  },
  otherCommonNounInQualifier: {
    maxVerdict: "likely",
    isViolated: ({ first }) => first.qualifierParts.some(({ hasOtherCommonNoun }) => hasOtherCommonNoun),
  },
  softNameConflict: {
    maxVerdict: "likely",
    isViolated: (context) => context.first.conflict && !hasOrthographicVariant(context),
  },
  disambiguation: { maxVerdict: "likely", isViolated: ({ first }) => first.candidate.isDisambiguation },
  // The link's template names a missing or rejected target, and the edit would overwrite it.
  overwritesTemplate: { maxVerdict: "likely", isViolated: ({ facts }) => facts.link.templateTarget },
};
