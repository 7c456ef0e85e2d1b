import type { DraftConfig } from "../../wiki/draft-config";
import { isLanguageCode, toEditionCode } from "../../wiki/languages";
import { getItemValues, selectCurrentStatements } from "../../wiki/statements";
import { splitQualifier } from "../../wiki/titles";
import { escapeValue } from "../../wikitext/escape";
import type { Wikitext } from "../../wikitext/types";
import { MIN_EXAMPLE_COUNT } from "./slot-templates";
import type { Entity } from "./types";

export interface OriginalName {
  text: string;
  language: string;
}

/** Name in native language, native label, title of a work. */
export const NATIVE_NAME_PROPERTIES = ["P1559", "P1705", "P1476"];
const COUNTRY_PROPERTIES = ["P17", "P27", "P495"];

export function formatLanguageTemplate({ text, language }: OriginalName, config: DraftConfig) {
  return isLanguageCode(language) && `{{${config.languageTemplatePrefix}${language}|${escapeValue(text)}}}`;
}

function getCountryKey({ claims }: Entity): string {
  return COUNTRY_PROPERTIES.flatMap((property) => getItemValues(claims[property])).join();
}

function getLabel({ item }: Entity, language: string): string | undefined {
  const label = item.labels[toEditionCode(language)];
  return label && splitQualifier(label).name;
}

/** The language of the first language template in `page`, if that template holds the entity's label. */
function findLabelLanguage(example: Entity & { page: Wikitext }, config: DraftConfig): string | undefined {
  const prefix = config.languageTemplatePrefix;
  const template = example.page.templates.find(({ name }) => name.toLowerCase().startsWith(prefix));
  const language = template?.name.slice(prefix.length);
  return language && template?.parameters[0]?.value === getLabel(example, language) ? language : undefined;
}

/**
 * Returns a function that finds an entity's name in its own language. Without a statement, that is its label
 * in the language in which the `examples` of the same country give their labels.
 */
export function createOriginalNameFinder(
  examples: readonly (Entity & { page: Wikitext })[],
  home: string,
  config: DraftConfig,
): (entity: Entity) => OriginalName | undefined {
  const usages = examples.map((example) => ({
    countryKey: getCountryKey(example),
    language: findLabelLanguage(example, config),
  }));
  return (entity) => {
    const names = NATIVE_NAME_PROPERTIES.flatMap((property) =>
      selectCurrentStatements(entity.claims[property]),
    ).flatMap(({ value }) =>
      value.type === "text" && value.language ? { text: value.text, language: value.language } : [],
    );
    const [name] = names;
    if (name) {
      const isUnique = names.every(({ language }) => language === name.language);
      return isUnique && ![home, "mul", "und"].includes(name.language) ? name : undefined;
    }
    const key = getCountryKey(entity);
    const languages = usages.flatMap(
      ({ countryKey, language }) => (key && countryKey === key && language) || [],
    );
    // In a multilingual country the examples disagree, and the entity's language is unknown.
    const [language] = languages;
    if (!language || languages.length < MIN_EXAMPLE_COUNT || new Set(languages).size > 1) return undefined;
    const text = getLabel(entity, language);
    return text && language !== home ? { text, language } : undefined;
  };
}
