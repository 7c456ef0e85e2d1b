import * as v from "valibot";
import type { Api } from "./client";
import { type QueryResult, queryPages, splitIntoBatches } from "./query";
import { isDisambiguation, type WikiPage } from "./schemas";

/** An existing article of the home wiki, after redirects. */
export interface TargetArticle {
  title: string;
  description?: string;
  isDisambiguation: boolean;
  /** Names without the namespace prefix; empty if categories were not requested. */
  categories: string[];
  /** The requested title, if it redirects to a section. A link must use it in place of `title`. */
  sectionRedirect?: string;
}

/** Link title → its article, or null if it does not resolve to an article. */
export type LinkTargets = Map<string, TargetArticle | null>;

const SINGLE_REQUEST = { maxRequests: 1 };
const TARGET_PARAMS = { redirects: 1, prop: ["pageprops", "description"], ppprop: "disambiguation" };

function parseTarget(page: WikiPage | undefined): TargetArticle | null {
  if (!page || page.missing || page.invalid || page.redirect || page.ns !== 0) return null;
  return {
    title: page.title,
    description: page.description,
    isDisambiguation: isDisambiguation(page),
    categories: (page.categories ?? []).map(({ title }) => title.slice(title.indexOf(":") + 1)),
  };
}

function parseTargets(result: QueryResult, requestedTitles: readonly string[] = []): LinkTargets {
  const targets: LinkTargets = new Map(
    requestedTitles.map((title) => [title, parseTarget(result.getPage(title))]),
  );
  for (const page of result.pages)
    for (const { title } of [page, ...(page.redirects ?? [])]) targets.set(title, parseTarget(page));
  for (const { from, tofragment } of result.redirects) {
    const target = parseTarget(result.getPage(from));
    targets.set(from, target && tofragment ? { ...target, sectionRedirect: from } : target);
  }
  return targets;
}

/** Resolves up to 50 `titles`. `includeRedirects` adds the other redirects to the same articles. */
export async function fetchLinkTargets(
  api: Api,
  titles: string[],
  includeRedirects = false,
): Promise<LinkTargets> {
  const redirectParams = includeRedirects ? { rdprop: "title", rdnamespace: 0, rdlimit: 500 } : {};
  const prop = [...TARGET_PARAMS.prop, "categories", ...(includeRedirects ? ["redirects"] : [])];
  const params = { ...TARGET_PARAMS, ...redirectParams, titles, prop, clshow: "!hidden", cllimit: 500 };
  return parseTargets(await queryPages(api, api.home, params, SINGLE_REQUEST), titles);
}

/** Resolves the links of the saved page `title`, 500 per request. */
export async function fetchPageLinkTargets(
  api: Api,
  title: string,
  maxRequests: number,
): Promise<LinkTargets> {
  const params = { ...TARGET_PARAMS, titles: title, generator: "links", gplnamespace: 0, gpllimit: 500 };
  return parseTargets(await queryPages(api, api.home, params, { maxRequests }));
}

/** Returns the articles whose title starts with `prefix`, without disambiguation pages. */
export async function searchLinkTargets(api: Api, prefix: string): Promise<TargetArticle[]> {
  const params = {
    ...TARGET_PARAMS,
    generator: "prefixsearch",
    gpssearch: prefix,
    gpsnamespace: 0,
    gpslimit: 6,
  };
  const { pages } = await queryPages(api, api.home, params, SINGLE_REQUEST);
  return pages
    .sort((a, b) => (a.index ?? 0) - (b.index ?? 0))
    .flatMap((page) => parseTarget(page) ?? [])
    .filter((target) => !target.isDisambiguation);
}

const ParsedLinksResponse = v.object({
  parse: v.object({ links: v.array(v.object({ ns: v.number(), title: v.string(), exists: v.boolean() })) }),
});

const TITLES_PER_PARSE = 2000;
/** The parser omits self-links, and its default title, "API", may be a link target. */
const PARSE_TITLE = "Mistok link existence check";

/** Uses `action=parse`, because `titles=` is limited to 50. */
async function fetchLinkExistence(api: Api, titles: string[]) {
  const text = titles.map((title) => `[[${title}]]`).join("\n");
  const params = { action: "parse", title: PARSE_TITLE, text, contentmodel: "wikitext", prop: "links" };
  const { links } = (await api.read(api.home, params, ParsedLinksResponse)).parse;
  return links.filter(({ ns }) => ns === 0);
}

/** Returns the `titles` that exist, in one request. */
export async function fetchExistingTitles(api: Api, titles: string[]): Promise<string[]> {
  return (await fetchLinkExistence(api, titles)).filter(({ exists }) => exists).map(({ title }) => title);
}

/** Returns the `titles` that render as red links to articles, with one request per 2,000. */
export async function fetchMissingTitles(api: Api, titles: string[]): Promise<Set<string>> {
  const batches = splitIntoBatches(titles, TITLES_PER_PARSE);
  const links = (await Promise.all(batches.map((batch) => fetchLinkExistence(api, batch)))).flat();
  return new Set(links.filter(({ exists }) => !exists).map(({ title }) => title));
}
