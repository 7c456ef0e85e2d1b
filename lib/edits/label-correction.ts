import { differsInParallelSpelling } from "../locales/uk/names/orthography";
import { classifyTitleDifference } from "../matching/names/title-variants";
import { toWordKey } from "../wikis/text-folding";

/** Covers the inflectional endings: «Хмельницькій» is a case form, and not a typo of «Хмельницький». */
const ENDING_LENGTH = 3;

function getEndings(title: string): string {
  return toWordKey(title)
    .split(" ")
    .map((word) => word.slice(-ENDING_LENGTH))
    .join();
}

/**
 * Whether `redTitle` is a misspelling of `homeTitle`, so that the default fix replaces the link's text. False for
 * another name, a possible inflected form, an equally correct spelling or a title with a stress mark.
 */
export function canCorrectLabel(redTitle: string, homeTitle: string): boolean {
  const difference = classifyTitleDifference(redTitle, homeTitle);
  if (!difference || redTitle.includes("\u0301") || differsInParallelSpelling(redTitle, homeTitle))
    return false;
  return difference === "spelling" || getEndings(redTitle) === getEndings(homeTitle);
}
