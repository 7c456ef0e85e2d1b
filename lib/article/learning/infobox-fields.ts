import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { WikiConfig } from "../../wiki/wiki-config";
import { getDraftConfig } from "../../wikis/draft-config";
import { isFixedTextSupported, type Vocabulary } from "./fixed-text";
import { removeAmbiguousCountryFields } from "./life-places";
import { normalizeWikitext } from "./normalize-wikitext";
import {
  fillTemplate,
  getAligner,
  getGroupSources,
  groupObservations,
  MIN_EXAMPLE_COUNT,
  type Observation,
} from "./slot-templates";
import type { AnalyzedEntity, Example, FilledText } from "./types";

export interface InfoboxExample {
  example: Example;
  /** Parameter name → wikitext. */
  values: Map<string, string>;
}

export interface FilledField extends FilledText {
  /** Whether some example has a reference in this field, so that the template is known to accept one. */
  acceptsCitation: boolean;
}

/** Of the examples that have the statements and set the field, the share whose field they must explain. */
const MIN_AGREEMENT = 0.6;
/** Higher, because a field that often equals the name (a district's seat) is still a separate claim. */
const MIN_NAME_AGREEMENT = 0.9;
/** Of the examples that have the statements, the share that must set the field. Below it, the template may fill it. */
const MIN_USAGE = 0.4;

const getProperty = (source: string) => source.replace(/[>:].*|\/(?:day|month)$/, "");

/** Whether the field holds `sources` in general, in any format, and not only in the examples of one group. */
function isConsistent(sources: string[], observations: Observation[], examples: Example[]): boolean {
  const hasSources = ({ slotsBySource }: Example) => sources.every((source) => slotsBySource.has(source));
  const fillableObservations = observations.filter(({ example }) => hasSources(example));
  const explainedCount = fillableObservations.filter(({ candidates }) =>
    sources.every((source) =>
      candidates.flat().some((slot) => getProperty(slot.source) === getProperty(source)),
    ),
  ).length;
  const minAgreement = sources.every((source) => source === "name") ? MIN_NAME_AGREEMENT : MIN_AGREEMENT;
  return (
    explainedCount >= minAgreement * fillableObservations.length &&
    fillableObservations.length >= MIN_USAGE * examples.filter(hasSources).length
  );
}

function fillField(
  observations: Observation[],
  examples: Example[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
): FilledText | undefined {
  // A nested template may depend on whether the subject is alive, as one that prints an age does.
  const groups = groupObservations(
    observations.filter(
      ({ example, segments }) =>
        example.isHistorical === subject.isHistorical || !segments[0]?.includes("{{"),
    ),
  );
  let mainProperty: string | undefined;
  for (const group of groups) {
    const sources = getGroupSources(group);
    const [firstSource] = sources;
    if (!firstSource || !isConsistent(sources, observations, examples)) continue;
    // A rarer template may use another notation, but not another property.
    mainProperty ??= getProperty(firstSource);
    const filledText = getProperty(firstSource) === mainProperty && fillTemplate(group, subject, "field");
    if (filledText && isFixedTextSupported(filledText, vocabulary)) return filledText;
  }
  return undefined;
}

/** Country, country of origin. A citizenship is left out, because the field may mean the country of birth. */
const FLAG_PROPERTIES = ["P17", "P495"];

/** Returns the flag template that the field has in all `observations` from the only country of `subject`. */
function fillFlagField(
  observations: Observation[],
  subject: AnalyzedEntity,
  flagPattern: RegExp,
): FilledText | undefined {
  for (const property of FLAG_PROPERTIES) {
    const countries = subject.valuesByProperty.get(property) ?? [];
    const texts = observations
      .filter(({ example }) => example.valuesByProperty.get(property)?.join() === countries.join())
      .map(({ segments }) => segments.join(" "))
      .filter((text) => flagPattern.test(text));
    const [wikitext] = texts;
    if (countries.length !== 1 || !wikitext || texts.length < MIN_EXAMPLE_COUNT || new Set(texts).size > 1)
      continue;
    const statements = subject.slots.find((slot) => slot.property === property)?.statements ?? [];
    return {
      segments: ["", ""],
      slots: [{ source: property, format: "flag", wikitext, property, statements }],
    };
  }
  return undefined;
}

/** Removes each field that holds only a day or only a month, unless another field holds only the other part. */
function removePartialDates(fields: Map<string, FilledField>): void {
  const entries = [...fields].map(
    ([name, { slots }]) => [name, slots.map(({ source }) => source).join()] as const,
  );
  for (const [name, sources] of entries) {
    const [, property, part] = /^(P\d+)\/(day|month)$/.exec(sources) ?? [];
    const otherSource = `${property}/${part === "day" ? "month" : "day"}`;
    if (property && !entries.some(([, otherSources]) => otherSources === otherSource)) fields.delete(name);
  }
}

/** Removes all components of the coordinates from `fields` unless both angles have degrees and minutes. */
function removePartialCoordinates(fields: Map<string, FilledField>): void {
  const getSources = ({ slots }: FilledField) => slots.map(({ source }) => source);
  const sources = [...fields.values()].flatMap(getSources);
  const hasPart = (part: string) => sources.some((source) => source.endsWith(`/${part}`));
  const isComplete = (axis: string) =>
    hasPart(axis) || (hasPart(`${axis}-degrees`) && hasPart(`${axis}-minutes`));
  if (isComplete("latitude") && isComplete("longitude")) return;
  for (const [name, field] of fields)
    if (getSources(field).some((source) => /\/(?:latitude|longitude)/.test(source))) fields.delete(name);
}

/** Learns which value each infobox field holds and in which format, and fills the fields for `subject`. */
export async function fillInfoboxFields(
  infoboxExamples: readonly InfoboxExample[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
  wikiConfig: WikiConfig,
): Promise<Map<string, FilledField>> {
  const observationsByField = new Map<string, Observation[]>();
  for (const { example, values } of infoboxExamples) {
    await yieldToMainThread();
    const alignText = getAligner(example, "field");
    for (const [name, value] of values) {
      const text = normalizeWikitext(value, wikiConfig);
      if (text) getOrInsert(observationsByField, name, () => []).push(alignText(text));
    }
  }
  const examples = infoboxExamples.map(({ example }) => example);
  const { flagTemplatePattern } = getDraftConfig(wikiConfig.language);
  const fields = new Map<string, FilledField>();
  for (const [name, observations] of observationsByField) {
    await yieldToMainThread();
    // A field that is named after a year holds that year's value, not the latest one.
    const filledText =
      !/\d{4}/.test(name) &&
      (fillField(observations, examples, subject, vocabulary) ??
        fillFlagField(observations, subject, flagTemplatePattern));
    const acceptsCitation = infoboxExamples.some(({ values }) => /<ref\b/i.test(values.get(name) ?? ""));
    if (filledText) fields.set(name, { ...filledText, acceptsCitation });
  }
  removePartialCoordinates(fields);
  removePartialDates(fields);
  removeAmbiguousCountryFields(fields, subject);
  return fields;
}
