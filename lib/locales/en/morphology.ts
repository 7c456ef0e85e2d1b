import type { Morphology } from "../../wiki/locale/morphology";

const FUNCTION_WORDS = new Set(
  `a about after all also an and any are as at be been before being between both but by can could did do
  during each for from had has have he her his how however if in into is it its many may more most much no
  not of on one only or other over she since so some such than that the their them then there these they
  this those through to under until was we were what when where which while who will with would`.split(/\s+/),
);

function toSingular(word: string): string {
  return word
    .replace(/'s$/, "")
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|x|[cs]h|to)es$|(?<=..[^sui])s$/, "");
}

export const englishMorphology: Morphology = {
  stemWord: toSingular,
  getTitleForms: (word) => [word, toSingular(word)],
  generateTitles: (words) => [words, words.with(-1, toSingular(words.at(-1) ?? ""))],
  functionWords: FUNCTION_WORDS,
  namingWords: new Set(["of"]),
  isModifier: (word) => /...(?:ed|ly|ous|ive|ful)$/.test(word),
  canBeAdjective: (word) => /...(?:al|ic|an|ar|ary|ese|ish)$/.test(word),
};
