import { hasGenderMismatch, isCyrillic } from "../../locales/uk/names/alphabet";
import { GENERATIONS, SEXES, SPORTS, SUBJECT_TYPES } from "../../locales/uk/names/terms";
import { isRomanizedPatronymic } from "../../locales/uk/patronymics";
import { alignWords, type WordAlignment } from "../names/align-words";
import { findTerms, hasOpposedTerms } from "../names/exclusive-terms";
import type { TransliterationLexicon } from "../names/lexicon";
import {
  isMainToken,
  isNumber,
  isQualifier,
  isSurnameFirst,
  type NameToken,
  type ParsedName,
} from "../names/parse-name";

/**
 * "hard": the names denote different subjects. "soft": the words that differ may distinguish two subjects.
 * These rules exist because training pages rarely link to a subject's father, sequel or adaptation instead of
 * the subject, so the model tolerates one or two differing words. Real pages often do.
 */
export type NameConflict = "hard" | "soft";

interface ConflictContext extends WordAlignment {
  lexicon: TransliterationLexicon;
  title: ParsedName;
  name: ParsedName;
  /** The words of the candidate's description and of the qualifiers of all its names. */
  descriptors: NameToken[];
  qualifiers: NameToken[];
  /** The title's qualifier words that match neither `name` nor `descriptors`. */
  unconfirmedQualifiers: NameToken[];
  homeMainWords: NameToken[];
  foreignMainWords: NameToken[];
  /** Whether a word of the candidate matches no word of the title. */
  isUnexplained(word: NameToken): boolean;
  isUnaligned(word: NameToken | undefined): boolean;
  /** Whether both names have an unaligned word that satisfies `predicate`. */
  hasMismatch(predicate: (word: NameToken) => boolean): boolean;
}

type ConflictRules = Record<string, (context: ConflictContext) => boolean>;

/** An initial, a particle or a legal form, such as "de" or "FC", is not a conflict. See `leftoverAbbreviation`. */
const MAX_ABBREVIATION_LENGTH = 2;

const isProperQualifier = (word: NameToken) => isQualifier(word) && word.kind === "name";
const isProperName = ({ kind }: NameToken) => kind === "name";
const isYear = ({ kind }: NameToken) => kind === "year";

