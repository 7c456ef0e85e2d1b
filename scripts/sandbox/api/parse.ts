import { ApiError } from "../protocol/params";
import { createRenderContext } from "../render/render-context";
import { renderWikitext } from "../render/render-wikitext";
import { expandTemplates } from "../store/expand-templates";
import { Page } from "../store/page";
import { extractPageText } from "../store/plain-text";
import { parseTitle, stripNamespace } from "../store/titles";
import type { ActionHandler, ApiContext, Json } from "./modules";
import { HEADING } from "./revisions";

function buildTableOfContents(page: Page) {
  const ancestors: { level: number; count: number }[] = [];
  return [...page.text.matchAll(HEADING)].map(({ 1: equalsSigns = "", 2: text = "", index }, i) => {
    const hLevel = equalsSigns.length;
    let count = 0;
    while ((ancestors.at(-1)?.level ?? 0) >= hLevel) count = ancestors.pop()?.count ?? 0;
    ancestors.push({ level: hLevel, count: count + 1 });
    const line = extractPageText(page, text).trim();
    return {
      tocLevel: ancestors.length,
      hLevel,
      line: line.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
      number: ancestors.map((ancestor) => ancestor.count).join("."),
      index: String(i + 1),
      fromTitle: page.title.replaceAll(" ", "_"),
      codepointOffset: [...page.text.slice(0, index)].length,
      anchor: line.replaceAll(" ", "_"),
    };
  });
}

const OUTPUT_PROPS = ["text", "categories", "properties", "indicators"];

/** The requested `OUTPUT_PROPS`. Fails for wikitext whose output the sandbox cannot compute, such as a Lua module's. */
function renderOutput(page: Page, props: string[], { sites, wiki, request }: ApiContext): Json {
  if (!props.some((prop) => OUTPUT_PROPS.includes(prop))) return {};
  const { text, defaultSortKey, unsupportedFunctions } = expandTemplates(page.text, wiki);
  const [unsupported] = [...unsupportedFunctions, ...(text.match(/<indicator\b/) ?? [])];
  if (unsupported) throw new ApiError("sandbox-cannot-render", `The sandbox cannot render ${unsupported}.`);
  const sortKeys = new Map(
    Array.from(text.matchAll(/\[\[([^[\]|\n]+)\|([^[\]]*)\]\]/g), ([, target = "", sortKey]) => [
      parseTitle(target, wiki.wikiConfig).title,
      sortKey,
    ]),
  );
  const output: Json = {
    text: renderWikitext({ ...createRenderContext(sites, request, page.title), isParsoid: false }, page.text)
      .html,
    categories: page.categories.map((category) => ({
      sortkey: sortKeys.get(category.title) ?? "",
      category: stripNamespace(category).replaceAll(" ", "_"),
      ...(!wiki.get(category.title) && { missing: true }),
    })),
    properties: { defaultsort: defaultSortKey },
    indicators: {},
  };
  return Object.fromEntries(Object.entries(output).filter(([prop]) => props.includes(prop)));
}

export const handleParse: ActionHandler = (params, context) => {
  const { wiki } = context;
  params.getRequiredString("prop");
  const props = params.getEnumList("prop", ["links", "tocdata", ...OUTPUT_PROPS]);
  // The sandbox never adds a limit report.
  params.getFlag("disablelimitreport");
  const name = params.getString("page");
  const followsRedirects = params.getFlag("redirects");
  let page: Page | undefined;
  if (name === undefined) {
    const title = params.getString("title");
    if (!title) params.getRequiredString("contentmodel");
    params.getEnum("contentmodel", ["wikitext"]);
    const source = { wiki: wiki.site, title: title ?? "API", wikitext: params.getString("text") ?? "" };
    page = new Page(wiki, wiki.find(source.title)?.id ?? 0, source);
  } else page = followsRedirects ? wiki.resolve(name) : wiki.find(name);
  if (!page) throw new ApiError("missingtitle", "The page you specified doesn't exist.");
  const requestedTitle = parseTitle(name ?? page.title, wiki.wikiConfig).title;
  const links = props.includes("links")
    ? page.links.map((link) => ({ ...link, exists: !!wiki.get(link.title) }))
    : undefined;
  const sections = props.includes("tocdata") ? buildTableOfContents(page) : undefined;
  return {
    parse: {
      title: page.title,
      pageid: page.id,
      ...(followsRedirects && {
        redirects: requestedTitle === page.title ? [] : [{ from: requestedTitle, to: page.title }],
      }),
      links,
      ...renderOutput(page, props, context),
      // `tocdata` is null for a page without headings.
      tocdata: sections && (sections.length > 0 ? { sections, extensionData: [] } : null),
    },
  };
};
