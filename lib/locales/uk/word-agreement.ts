import type { WordUse } from "../../wiki/locale/mention-rules";
import { type Analysis, analyzeAdjective, analyzeNoun } from "./declension";
import { ADJECTIVE_ENDING, VERB_ENDING } from "./morphology";

/** The masculine past tense, which `analyzeNoun` accepts as a nominative. */
const PAST_TENSE_ENDING = /..[аиу]в$/;
/** A masculine noun with this suffix usually has a feminine counterpart: «фізик» and «фізика». */
const PAIRED_NOUN_SUFFIX = /(?:[^н]ик|ік)$/;

function doAnalysesAgree(modifiers: Analysis[], heads: Analysis[]): boolean {
  return modifiers.some(({ gender, cases }) =>
    heads.some((head) => head.gender === gender && head.cases & cases),
  );
}

/** Analyzes `word` as an adjective if its ending, or another form in the corpus, shows that it can be one. */
function analyzeAttestedAdjective(word: string, isAttested: WordUse["isAttested"]): Analysis[] {
  return analyzeAdjective(word).filter(
    ({ lemma }) =>
      ADJECTIVE_ENDING.test(word) ||
      ["ого", "их", "ий", "ього"].some((ending) => isAttested(lemma.slice(0, -2) + ending)),
  );
}

function isAttributive(adjectives: Analysis[], { nextForm, isAttested }: WordUse): boolean {
  if (!nextForm || VERB_ENDING.test(nextForm) || PAST_TENSE_ENDING.test(nextForm)) return false;
  const nouns = ADJECTIVE_ENDING.test(nextForm) ? [] : analyzeNoun(nextForm);
  return doAnalysesAgree(adjectives, [...nouns, ...analyzeAttestedAdjective(nextForm, isAttested)]);
}

/** Detects «головні бронхи» for «Головний мозок», «Мінської» for «Мінськ» and «похідні» for «Похідна». */
function isOtherAdjective(wordUsage: WordUse): boolean {
  const { form, titleForms, isTitleMatch, isCommonWord } = wordUsage;
  const adjectives = analyzeAttestedAdjective(form, wordUsage.isAttested);
  if (adjectives.length === 0) return false;
  const titleIndex = titleForms.findIndex(
    (titleForm) =>
      (titleForm === form && titleForms.length > 1) ||
      analyzeAdjective(titleForm).some(({ lemma }) =>
        adjectives.some((analysis) => analysis.lemma === lemma),
      ),
  );
  if (titleIndex < 0)
    return isAttributive(adjectives, wordUsage) || (!isTitleMatch && ADJECTIVE_ENDING.test(form));
  // A surname or the last word of a longer title is not an attribute.
  if (isTitleMatch && !isCommonWord) return false;
  const isOtherNumber =
    titleForms.length === 1 && !adjectives.some(({ nominative }) => nominative === titleForms[0]);
  return isOtherNumber || isAttributive(adjectives, wordUsage);
}

/** Detects «видатного фізика» for «Фізика», and «пластика» for «Пластик» without a masculine attribute. */
function isOtherNoun({ form, previousForm = "", titleForms, isCommonWord, isAttested }: WordUse): boolean {
  const [title = ""] = titleForms;
  if (!isCommonWord || titleForms.length > 1) return false;
  const nouns = analyzeNoun(form);
  const titleNouns = nouns.filter(({ lemma }) => lemma === title);
  const competingNouns = nouns.filter(({ lemma }) =>
    lemma === `${title}а`
      ? PAIRED_NOUN_SUFFIX.test(title) || isAttested(`${title}ою`)
      : `${lemma}а` === title && PAIRED_NOUN_SUFFIX.test(lemma),
  );
  if (titleNouns.length === 0 || competingNouns.length === 0 || (form === title && !title.endsWith("а")))
    return false;
  const attributes = analyzeAttestedAdjective(previousForm, isAttested);
  if (doAnalysesAgree(attributes, titleNouns)) return false;
  return !title.endsWith("а") || doAnalysesAgree(attributes, competingNouns);
}

export function isOtherWord(wordUsage: WordUse): boolean {
  return isOtherAdjective(wordUsage) || isOtherNoun(wordUsage);
}
