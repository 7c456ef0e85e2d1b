import { joinSummaryParts, type SummarySentence } from "../../../wiki/locale/summaries";
import { normalizeTypography } from "../../../wikis/text-folding";

/** Class nouns that bot-written descriptions use interchangeably with those of the patterns. */
const GENERIC_WORD_PATTERN =
  /^(держав|країн|муніципалітет|комун|міст[оі]$|містечк|населен(ий|ого)|пункт|штат$|розташован)/;
const STEM_LENGTH = 4;

function getStems(text: string): string[] {
  const words =
    normalizeTypography(text)
      .toLowerCase()
      .match(/[\p{Script=Cyrillic}']{3,}|\d+/gu) ?? [];
  return words.filter((word) => !GENERIC_WORD_PATTERN.test(word)).map((word) => word.slice(0, STEM_LENGTH));
}

/** Whether `sentences` have every content word of `description` and at least one more. */
export function isMoreInformative(sentences: SummarySentence[], description: string): boolean {
  const summaryStems = new Set(
    getStems(joinSummaryParts(sentences.flat().filter(({ style }) => style !== "name"))),
  );
  const descriptionStems = new Set(getStems(description));
  return (
    summaryStems.size > descriptionStems.size && [...descriptionStems].every((stem) => summaryStems.has(stem))
  );
}
