import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { findMentioningPages } from "./corpus";
import type { LinkHintData } from "./link-hint-data";
import { findSenses, type Sense } from "./senses";
import { getPhraseForm, type PhraseKey } from "./token-table";
import { getMaxPhraseLength, isQuoted, type TextToken, type TokenizedText } from "./tokenized-text";

/** An occurrence of a phrase, as inclusive indexes into `TokenizedText.words`. */
export interface Mention {
  firstIndex: number;
  lastIndex: number;
}

/** A word sequence with one inflected form and letter case that matches an anchor or a title. */
export interface Phrase {
  key: PhraseKey;
  words: TextToken[];
  mentions: Mention[];
  senses: Sense[];
  /** The disambiguation pages that the phrase matches. */
  disambiguationTitles: string[];
  /** The indexes of the corpus pages that contain the phrase in any form. */
  mentioningPages: number[];
  /** The members of `mentioningPages` that use it as an anchor. */
  linkingPages: number[];
}

function encodeLetterCase({ isCapitalized, isSentenceStart }: TextToken): number {
  if (!isCapitalized) return 0;
  return isSentenceStart ? 1 : 2;
}

export async function findPhrases(tokenizedText: TokenizedText, hintData: LinkHintData): Promise<Phrase[]> {
  const { corpus, locale } = hintData;
  const phrasesBySpelling = new Map<string, Phrase>();
  for (const [firstIndex, firstWord] of tokenizedText.words.entries()) {
    if (firstIndex % 50 === 0) await yieldToMainThread();
    let key = "";
    const maxLength = getMaxPhraseLength(tokenizedText.words, firstIndex);
    for (let lastIndex = firstIndex; lastIndex < firstIndex + maxLength; lastIndex++) {
      const lastWord = tokenizedText.words[lastIndex] as TextToken;
      key += `${key && ","}${lastWord.stemId}`;
      if (!corpus.anchors.has(key) && !corpus.titlesByPhrase.has(key)) continue;
      if (locale.functionWords.has(lastWord.form) || isQuoted(firstWord, lastWord)) continue;
      const words = tokenizedText.words.slice(firstIndex, lastIndex + 1);
      const form = getPhraseForm(words);
      if (!/\p{L}./u.test(form)) continue;
      getOrInsert(phrasesBySpelling, `${words.map(encodeLetterCase).join("")} ${form}`, () => ({
        key,
        words,
        mentions: [],
        mentioningPages: [],
        linkingPages: [],
        ...findSenses(hintData, words),
      })).mentions.push({ firstIndex, lastIndex });
    }
  }
  const phrases = [...phrasesBySpelling.values()].filter(
    ({ senses, disambiguationTitles }) => senses.length + disambiguationTitles.length > 0,
  );
  const pagesByKey = await findMentioningPages(corpus, [...new Set(phrases.map(({ key }) => key))]);
  for (const phrase of phrases) {
    phrase.mentioningPages = pagesByKey.get(phrase.key) ?? [];
    phrase.linkingPages = phrase.mentioningPages.filter((pageIndex) =>
      phrase.senses.some(({ anchorPages }) => anchorPages.has(pageIndex)),
    );
  }
  return phrases;
}

/** Returns the fraction of `mentioningPages` that link the phrase, smoothed towards a prior of 0.1. */
export function computeLinkProbability({ mentioningPages, linkingPages }: Phrase): number {
  return (linkingPages.length + 0.1) / (mentioningPages.length + 1);
}
