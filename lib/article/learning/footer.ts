import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { DraftConfig } from "../../wiki/draft-config";
import { isValidTitle, splitQualifier } from "../../wiki/titles";
import { getCategoryNames } from "../../wikitext/scan";
import { hasSameClass, hasSharedValues, TOPIC_PROPERTIES } from "./comparable-examples";
import { isFixedTextSupported, type Vocabulary } from "./fixed-text";
import { normalizeCharacters } from "./normalize-wikitext";
import {
  fillTemplate,
  getAligner,
  groupObservations,
  joinFilledText,
  MIN_EXAMPLE_COUNT,
  type Observation,
} from "./slot-templates";
import type { AnalyzedEntity, Example } from "./types";

/** Fills the page names that `getNames` finds in several `examples` with the values of `subject`. */
async function fillSharedNames(
  examples: readonly Example[],
  getNames: (example: Example) => string[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
): Promise<string[]> {
  const observations: Observation[] = [];
  for (const example of examples) {
    await yieldToMainThread();
    observations.push(...getNames(example).map(normalizeCharacters).map(getAligner(example, "prose")));
  }
  // Names with the same fixed text may hold different properties, as two bare values do.
  const observationsByProperty = new Map<string | undefined, Observation[]>();
  for (const observation of observations) {
    const slots = observation.candidates[0] ?? [{ property: undefined }];
    for (const property of new Set(slots.map((slot) => slot.property)))
      getOrInsert(observationsByProperty, property, () => []).push(observation);
  }
  const names = [...observationsByProperty.values()].flatMap(groupObservations).flatMap((group) => {
    const filledText = fillTemplate(group, subject, "prose");
    return filledText && isFixedTextSupported(filledText, vocabulary) ? joinFilledText(filledText) : [];
  });
  return [...new Set(names)].filter(isValidTitle);
}

/** Returns the categories that follow from the statements of `subject`. They may not exist. */
export function generateCategories(
  examples: readonly Example[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
): Promise<string[]> {
  return fillSharedNames(examples, ({ page }) => getCategoryNames(page), subject, vocabulary);
}

/** The names of the templates without parameters that stand on their own lines at the end of the article. */
function getClosingTemplateNames({ page }: Example): string[] {
  const lastProseOffset = page.headings.at(-1)?.end ?? page.text.indexOf("'''");
  return page.templates
    .filter(({ start, parameters }) => start > lastProseOffset && parameters.length === 0)
    .filter(({ start }) => /[\n}]/.test(page.text.charAt(start - 1)))
    .map(({ name }) => name);
}

/**
 * Returns the closing templates for `subject`, which may not exist: navigation boxes that are named after its
 * values, templates that assert nothing, and stub tags, the most frequent first.
 */
export async function generateClosingTemplates(
  examples: readonly Example[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
  { stubPattern, neutralTemplatePattern }: DraftConfig,
): Promise<{ templates: string[]; stubTags: string[] }> {
  const usersByName = new Map<string, Set<Example>>();
  for (const example of examples)
    for (const name of getClosingTemplateNames(example))
      getOrInsert(usersByName, name, () => new Set()).add(example);
  const sharedEntries = [...usersByName]
    .filter(([name, users]) => users.size >= MIN_EXAMPLE_COUNT && isValidTitle(name))
    .sort(([, a], [, b]) => b.size - a.size);
  return {
    templates: [
      ...(await fillSharedNames(examples, getClosingTemplateNames, subject, vocabulary)),
      ...sharedEntries.flatMap(([name]) => (neutralTemplatePattern.test(name) ? name : [])),
    ],
    stubTags: sharedEntries.flatMap(([name, users]) =>
      stubPattern.test(name) && hasSharedValues([...users], subject, TOPIC_PROPERTIES) ? name : [],
    ),
  };
}

function invertName(title: string, separator: string): string | undefined {
  const words = splitQualifier(title).name.split(" ");
  return words.length === 2 ? words.reverse().join(separator) : undefined;
}

/**
 * Inverts a name of two words if the sort keys of `examples` do. A longer name is not inverted, because its
 * surname may start at any word; nor is one that starts with the subject's family name (P734).
 */
export function generateSortKey(examples: readonly Example[], subject: AnalyzedEntity): string | undefined {
  const { title, slots } = subject;
  if (slots.some(({ property, wikitext }) => property === "P734" && title.startsWith(`${wikitext} `)))
    return undefined;
  const separator = [", ", " "].find(
    (separator) =>
      examples.filter((example) => {
        const sortKey = /\{\{DEFAULTSORT:([^{}|]*)\}\}/.exec(example.page.text)?.[1]?.trim();
        return hasSameClass(example, subject) && sortKey && sortKey === invertName(example.title, separator);
      }).length >= MIN_EXAMPLE_COUNT,
  );
  return separator && invertName(title, separator);
}
