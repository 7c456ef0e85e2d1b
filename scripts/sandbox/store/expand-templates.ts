import { isValidTitle, normalizeTitle } from "../../../lib/wiki/titles";
import { createTitle, parseTitle, TEMPLATE, type Title } from "./titles";
import type { Wiki } from "./wiki";

type TemplateArguments = Map<string, string>;

export interface ForeignPage {
  /** A language code, or "d". */
  language: string;
  title: string;
}

/** Returns the wikitext of an {{нп}} call whose article is missing. */
type InterlanguageFormatter = (redLink: string, foreignPage: ForeignPage) => string;

interface Expansion {
  text: string;
  templates: Title[];
  defaultSortKey?: string;
  /** Parser functions such as `#invoke`, which were expanded to an empty string. */
  unsupportedFunctions: string[];
}

const MAX_DEPTH = 10;
const INNERMOST_CALL = /\{\{((?:[^{}]|\{(?!\{)|\}(?!\}))*)\}\}/g;
const INNERMOST_PARAMETER = /\{\{\{([^{}|]*)(?:\|([^{}]*))?\}\}\}/g;
/** Placeholders for `|` and `=` in expanded text, so that they do not split the enclosing call. */
const PIPE = "\ue000";
const EQUALS = "\ue001";

const maskDelimiters = (text: string) => text.replaceAll("|", PIPE).replaceAll("=", EQUALS);
const unmaskDelimiters = (text: string) => text.replaceAll(PIPE, "|").replaceAll(EQUALS, "=");

function replaceRepeatedly(text: string, pattern: RegExp, replace: (...parts: string[]) => string): string {
  const replacedText = text.replace(pattern, replace);
  return replacedText === text ? text : replaceRepeatedly(replacedText, pattern, replace);
}

function parseArguments(parts: string[]): TemplateArguments {
  let position = 0;
  return new Map(
    parts.map((part) => {
      const [, name, value = ""] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
      return name === undefined ? [String(++position), part] : [name.trim(), value.trim()];
    }),
  );
}

/** The selected branch of a conditional parser function; undefined if `name` is another function. */
function evaluateConditional(name: string, operand: string, parts: string[], wiki: Wiki): string | undefined {
  const value = unmaskDelimiters(operand).trim();
  const isEqual = (text = "") => unmaskDelimiters(text).trim() === value;
  const getPart = (index: number) => parts[index]?.trim() ?? "";
  if (name === "#if") return getPart(value ? 0 : 1);
  if (name === "#ifeq") return getPart(isEqual(parts[0]) ? 1 : 2);
  if (name === "#ifexist") return getPart(isValidTitle(value) && wiki.find(value) ? 0 : 1);
  if (name !== "#switch") return undefined;
  const cases = parts.map((part) => part.split(/=(.*)/s, 2));
  const matchIndex = cases.findIndex(([key]) => isEqual(key));
  // A case without a result falls through to the next one; as the last part, it is the default.
  const matchedCase =
    matchIndex < 0 ? undefined : cases.slice(matchIndex).find((entry) => entry.length > 1)?.[1];
  const unnamedDefault = cases.at(-1)?.length === 1 ? parts.at(-1) : undefined;
  return (
    matchedCase ??
    unnamedDefault ??
    cases.find(([key]) => key?.trim() === "#default")?.[1] ??
    ""
  ).trim();
}

function expandInterlanguageTemplate(
  values: TemplateArguments,
  wiki: Wiki,
  formatLink: InterlanguageFormatter,
): string {
  const getArgument = (name: string, position: string) => (values.get(name) || values.get(position))?.trim();
  const title = getArgument("треба", "1") ?? "";
  const language = getArgument("мова", "3") || "en";
  const link = `[[${title}|${getArgument("текст", "2") || title}]]`;
  return wiki.find(title) ? link : formatLink(link, { language, title: getArgument("є", "4") || title });
}

/**
 * Renders an undefined template as an infobox if `call` is multiline and has named arguments, otherwise as an
 * empty string.
 */
function renderMissingTemplate(call: string, values: TemplateArguments): string {
  const rows = [...values].filter(([name, value]) => value && !/^\d+$/.test(name));
  if (!call.includes("\n") || rows.length === 0) return "";
  const cells = rows.map(
    ([name, value]) => `<tr><th>${name}</th><td>${value.replaceAll("\n", " ")}</td></tr>`,
  );
  return `<table class="infobox">${cells.join("")}</table>`;
}

/** Wikitext with comments dropped, `nowiki` escaped and templates expanded. */
export function expandTemplates(
  wikitext: string,
  wiki: Wiki,
  formatInterlanguage: InterlanguageFormatter = (redLink) => redLink,
): Expansion {
  const templates: Title[] = [];
  const unsupportedFunctions: string[] = [];
  let defaultSortKey: string | undefined;
  const interlanguageTemplates = wiki.wikiConfig.interlanguageTemplates.map(normalizeTitle);

  function expandCall(call: string, depth: number): string {
    const [name = "", ...parts] = call.replace(/\[\[[^\]]*\]\]|<ref[^>]*>/g, maskDelimiters).split("|");
    const [, functionName, operand = ""] = /^\s*(#\w+|DEFAULTSORT):(.*)$/s.exec(name) ?? [];
    if (functionName === "DEFAULTSORT") defaultSortKey = unmaskDelimiters(operand).trim();
    else if (functionName) {
      const result = evaluateConditional(functionName, operand, parts, wiki);
      if (result !== undefined) return result;
      unsupportedFunctions.push(functionName);
    }
    if (name === "!" || name === "=") return name === "!" ? "|" : "=";
    if (/^\s*(#|[A-Z]+:)/.test(name) || !name.trim()) return "";
    const parsedName = parseTitle(name, wiki.wikiConfig);
    const title = parsedName.ns ? parsedName : createTitle(TEMPLATE, name, wiki.wikiConfig);
    const template = wiki.resolve(title.title);
    templates.push(title, { ns: template?.ns ?? title.ns, title: template?.title ?? title.title });
    const values = parseArguments(parts);
    if (interlanguageTemplates.includes(normalizeTitle(name)))
      return expandInterlanguageTemplate(values, wiki, formatInterlanguage);
    if (!template || depth > MAX_DEPTH) return renderMissingTemplate(call, values);
    const body = template.text.replace(/<noinclude>.*?<\/noinclude>|<\/?includeonly>/gs, "");
    const substitutedBody = replaceRepeatedly(body, INNERMOST_PARAMETER, (_, name = "", fallback = "") =>
      maskDelimiters(values.get(name) ?? fallback),
    );
    return expandText(substitutedBody, depth + 1);
  }

  function expandText(text: string, depth: number): string {
    const preprocessedText = text
      .replace(/<!--.*?(?:-->|$)/gs, "")
      .replace(/<nowiki>(.*?)<\/nowiki>/gs, (_, nowikiContent: string) =>
        nowikiContent.replace(/[[\]{}|'<>=]/g, (character) => `&#${character.charCodeAt(0)};`),
      );
    return replaceRepeatedly(preprocessedText, INNERMOST_CALL, (_, call = "") =>
      maskDelimiters(expandCall(call, depth)),
    );
  }

  const pageText = wikitext.replace(/<includeonly>.*?<\/includeonly>|<\/?noinclude>/gs, "");
  const text = unmaskDelimiters(expandText(pageText, 0));
  return { text, templates, defaultSortKey, unsupportedFunctions };
}
