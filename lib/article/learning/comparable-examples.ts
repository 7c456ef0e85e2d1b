import type { AnalyzedEntity } from "./types";

/** What a stub tag or a category may imply: class, country, division, occupation, sport, genre, taxon. */
export const TOPIC_PROPERTIES = ["P31", "P17", "P27", "P495", "P131", "P106", "P641", "P136", "P171"];

const getValues = ({ valuesByProperty }: AnalyzedEntity, property: string) =>
  valuesByProperty.get(property) ?? [];

export function hasSameClass(example: AnalyzedEntity, subject: AnalyzedEntity): boolean {
  return getValues(example, "P31").some((id) => getValues(subject, "P31").includes(id));
}

/** Whether the words of `example` agree with `subject` too: both have the same class, gender (P21) and tense. */
export function hasSameGrammar(example: AnalyzedEntity, subject: AnalyzedEntity): boolean {
  return (
    hasSameClass(example, subject) &&
    example.isHistorical === subject.isHistorical &&
    getValues(example, "P21").join() === getValues(subject, "P21").join()
  );
}

/** Whether `subject` has each value of `properties` that all of `examples` have. */
export function hasSharedValues(
  examples: readonly AnalyzedEntity[],
  subject: AnalyzedEntity,
  properties: readonly string[],
): boolean {
  const [firstExample] = examples;
  return properties.every((property) =>
    (firstExample ? getValues(firstExample, property) : [])
      .filter((id) => examples.every((example) => getValues(example, property).includes(id)))
      .every((id) => getValues(subject, property).includes(id)),
  );
}
