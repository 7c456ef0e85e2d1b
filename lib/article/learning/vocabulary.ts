import type { SummarySentence } from "../../wiki/locale/summaries";
import { toSummaryInput } from "./analyze-entity";
import type { TrainingData } from "./fetch-training-data";
import { splitWords, type Vocabulary } from "./fixed-text";

/** Class, occupation, taxon rank, form of a work. */
const CLASS_PROPERTIES = ["P31", "P106", "P105", "P7937"];
/** Citizenship and country of origin, which a summary states as adjectives. */
const NATIONALITY_PROPERTIES = ["P27", "P495"];

/** Collects the words that the subject's statements support. `summary` adds their gendered and adjectival forms. */
export function buildVocabulary(
  { subject, items, prose }: TrainingData,
  summary: SummarySentence[],
): Vocabulary {
  const input = toSummaryInput(subject, items);
  const getWords = (properties: Iterable<string>) =>
    [...properties]
      .flatMap((property) => subject.valuesByProperty.get(property) ?? [])
      .flatMap((id) => splitWords(prose.getItemName(input, id) ?? ""));
  const summaryWords = (summary[0] ?? [])
    .filter(({ property = "" }) => [...CLASS_PROPERTIES, ...NATIONALITY_PROPERTIES].includes(property))
    .flatMap(({ text }) => splitWords(text));
  return {
    prose,
    classWords: [...getWords(CLASS_PROPERTIES), ...summaryWords],
    valueKeys: new Set(getWords(subject.valuesByProperty.keys()).map(prose.getWordKey)),
  };
}
