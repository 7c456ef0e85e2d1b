import type { TemplateParameter } from "../api/template-data";
import { findMode } from "../base/collections";
import { yieldToMainThread } from "../base/yielding";
import type { DraftConfig } from "../wiki/draft-config";
import { isValidTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { scanWikitext } from "../wikitext/scan";
import type { Template } from "../wikitext/types";

export interface InfoboxUsage<Article> {
  name: string;
  transclusions: { article: Article; template: Template }[];
}

const PARAMETER_NAME = /^[\p{L}\p{N} _'’ʼ./()-]+$/u;
const MIN_ARTICLE_COUNT = 2;
const MIN_ARTICLE_SHARE = 0.25;
const MIN_PARAMETER_COUNT = 4;
const MIN_REDIRECT_OVERLAP = 0.9;

/** Finds the first infobox before the lead text. Hatnotes and notices have too few named parameters. */
function findInfobox(
  wikitext: string,
  wikiConfig: WikiConfig,
  draftConfig: DraftConfig,
): Template | undefined {
  const page = scanWikitext(wikitext.split(/\n==/, 1)[0] ?? "", wikiConfig);
  let previousEnd = 0;
  for (const span of page.regions.template) {
    if (/\p{L}/u.test(page.text.slice(previousEnd, span.start).replace(/<!--.*?-->|__\w+__/gs, ""))) break;
    previousEnd = span.end;
    const template = page.templates.find(({ start }) => start === span.start);
    if (!template || !isValidTitle(template.name) || draftConfig.nonInfoboxPattern.test(template.name))
      continue;
    if (
      draftConfig.wikidataInfoboxPattern.test(template.name) ||
      template.parameters.filter(({ isNamed }) => isNamed).length >= MIN_PARAMETER_COUNT
    )
      return template;
  }
  return undefined;
}

function getParameterNames({ parameters }: Template): string[] {
  return parameters.flatMap(({ name, isNamed }) => (isNamed ? name : []));
}

/** Whether `template` has nearly the same parameters as `knownNames`. Resolving a redirect would cost a request. */
function isProbableRedirect(template: Template, knownNames: ReadonlySet<string>): boolean {
  const names = getParameterNames(template);
  const sharedCount = names.filter((name) => knownNames.has(name)).length;
  return (
    sharedCount >= Math.max(MIN_PARAMETER_COUNT, MIN_REDIRECT_OVERLAP * names.length, knownNames.size / 2)
  );
}

/** Selects the most frequent infobox of `articles`, with its transclusions under any name. */
export async function selectInfobox<Article extends { wikitext: string }>(
  articles: readonly Article[],
  wikiConfig: WikiConfig,
  draftConfig: DraftConfig,
): Promise<InfoboxUsage<Article> | undefined> {
  const allTransclusions = [];
  for (const article of articles) {
    await yieldToMainThread();
    const template = findInfobox(article.wikitext, wikiConfig, draftConfig);
    if (template) allTransclusions.push({ article, template });
  }
  const name = findMode(allTransclusions.map(({ template }) => template.name));
  const knownNames = new Set(
    allTransclusions.flatMap(({ template }) => (template.name === name ? getParameterNames(template) : [])),
  );
  const transclusions = allTransclusions.filter(
    ({ template }) => template.name === name || isProbableRedirect(template, knownNames),
  );
  const isCommon = transclusions.length >= Math.max(MIN_ARTICLE_COUNT, MIN_ARTICLE_SHARE * articles.length);
  return name && isCommon ? { name, transclusions } : undefined;
}

/** Returns the named parameters of `template` under their canonical names, without deprecated ones. */
export function readParameters(template: Template, templateData: TemplateParameter[]): Map<string, string> {
  const entries = template.parameters.flatMap(({ name, isNamed, value }) => {
    const definition = templateData.find((entry) => entry.name === name || entry.aliases.includes(name));
    return isNamed && !definition?.isDeprecated ? [[definition?.name ?? name, value] as const] : [];
  });
  const values = new Map<string, string>();
  for (const [name, value] of entries)
    if (PARAMETER_NAME.test(name)) values.set(name, value || (values.get(name) ?? ""));
  return values;
}

/**
 * Lists the parameters that are in `filledNames`, are required, or are set in at least half of `valueMaps`. They
 * follow the order of `templateData`, then that of the longest transclusion.
 */
export function listParameters(
  valueMaps: readonly Map<string, string>[],
  filledNames: ReadonlySet<string>,
  templateData: TemplateParameter[],
): string[] {
  const usedNames = valueMaps.toSorted((a, b) => b.size - a.size).flatMap((values) => [...values.keys()]);
  return [...new Set([...templateData.map(({ name }) => name), ...usedNames])].filter(
    (name) =>
      PARAMETER_NAME.test(name) &&
      (filledNames.has(name) ||
        templateData.some((entry) => entry.name === name && entry.isRequired) ||
        valueMaps.filter((values) => values.get(name)).length >= valueMaps.length / 2),
  );
}
