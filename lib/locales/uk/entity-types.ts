import type { Item } from "../../wiki/items";
import type { EntityType, EntityTypeClassifier, TypeNoun } from "../../wiki/locale/entity-types";
import { splitQualifier } from "../../wiki/titles";
import { normalizeTypography, toComparisonKey } from "../../wikis/text-folding";
import type { Sentence } from "../../wikitext/sentence";
import { analyzeNoun, GENITIVE } from "./declension";
import {
  ENTITY_TYPE_NOUNS,
  ENUMERATION_SEPARATOR,
  EXCLUDED_FORMS,
  PHRASE_BOUNDARY,
} from "./entity-type-nouns";

const TYPES_BY_LEMMA = new Map<string, EntityType[]>();
for (const [type, nouns] of Object.entries(ENTITY_TYPE_NOUNS))
  for (const noun of nouns.split(/\s+/))
    TYPES_BY_LEMMA.set(noun, [...(TYPES_BY_LEMMA.get(noun) ?? []), type]);

const WORD = /[\p{L}']+/gu;
const OPENING_QUOTE = /[«"„“]$/;
/** The lookbehind excludes a year and a page count: «1991 р.», «320 с.». */
const PRECEDING_WORD = /(?<![\p{L}'])(?:([\p{L}']+):?|(?<!\d\s?)(\p{Ll}+\.))\s*[«"„“]?$/u;
const PRECEDING_ENUMERATION = new RegExp(
  String.raw`(?<![\p{L}'])([\p{L}']+):?\s(?:«?\p{Lu}[\p{L}' -]{0,40}»?${ENUMERATION_SEPARATOR}){1,8}«?$`,
  "u",
);
/** «Хорол — невелика річка», «Хорол (річка)»; not «Хорол (Полтавська область)». */
const FOLLOWING_DEFINITION = /^[»"“”]?\s*(?:[—–-]\s(\p{Ll}[^.]*)|\(([\p{Ll}' ]+)\))/u;
const MAX_HEAD_WORD_COUNT = 3;

function analyzeTypeNoun(word: string) {
  const key = toComparisonKey(word);
  if (EXCLUDED_FORMS.includes(key)) return undefined;
  const analyses = analyzeNoun(key).filter(({ lemma }) => TYPES_BY_LEMMA.has(lemma));
  const [type] = TYPES_BY_LEMMA.get(key) ?? TYPES_BY_LEMMA.get(analyses[0]?.lemma ?? "") ?? [];
  if (!type) return undefined;
  return {
    word,
    type,
    canBeGenitive: analyses.some(({ cases }) => cases & GENITIVE),
    canBePlural: analyses.some(({ gender }) => gender === "plural"),
  };
}

function splitIntoWords(text: string): string[] {
  return normalizeTypography(text).match(WORD) ?? [];
}

/** The head noun of a description or a qualifier. It is the first noun in Ukrainian and the last in English. */
function findHeadNoun(phrase: string): string | undefined {
  const words = splitIntoWords((phrase.split(PHRASE_BOUNDARY)[0] ?? "").toLowerCase());
  const isEnglish = /^[a-z]/.test(words.at(-1) ?? "");
  // Only the nominative counts: «гравець клубу» is not a club.
  return (isEnglish ? words.slice(-1) : words.slice(0, MAX_HEAD_WORD_COUNT)).find((word) =>
    TYPES_BY_LEMMA.has(word),
  );
}

function inferEntityTypes(item: Item | undefined, titles: string[]): EntityType[] {
  const qualifiers = [...titles, ...Object.values(item?.articles ?? {})].flatMap(
    (title) => splitQualifier(title).qualifier ?? [],
  );
  const phrases = [...Object.values(item?.descriptions ?? {}), ...qualifiers];
  return TYPES_BY_LEMMA.get(phrases.map(findHeadNoun).find(Boolean) ?? "") ?? [];
}

function findFollowingNoun(after: string): TypeNoun | undefined {
  const [, definition, qualifier] = FOLLOWING_DEFINITION.exec(after) ?? [];
  const noun = analyzeTypeNoun(findHeadNoun(definition ?? qualifier ?? "") ?? "");
  return noun && { word: noun.word, type: noun.type, mayBePossessive: false };
}

function findPrecedingNoun(title: string, label: string, before: string): TypeNoun | undefined {
  const [, word, abbreviation] = PRECEDING_WORD.exec(before) ?? [];
  const enumerated = analyzeTypeNoun(PRECEDING_ENUMERATION.exec(before)?.[1] ?? "");
  const noun =
    analyzeTypeNoun(word ?? abbreviation ?? "") ?? (enumerated?.canBePlural ? enumerated : undefined);
  if (!noun) return undefined;
  const titleWords = splitIntoWords(toComparisonKey(title));
  const [labelWord = ""] = splitIntoWords(toComparisonKey(label));
  const isInflected = !titleWords.includes(labelWord);
  const isLabelGenitive =
    isInflected &&
    analyzeNoun(labelWord).some(({ lemma, cases }) => cases & GENITIVE && titleWords.includes(lemma));
  // A name in apposition is in the nominative or in the case of its noun; «притока Десни» is not the Desna.
  if (isLabelGenitive && !noun.canBeGenitive) return undefined;
  const mayBePossessive = !OPENING_QUOTE.test(before) && (isInflected || noun.canBeGenitive);
  return { word: noun.word, type: noun.type, mayBePossessive };
}

/** Search the link's label, the preceding words and a following definition, in that order. */
function findTypeNoun(title: string, label: string, sentence: Sentence): TypeNoun | undefined {
  const [firstWord = "", ...otherWords] = splitIntoWords(label);
  const titleNouns = splitIntoWords(splitQualifier(title).name).map((word) => analyzeTypeNoun(word)?.type);
  const labelNoun = otherWords.length > 0 ? analyzeTypeNoun(firstWord) : undefined;
  // A noun that is part of the title is a name, not a type: «Замок Отранто» is a novel.
  if (labelNoun && !titleNouns.includes(labelNoun.type))
    return { word: firstWord, type: labelNoun.type, mayBePossessive: false };
  return (
    findPrecedingNoun(title, label, normalizeTypography(sentence.before)) ?? findFollowingNoun(sentence.after)
  );
}

export const ukrainianEntityTypes: EntityTypeClassifier = { inferEntityTypes, findTypeNoun };
