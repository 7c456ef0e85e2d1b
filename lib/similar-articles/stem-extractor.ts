import { memoizeByKey } from "../base/collections";
import { loadLocalePart } from "../locales/load-locale-part";
import type { WikiConfig } from "../wiki/wiki-config";

/** Splits `text` into lower-case stems, so that the inflected forms of a word compare equal. */
export type StemExtractor = (text: string) => string[];

const STRESS_MARKS_AND_APOSTROPHES = /[\u0301'’ʼ]/g;
/** Not stemmed, because the section model is fitted on unstemmed English. */
const LATIN_WORD = /^[\p{Script=Latin}\p{N}]+$/u;

/** If the wiki's locale has no morphology, the extractor returns whole words. */
export async function loadStemExtractor({ language }: WikiConfig): Promise<StemExtractor> {
  const morphology = await loadLocalePart(language, "morphology");
  const stemWord =
    morphology && memoizeByKey((word) => (LATIN_WORD.test(word) ? word : morphology.stemWord(word)));
  return (text) => {
    const words =
      text
        .toLowerCase()
        .replace(STRESS_MARKS_AND_APOSTROPHES, "")
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    return stemWord ? words.map(stemWord) : words;
  };
}
