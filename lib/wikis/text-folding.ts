import { createTextFolding } from "../wiki/text-folding";

/** The same for every wiki. Directories that cannot import `lib/wikis` use `WikiConfig.textFolding`. */
export const TEXT_FOLDING = createTextFolding({
  // Includes accented Latin vowels, which editors type instead of a stress mark.
  latinHomoglyphs: "AaCcEeIiÏïOoPpXxyBHKMTÁáÉéÍíÓóý",
  cyrillicHomoglyphs: "АаСсЕеІіЇїОоРрХхуВНКМТАаЕеІіОоу",
  letterVariants: [["ґ", "г"]],
});

export const { normalizeTypography, toComparisonKey, toWordKey } = TEXT_FOLDING;
