import type { ItemId } from "../../../../wiki/items";
import type { SummaryInput } from "../../../../wiki/locale/summaries";

/** Wikidata's limit. Longer input is truncated, which bounds the cost of the patterns below. */
const MAX_DESCRIPTION_LENGTH = 250;

/** Returns the subject's description in `language` without parenthesized text, or an empty string. */
export function getDescription({ id, termsByItem }: SummaryInput, language = "en"): string {
  const description = termsByItem.get(id)?.descriptions?.[language] ?? "";
  return description
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .replace(/\(.*?\)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function hasDescription(input: SummaryInput): boolean {
  return ["uk", "en"].some((language) => /\p{Ll}{4}/u.test(getDescription(input, language)));
}

/** Text after one of these words is about something other than the subject: "son of a painter". */
const COMPLEMENT_PATTERN =
  / (of|in|on|at|to|by|for|from|with|near|between|during|who|which|that|and the|known|born|based|active|located|serving)\b.*/;

/** Splits the English description into its coordinated noun phrases, up to the first complement. */
export function getHeadPhrases(input: SummaryInput): string[] {
  return getDescription(input)
    .replace(COMPLEMENT_PATTERN, "")
    .split(/[,;/&]| and /)
    .map((phrase) => phrase.replace(/^ ?(an?|the) |\.$/gi, "").trim())
    .filter(Boolean);
}

const padWords = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;

/** Whether `text` contains the English label of `item` as whole words. */
export function hasEnglishLabel(text: string, { termsByItem }: SummaryInput, item: ItemId): boolean {
  const label = termsByItem.get(item)?.labels.en;
  return Boolean(label && padWords(text).includes(padWords(label)));
}
