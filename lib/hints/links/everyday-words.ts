import type { Phrase } from "./phrases";
import type { ScoringContext } from "./scoring-context";
import { isProperNoun } from "./tokenized-text";

/** Whether `phrase` is one common noun of the language's basic vocabulary. */
export function isEverydayWord({ words: [word, secondWord] }: Phrase, { hintData }: ScoringContext): boolean {
  const rules = hintData.locale.mentionRules;
  if (!rules || !word || secondWord || isProperNoun(word)) return false;
  return hintData.corpus.tokenTable.getTitleForms(word.form).some(rules.isEverydayTitle);
}
