import type { MentionRules } from "../../wiki/locale/mention-rules";
import { splitQualifier } from "../../wiki/titles";
import { findSpanAt, type Span } from "../../wikitext/spans";
import type { DisambiguatedPhrase } from "./detection-features";
import { getLoadedTitles } from "./link-hint-data";
import type { MentionUse } from "./mention-use";
import { isInsideName, isTruncatedName } from "./name-parts";
import type { Mention } from "./phrases";
import type { ScoringContext } from "./scoring-context";
import { createSubjectNameTest } from "./subject-names";
import { isProperNoun, type TextToken } from "./tokenized-text";

const PRECEDING_WINDOW_LENGTH = 50;
const EXPANSION_WINDOW_LENGTH = 120;

function getPrecedingText({ firstWord: { start }, tokenizedText: { page } }: MentionUse): string {
  return page.text.slice(Math.max(0, start - PRECEDING_WINDOW_LENGTH), start);
}

function isOtherWord(use: MentionUse): boolean {
  const { rules, firstWord, lastWord, sense, hintData } = use;
  const { corpus, locale } = hintData;
  const isSingleWord = firstWord === lastWord;
  const getContentForm = (word?: TextToken) =>
    word && !locale.functionWords.has(word.form) ? word.form : undefined;
  return rules.isOtherWord({
    form: lastWord.form,
    previousForm: getContentForm(use.previousWord),
    nextForm: getContentForm(use.nextWord),
    titleForms: use.titleWords.map(({ form }) => form),
    isTitleMatch: sense.titleMatch !== undefined || locale.generateNameVariants(sense.title).length > 0,
    isCommonWord: isSingleWord && !isProperNoun(firstWord),
    isAttested: (form) => Object.values(corpus.tokenTable.countOccurrences(form)).some(Boolean),
  });
}

/** Detects a capitalized name in quotes whose target is the subject that the work is named after. */
function isWorkTitle(use: MentionUse): boolean {
  const { firstWord, lastWord, sense, rules, hintData, titleWords } = use;
  if (!firstWord.quotation || !firstWord.isCapitalized || sense.quotedCount > 0) return false;
  const target = hintData.targets.get(sense.title);
  // Keep the candidate until its lookup returns the description. It cannot become a hint before that.
  if (!target && !getLoadedTitles(hintData).includes(sense.title)) return false;
  const description = target?.description ?? "";
  if (rules.quotedNamePattern.test(`${splitQualifier(sense.title).qualifier} ${description}`)) return false;
  if (rules.projectNamePattern.test(getPrecedingText(use))) return true;
  // A title with a preposition or a conjunction is rarely that of a subject: «Пісня про Роланда».
  const hasFunctionWord = titleWords.some(({ form }) => hintData.locale.functionWords.has(form));
  if (hasFunctionWord && sense.titleMatch && description === "") return false;
  // One capitalized word, or the name of a person or a place, is more often a subject than a title.
  return lastWord.isCapitalized || description !== "" || sense.anchorPages.size > 0 || !sense.titleMatch;
}

/** Detects a unit, a currency or another counted noun after a number. */
function isCounted(use: MentionUse): boolean {
  const { start, end, isCapitalized } = use.firstWord;
  const isName = isCapitalized && end - start > 3;
  return !isName && use.rules.quantityPattern.test(getPrecedingText(use));
}

/** Detects an acronym that matches only as an inflected form («УВУ» for «УВО»), or that follows its expansion. */
function isMisusedAcronym(use: MentionUse): boolean {
  const { firstWord, lastWord, sense, titleWords } = use;
  const { page } = use.tokenizedText;
  const { start, end } = firstWord;
  const acronym = page.text.slice(start, end);
  if (firstWord !== lastWord || !/^\p{Lu}{2,}$/u.test(acronym)) return false;
  if (sense.sameFormCount === 0 && (sense.titleMatch ?? "inflected") === "inflected") return true;
  // A title of one word in another letter case is a homonym: «МАРС» for «Марс (планета)».
  if (
    titleWords.length === 1 &&
    titleWords[0]?.form === firstWord.form &&
    /^\p{Lu}\p{Ll}+(?: |$)/u.test(sense.title) &&
    /\P{ASCII}/u.test(acronym)
  )
    return true;
  if (page.text[start - 1] !== "(") return false;
  const precedingWords =
    page.text
      .slice(Math.max(0, start - EXPANSION_WINDOW_LENGTH), start)
      .replaceAll("&nbsp;", " ")
      .match(/\p{L}[\p{L}\p{M}'’ʼ]+/gu) ?? [];
  return precedingWords
    .map((word) => word.charAt(0).toUpperCase())
    .join("")
    .endsWith(acronym);
}

/** Finds the list items that cite a publication, and those in a section that lists works. */
function findBibliographyLines({ tokenizedText: { page } }: ScoringContext, rules: MentionRules): Span[] {
  let worksLevel = Infinity;
  return Array.from(page.text.matchAll(/^(?:(={2,6})|[*#]).*/gm)).flatMap(({ 0: line, 1: marks, index }) => {
    if (marks && marks.length <= worksLevel)
      worksLevel = rules.worksHeadingPattern.test(line) ? marks.length : Infinity;
    const isEntry =
      !marks && (worksLevel < Infinity || rules.citationPattern.test(line.replace(/<ref.*/, "")));
    return isEntry ? { start: index, end: index + line.length } : [];
  });
}

export type ExclusionReason =
  | "subject"
  | "otherWord"
  | "insideName"
  | "truncatedName"
  | "workTitle"
  | "counted"
  | "acronym"
  | "bibliography";

/** Creates a function that returns why a link on `mention` would be wrong, or `undefined` if no rule applies. */
export function createMentionClassifier(context: ScoringContext) {
  const { tokenizedText, hintData } = context;
  const { words } = tokenizedText;
  const rules = hintData.locale.mentionRules;
  const isSubjectName = createSubjectNameTest(context);
  const bibliographyLines = rules ? findBibliographyLines(context, rules) : [];
  return (disambiguatedPhrase: DisambiguatedPhrase, mention: Mention): ExclusionReason | undefined => {
    const { phrase, sense } = disambiguatedPhrase;
    if (isSubjectName(phrase.words)) return "subject";
    if (!rules) return undefined;
    const firstWord = words[mention.firstIndex] as TextToken;
    const nextWord = words[mention.lastIndex + 1];
    const use: MentionUse = {
      ...context,
      ...disambiguatedPhrase,
      ...mention,
      rules,
      firstWord,
      lastWord: words[mention.lastIndex] as TextToken,
      previousWord: firstWord.isJoined ? words[mention.firstIndex - 1] : undefined,
      nextWord: nextWord?.isJoined ? nextWord : undefined,
      titleWords: hintData.corpus.tokenTable.tokenize(splitQualifier(sense.title).name),
    };
    // In a list of works, only a whole title in quotes can be linked.
    if (!firstWord.quotation && findSpanAt(bibliographyLines, firstWord.start)) return "bibliography";
    if (isCounted(use)) return "counted";
    if (isMisusedAcronym(use)) return "acronym";
    if (isWorkTitle(use)) return "workTitle";
    if (isTruncatedName(use)) return "truncatedName";
    if (isInsideName(use)) return "insideName";
    return isOtherWord(use) ? "otherWord" : undefined;
  };
}
