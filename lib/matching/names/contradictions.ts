import { GENERATIONS, SEXES } from "../../locales/uk/names/terms";
import { toPatronymicKey } from "../../locales/uk/patronymics";
import { computeEditDistance } from "./edit-distance";
import { findTerms } from "./exclusive-terms";
import { getPatronymic, isNumber, isQualifier, type NameToken, type ParsedName } from "./parse-name";

/** Classes of words that distinguish homonyms. Titles contradict each other if they differ within one class. */
const DISCRIMINATORS: ((word: NameToken) => boolean)[] = [
  ({ role }) => role === "patronymic",
  isNumber,
  (word) => isQualifier(word) && !isNumber(word),
  (word) => word.text.length === 1 && !isNumber(word),
  (word) => findTerms(GENERATIONS, [word]).length > 0,
  (word) => findTerms(SEXES, [word]).length > 0,
];

/** Allows one differing vowel or doubled letter, but no differing consonant: «Якович» is not «Янович». */
function isSamePatronymic(a: string, b: string): boolean {
  return toPatronymicKey(a) === toPatronymicKey(b) && computeEditDistance(a, b) <= 1;
}

/** Whether both names have a patronymic and the patronymics differ. */
export function hasPatronymicConflict(a: ParsedName, b: ParsedName): boolean {
  const [patronymicA, patronymicB] = [getPatronymic(a), getPatronymic(b)];
  return Boolean(patronymicA && patronymicB && !isSamePatronymic(patronymicA, patronymicB));
}

/** `parseName` drops the initials that are also prepositions, such as «В.», so they are restored from `text`. */
function getWordsWithInitials({ text, words }: ParsedName): NameToken[] {
  const initials = text.match(/(?<!\p{L})\p{Lu}(?=\.)/gu) ?? [];
  return [
    ...words,
    ...initials.map((letter): NameToken => ({ text: letter.toLowerCase(), role: "main", kind: "name" })),
  ];
}

/** Equal for titles that differ only in word order and in `DISCRIMINATORS`. */
export function getHomonymKey({ words }: ParsedName): string {
  return words
    .filter((word) => !DISCRIMINATORS.some((isInClass) => isInClass(word)))
    .map(({ text }) => text)
    .sort()
    .join(" ");
}

const isSameWord = (a: NameToken, b: NameToken) =>
  a.text === b.text || (a.role === "patronymic" && isSamePatronymic(a.text, b.text));

const subtractWords = (words: NameToken[], excludedWords: NameToken[]) =>
  words.filter((word) => !excludedWords.some((excludedWord) => isSameWord(word, excludedWord)));

/** Returns the words that only `a` has, and those that only `b` has. */
export function findDifferingWords(a: ParsedName, b: ParsedName): [NameToken[], NameToken[]] {
  const [wordsA, wordsB] = [getWordsWithInitials(a), getWordsWithInitials(b)];
  return [subtractWords(wordsA, wordsB), subtractWords(wordsB, wordsA)];
}

/**
 * Returns the words of `a` and of `b`, two titles in one language, that differ within a class of
 * `DISCRIMINATORS`. Returns `undefined` if one title only omits words of the other.
 */
export function findContradiction(a: ParsedName, b: ParsedName): [NameToken[], NameToken[]] | undefined {
  const [onlyInA, onlyInB] = findDifferingWords(a, b);
  const classes = DISCRIMINATORS.filter((isInClass) => onlyInA.some(isInClass) && onlyInB.some(isInClass));
  const isContradicting = (word: NameToken) => classes.some((isInClass) => isInClass(word));
  return classes.length > 0 ? [onlyInA.filter(isContradicting), onlyInB.filter(isContradicting)] : undefined;
}

/** True for «Барселона (гандбольний клуб)» and «Барселона (футбольний клуб)». */
export function areContradictingHomonyms(a: ParsedName, b: ParsedName): boolean {
  return getHomonymKey(a) === getHomonymKey(b) && findContradiction(a, b) !== undefined;
}
