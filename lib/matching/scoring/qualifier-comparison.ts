import { SUBJECT_TYPES } from "../../locales/uk/names/terms";
import { alignWords } from "../names/align-words";
import { findTerms, hasOpposedTerms } from "../names/exclusive-terms";
import type { TransliterationLexicon } from "../names/lexicon";
import { isNumber, isQualifier, type NameToken } from "../names/parse-name";
import { hasEdge } from "../retrieval/edges";
import { findQualifierItem, getQualifierParts, isProperPart } from "../retrieval/qualifier-items";
import type { CandidateItem, RetrievalState } from "../retrieval/retrieval-state";
import { removeQualifier } from "./candidate-checks";
import type { NameMatch, NameMatcher } from "./name-matcher";

/**
 * How one part of a red title's qualifier relates to a candidate.
 * - "agrees": the candidate's names or description have it, or the candidate links to the individual it names.
 * - "contradicts": the candidate has another year or type.
 * - "unlinked": the candidate does not link to the individual that it names.
 * - "differs": the candidate is described, in other words.
 */
export type PartRelation = "agrees" | "contradicts" | "unlinked" | "differs" | "unknown";

export interface QualifierPart {
  words: NameToken[];
  /** The part names an individual, not a type or a year. */
  isProper: boolean;
  relation: PartRelation;
  /** The part's proper name occurs in the candidate's qualifier, but with another common noun. */
  hasOtherCommonNoun?: boolean;
}

/** «Люблінський повіт» and "Lublin Voivodeship" may be two individuals that are named after one town. */
export function hasOtherCommonNoun(
  lexicon: TransliterationLexicon,
  partWords: NameToken[],
  nameWords: NameToken[],
) {
  const { pairs, unalignedHome, unalignedForeign } = alignWords(
    lexicon,
    partWords,
    nameWords.filter(isQualifier),
  );
  return (
    pairs.some(({ home }) => home.kind === "name") &&
    unalignedHome.some((word) => word.kind === "common" && findTerms(SUBJECT_TYPES, [word]).length === 0) &&
    unalignedForeign.some((word) => !isNumber(word))
  );
}

/** The words of the description of `candidate` and of the qualifiers of all its names. */
export function getDescriptors({ getParsedName }: NameMatcher, candidate: CandidateItem): NameToken[] {
  return [
    ...candidate.names.flatMap(({ text }) => getParsedName(text).words.filter(isQualifier)),
    ...getParsedName(candidate.description ?? "").words,
  ];
}

/** Compares each part of the qualifier of `redTitle` with the candidate of `match`. */
export function compareQualifier(
  state: RetrievalState,
  nameMatcher: NameMatcher,
  redTitle: string,
  { candidate, name }: NameMatch,
): QualifierPart[] {
  const parts = getQualifierParts(redTitle);
  if (parts.length === 0) return [];
  const { lexicon, getParsedName } = nameMatcher;
  const getWords = (text: string) => getParsedName(text).words;
  // A main word that the title's name does not explain acts as a qualifier: "Lake Kingsley", "Dynamo Kyiv".
  const descriptors = [
    ...getDescriptors(nameMatcher, candidate),
    ...alignWords(lexicon, getWords(removeQualifier(redTitle)), getWords(name.text)).unalignedForeign,
  ];
  const isDescriptor = ({ text }: NameToken) => descriptors.some((word) => word.text === text);

  function findRelation(part: string, words: NameToken[]): PartRelation {
    const item = findQualifierItem(state, part);
    const itemWords = getWords(removeQualifier(item?.articles[state.referenceLanguage] ?? ""));
    const isLinked = item && isProperPart(part) ? hasEdge(state, candidate, item) : undefined;
    if (isLinked || (itemWords.length > 0 && itemWords.every(isDescriptor))) return "agrees";
    // The item is more reliable than its words: «Люблінський повіт» resembles "Lublin Voivodeship".
    if (isLinked === false) return "unlinked";
    const isConfirmed = (word: NameToken) =>
      // «штат Огайо» agrees with "Ohio".
      (isProperPart(part) && word.kind === "common") ||
      findTerms(findTerms(SUBJECT_TYPES, [word]), descriptors).length > 0;
    const { unalignedHome } = alignWords(lexicon, words, descriptors);
    if (unalignedHome.every(isConfirmed)) return "agrees";
    const hasYear = (tokens: NameToken[]) => tokens.some(({ kind }) => kind === "year");
    if (
      (hasYear(unalignedHome) && hasYear(descriptors)) ||
      hasOpposedTerms(SUBJECT_TYPES, words, descriptors)
    )
      return "contradicts";
    return unalignedHome.every(isNumber) || descriptors.every(isNumber) ? "unknown" : "differs";
  }

  return parts.map((part) => {
    // The bracket keeps `parseName` from classifying the first word as a proper name.
    const words = getWords(`(${part})`);
    return {
      words,
      isProper: isProperPart(part),
      relation: findRelation(part, words),
      hasOtherCommonNoun:
        !findQualifierItem(state, part)?.articles[state.referenceLanguage] &&
        hasOtherCommonNoun(lexicon, words, getWords(name.text)),
    };
  });
}
