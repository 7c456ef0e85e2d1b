import { splitQualifier } from "../../wiki/titles";
import type { MentionUse } from "./mention-use";
import { isProperNoun, type TextToken } from "./tokenized-text";

/** The maximum distance in words from the head of a name to one of its complements. */
const MAX_COMPLEMENT_WORDS = 6;
const LINK_WINDOW_LENGTH = 200;
const LINKED_NAME_AFTER = /^(?: |&nbsp;)\[\[(?:[^|\]]*\||(?![^\]]*\|))(\p{Lu}[^\s\]]*)/u;

/** Whether the word at `headIndex` is the head of a name that starts with it or with an attribute before it. */
function isCapitalizedNameHead(
  { tokenizedText: { words }, rules, hintData }: MentionUse,
  headIndex: number,
): boolean {
  for (let index = headIndex; index > headIndex - 4; index--) {
    const word = words[index];
    if (!word || (index < headIndex && !hintData.locale.canBeAdjective(word.form))) return false;
    if (word.isCapitalized) return rules.isNameHead(words[headIndex]?.form ?? "");
    if (!word.isJoined) return false;
  }
  return false;
}

/** Detects the complement of a name: «обчислювальної техніки» in «Інститут механіки і обчислювальної техніки». */
export function isInsideName(use: MentionUse): boolean {
  const { tokenizedText, hintData, rules, firstIndex } = use;
  const { words } = tokenizedText;
  const { namingWords, functionWords } = hintData.locale;
  if (namingWords.has(words[firstIndex - 1]?.form ?? "") && use.firstWord.isCapitalized) return true;
  const isComplement = ({ form }: TextToken, i: number, chain: TextToken[]) =>
    functionWords.has(form)
      ? rules.conjunctions.has(form) && !chain[i + 1]?.isCapitalized
      : rules.isNameComplement(form);
  for (let index = firstIndex; index > firstIndex - MAX_COMPLEMENT_WORDS && words[index]?.isJoined; index--)
    if (isCapitalizedNameHead(use, index - 1))
      return !rules.isNameHead(use.lastWord.form) && words.slice(index, firstIndex + 1).every(isComplement);
  return false;
}

/** Returns the capitalized word that starts the label of a link directly after `offset`. */
function getLinkedNameAfter(text: string, offset: number): string | undefined {
  return LINKED_NAME_AFTER.exec(text.slice(offset, offset + LINK_WINDOW_LENGTH))?.[1];
}

/** Whether `word` is part of a name. At the start of a sentence, the corpus must never have it in lower case. */
function isNameWord(word: TextToken | undefined, { hintData: { corpus, locale } }: MentionUse): boolean {
  if (!word?.isCapitalized || !word.isSentenceStart) return isProperNoun(word);
  return (
    !locale.functionWords.has(word.form) &&
    !locale.isModifier(word.form) &&
    corpus.tokenTable
      .getTitleForms(word.form)
      .every((form) => corpus.tokenTable.countOccurrences(form).lowerCaseCount === 0)
  );
}

/** Detects an institution in a location that its title lacks: «Каліфорнійському університеті в Лос-Анджелесі». */
function isBeforeOtherLocation(use: MentionUse): boolean {
  const { nextWord, lastIndex, tokenizedText, hintData, rules, sense } = use;
  if (!nextWord || !rules.locativePrepositions.has(nextWord.form)) return false;
  const { tokenize } = hintData.corpus.tokenTable;
  const followingWord = tokenizedText.words[lastIndex + 2];
  const [location] = followingWord?.isJoined
    ? [followingWord]
    : tokenize(getLinkedNameAfter(tokenizedText.page.text, nextWord.end) ?? "");
  return (
    Boolean(location?.isCapitalized) &&
    tokenize(sense.title).every(({ stemId }) => stemId !== location?.stemId)
  );
}

/** Whether `word` is the initial of another word of the title: «А.» before «Міцкевича» for «Адам Міцкевич». */
function isTitleInitial(word: TextToken | undefined, { titleWords, firstWord }: MentionUse): boolean {
  return (
    word !== undefined &&
    word.form.length <= 2 &&
    titleWords.some(({ form, stemId }) => stemId !== firstWord.stemId && form.startsWith(word.form))
  );
}

/** Detects a name that an adjacent word continues: «Вищій технічній школі» before «Мюнхена». */
export function isTruncatedName(use: MentionUse): boolean {
  const { firstWord, lastWord, previousWord, nextWord, sense, rules, hintData } = use;
  const { tokenTable } = hintData.corpus;
  const hasNameHead = use.phrase.words.some(({ form }) => rules.isNameHead(form));
  const isAfterProperAdjective =
    isProperNoun(previousWord) && hintData.locale.canBeAdjective(previousWord?.form ?? "");
  if (!firstWord.isCapitalized) return isAfterProperAdjective && hasNameHead;
  const { qualifier } = splitQualifier(sense.title);
  const isSingleWord = firstWord === lastWord;
  if (isAfterProperAdjective) return true;
  if (isSingleWord && isNameWord(previousWord, use) && !isTitleInitial(previousWord, use)) return true;
  if (
    isSingleWord &&
    isProperNoun(firstWord) &&
    getLinkedNameAfter(use.tokenizedText.page.text, lastWord.end)
  )
    return true;
  if (hasNameHead && isBeforeOtherLocation(use)) return true;
  if (!nextWord || tokenTable.tokenize(qualifier ?? "").some(({ stemId }) => stemId === nextWord.stemId))
    return false;
  if (nextWord.isCapitalized)
    return isSingleWord || qualifier !== undefined || (!lastWord.isCapitalized && hasNameHead);
  const isContentWord = !hintData.locale.functionWords.has(nextWord.form);
  return isSingleWord && rules.isNameHead(lastWord.form) && isContentWord;
}
