import { type ItemId, isItemId } from "../wiki/items";
import { toEditionCode } from "../wiki/languages";
import { normalizeTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import type { Span } from "./spans";
import { stripComments } from "./tags";
import type { Template, Wikitext } from "./types";

/** Several times the longest real call; it bounds the work on calls nested in calls. */
const MAX_CALL_LENGTH = 3000;
const DEFAULT_LANGUAGE = "en";
export const WIKIDATA_CODE = "d";
/** Country codes that editors write for languages, and that the replacement bot corrects. */
const CORRECTED_CODES = new Map([
  ["cz", "cs"],
  ["jp", "ja"],
]);

/** The values of an {{нп}} call, as wikitext. */
export interface InterlanguageValues {
  /** The title of the missing article on the home wiki, not normalised. */
  title: string;
  /** The link label; empty if it equals `title`. */
  text: string;
  /** A Wikipedia's code, or "d". */
  language: string;
  /** An item's id, when the language is "d". */
  foreignTitle: string;
}

export interface InterlanguageTemplate extends InterlanguageValues, Span {
  item?: ItemId;
}

function parseInterlanguageTemplate(
  { start, end, parameters }: Template,
  parameterNames: string[],
): InterlanguageTemplate {
  const getArgument = (name: string) =>
    stripComments(parameters.findLast((parameter) => parameter.name === name)?.value ?? "").trim();
  const [title = "", text = "", code = "", foreignTitle = ""] = parameterNames.map(
    (name, index) => getArgument(name) || getArgument(String(index + 1)),
  );
  const language =
    CORRECTED_CODES.get(code.toLowerCase()) ?? toEditionCode(code.toLowerCase() || DEFAULT_LANGUAGE);
  const id = foreignTitle.toUpperCase();
  const item = language === WIKIDATA_CODE && isItemId(id) ? id : undefined;
  return { start, end, title, text, language, foreignTitle: foreignTitle || title, item };
}

/** Finds the {{нп}} calls in `page` under any alias, and applies the template's default values. */
export function findInterlanguageCalls(page: Wikitext): InterlanguageTemplate[] {
  const names = new Set(page.wikiConfig.interlanguageTemplates.map(normalizeTitle));
  return page.templates
    .filter((template) => names.has(template.name) && template.end - template.start <= MAX_CALL_LENGTH)
    .map((template) => parseInterlanguageTemplate(template, page.wikiConfig.interlanguageParameters));
}

/** `findInterlanguageCalls` without the calls that have no `title`. */
export function findInterlanguageTemplates(page: Wikitext): InterlanguageTemplate[] {
  return findInterlanguageCalls(page).filter((call) => call.title);
}

/**
 * A value that contains `=` needs a named parameter. Named parameters take no position, so all later values
 * are named too.
 */
export function formatInterlanguage(values: InterlanguageValues, wikiConfig: WikiConfig): string {
  const orderedValues = [values.title, values.text, values.language, values.foreignTitle];
  const firstNamedIndex = orderedValues.findIndex((value) => value.includes("="));
  const templateArguments = orderedValues.flatMap((value, index) => {
    if (firstNamedIndex < 0 || index < firstNamedIndex) return value;
    return value ? `${wikiConfig.interlanguageParameters[index]}=${value}` : [];
  });
  return `{{${[wikiConfig.interlanguageTemplates[0], ...templateArguments].join("|")}}}`;
}
