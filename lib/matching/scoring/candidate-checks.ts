// Retrieval and the verdict rules use these before the model loads, so this module imports no scoring code.
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { splitQualifier } from "../../wiki/titles";
import type { CandidateFeatures } from "./candidate-features";
import type { LinkFacts } from "./rank-candidates";

/** The sentinel log-odds of an absent match. */
export const MIN_LOG_ODDS = -20;

export const hasQualifier = (title: string) => splitQualifier(title).qualifier !== undefined;

/** Removes a qualifier in brackets and, from a non-Cyrillic title, one after a comma: "Springfield, Ohio". */
export function removeQualifier(title: string): string {
  const { name } = splitQualifier(title);
  return isCyrillic(name) ? name : name.replace(/, .*/, "");
}

export const isInPool = ({ candidate }: CandidateFeatures) => candidate.linkingLanguages.size > 0;

/** Whether a counterpart of this page, or of another page with the red link, links to the candidate. */
export const isLinked = (features: CandidateFeatures) =>
  isInPool(features) || features.sharedBacklinkCount > 0;

/** Whether the candidate agrees with an individual that the red title's qualifier names. */
export const hasAgreeingIndividual = ({ qualifierParts }: CandidateFeatures) =>
  qualifierParts.some(({ isProper, relation }) => isProper && relation === "agrees");

/** Whether `isLinked`, or the candidate links to an anchor of the page or to the individual in the qualifier. */
export const isConnected = (features: CandidateFeatures) =>
  isLinked(features) || features.anchorTitle !== undefined || hasAgreeingIndividual(features);

/** Whether the candidate has the link's `foreignName`, or has its `title` as a home-language name. */
export function hasExactName(
  { homeLanguage, link }: LinkFacts,
  { exactField, logOddsByLanguage, typeMatch, candidate }: CandidateFeatures,
): boolean {
  if (exactField !== "title") return exactField === "foreignName";
  // A qualifier implies homonyms, so a qualified title also needs a type match or a link from the counterpart.
  const isUnambiguous =
    !hasQualifier(link.title) || typeMatch === "qualifier" || candidate.linkingLanguages.size > 0;
  return isUnambiguous && (logOddsByLanguage.get(homeLanguage) ?? -1) > -1;
}