const HARD_CONFLICTS: ConflictRules = {
  symbol: ({ unalignedHome, unalignedForeign }) =>
    [...unalignedHome, ...unalignedForeign].some(({ text, role }) => role === "main" && /[+#*]/.test(text)),
  // «Спрингфілд (Огайо)» and "Springfield, Oregon". One differing part suffices, such as a district of one region.
  location: ({ qualifiers, unconfirmedQualifiers, descriptors, unalignedForeign, isUnexplained }) =>
    unconfirmedQualifiers.some(isProperQualifier) &&
    (unalignedForeign.filter(isUnexplained).some(isProperQualifier) ||
      (qualifiers.filter(isProperQualifier).every((word) => unconfirmedQualifiers.includes(word)) &&
        descriptors.some(isProperQualifier))),
  year: ({ hasMismatch }) => hasMismatch((word) => isYear(word) && word.role === "main"),
  number: ({ hasMismatch }) => hasMismatch(({ kind }) => kind === "number"),
  generationOrSex: ({ title, name }) =>
    [GENERATIONS, SEXES].some((terms) => hasOpposedTerms(terms, title.words, name.words)),
  sport: ({ title, name, descriptors }) =>
    hasOpposedTerms(SPORTS, title.words, [...name.words, ...descriptors]),
  subjectType: ({ qualifiers, descriptors }) => hasOpposedTerms(SUBJECT_TYPES, qualifiers, descriptors),
};

const SOFT_CONFLICTS: ConflictRules = {
  // «Арсенал (Тула)» and "Arsenal": the qualifier says that homonyms exist, and nothing selects this one.
  unconfirmedQualifier: ({ unconfirmedQualifiers }) => unconfirmedQualifiers.length > 0,
  oneSidedGenerationOrSex: ({ title, name }) =>
    [GENERATIONS, SEXES].some(
      (terms) => findTerms(terms, title.words).length !== findTerms(terms, name.words).length,
    ),
  oneSidedNumber: ({ unalignedHome, unalignedForeign }) =>
    [...unalignedHome, ...unalignedForeign].some((word) => isNumber(word) && word.role === "main"),
  mainWord: ({ lexicon, unalignedHome, hasMismatch }) => {
    const isInitial = ({ text }: NameToken) =>
      text.length === 1 &&
      unalignedHome.some((word) => lexicon.romanizeWord(word.text, 1)[0]?.startsWith(text));
    return hasMismatch((word) => isMainToken(word) && !isInitial(word));
  },
  commonNoun: ({ unalignedHome }) =>
    unalignedHome.some((word) => isMainToken(word) && word.kind === "common"),
  patronymic: ({ hasMismatch }) =>
    hasMismatch(({ role, text }) => role === "patronymic" || isRomanizedPatronymic(text)),
  // «Коваленко Іван Петрович» and his father, "Petro Kovalenko".
  givenName: ({ title, homeMainWords, isUnaligned }) =>
    isSurnameFirst(title) && isUnaligned(homeMainWords[1]),
  // «Джон Квінсі Адамс» and "John Adams"; «Тарту» and "Tartu Airport".
  leftoverWord: (context) => {
    const { lexicon, homeMainWords, foreignMainWords, isUnaligned } = context;
    const isLeftover = (word: NameToken) =>
      isUnaligned(word) && word.text.length > MAX_ABBREVIATION_LENGTH && !isRomanizedPatronymic(word.text);
    const hasInitial = ({ text }: NameToken) =>
      foreignMainWords.some(
        (word) => isUnaligned(word) && word.text === lexicon.romanizeWord(text, 1)[0]?.[0],
      );
    return (
      homeMainWords.some((word) => isLeftover(word) && !hasInitial(word)) || foreignMainWords.some(isLeftover)
    );
  },
  // «Джордж Майкл» and "Michael George": if both words are given names, either order may be a person.
  reversedName: ({ lexicon, title, name, pairs, homeMainWords, foreignMainWords }) =>
    !isSurnameFirst(title) &&
    !isSurnameFirst(name) &&
    [homeMainWords, foreignMainWords].every((words) => words.length === 2 && words.every(isProperName)) &&
    pairs.some(({ home, foreign }) => home === homeMainWords[0] && foreign === foreignMainWords[1]) &&
    homeMainWords.every(({ text }) => lexicon.isGivenName(text)),
  // «Серія B» and "Serie A", whose letter `parseName` drops as a stop word.
  finalLetter: ({ title, homeMainWords, isUnaligned }) =>
    / \p{Lu}$/u.test(title.text) && isUnaligned(homeMainWords.at(-1)),
  // Transliteration cannot explain a difference between two Latin-script words: Salix alpina, Salix albina.
  latinSpelling: ({ pairs }) =>
    pairs.some(({ home, foreign }) => !isCyrillic(home.text + foreign.text) && home.text !== foreign.text),
  gender: ({ title, pairs, homeMainWords, foreignMainWords }) =>
    homeMainWords.length === 2 &&
    pairs.some(
      ({ home, foreign, source }) =>
        home === homeMainWords[isSurnameFirst(title) ? 1 : 0] &&
        foreign === foreignMainWords[0] &&
        hasGenderMismatch(home.text, foreign.text, source === "dictionary"),
    ),
};

/**
 * Compares the red `title` with a candidate's `name`. `descriptors` is described in `ConflictContext`;
 * `confirmedWords` are those of the qualifier parts that agree with the candidate.
 */
export function detectNameConflict(
  lexicon: TransliterationLexicon,
  title: ParsedName,
  name: ParsedName,
  descriptors: NameToken[],
  confirmedWords: NameToken[],
): NameConflict | undefined {
  const alignment = alignWords(lexicon, title.words, name.words);
  const { pairs, unalignedHome, unalignedForeign } = alignment;
  const qualifiers = title.words.filter(isQualifier);
  const explainedTexts = [...pairs, ...alignWords(lexicon, qualifiers, descriptors).pairs].map(
    ({ foreign }) => foreign.text,
  );
  const context: ConflictContext = {
    ...alignment,
    lexicon,
    title,
    name,
    descriptors,
    qualifiers,
    unconfirmedQualifiers: alignWords(
      lexicon,
      unalignedHome.filter(isQualifier),
      descriptors,
    ).unalignedHome.filter((word) => !confirmedWords.some(({ text }) => text === word.text)),
    homeMainWords: title.words.filter(isMainToken),
    foreignMainWords: name.words.filter(isMainToken),
    isUnexplained: ({ text }) => !explainedTexts.includes(text),
    isUnaligned: (word) =>
      word !== undefined && (unalignedHome.includes(word) || unalignedForeign.includes(word)),
    hasMismatch: (predicate) => unalignedHome.some(predicate) && unalignedForeign.some(predicate),
  };
  const hasConflict = (rules: ConflictRules) =>
    Object.values(rules).some((isViolated) => isViolated(context));
  if (hasConflict(HARD_CONFLICTS)) return "hard";
  return hasConflict(SOFT_CONFLICTS) ? "soft" : undefined;
}
