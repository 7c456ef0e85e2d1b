import { buildPageUrl } from "../../../lib/wiki/urls";
import { INTERLANGUAGE_CODE_MAP } from "../protocol/language-codes";
import type { Params } from "../protocol/params";
import type { Page } from "../store/page";
import { parseTitle, sortTitles, type Title, toDatabaseKey } from "../store/titles";
import type { LinkTable, Wiki } from "../store/wiki";
import {
  appendRow,
  createShowFilter,
  filterExistingEntries,
  type Json,
  paginateRows,
  type QueryModule,
} from "./modules";

/** Returns the normalized titles of a filter parameter such as `pltitles`, or undefined if it is empty. */
function getTitleFilter(params: Params, name: string, wiki: Wiki): Set<string> | undefined {
  const titles = params.getList(name)?.map((text) => parseTitle(text, wiki.wikiConfig).title);
  return titles?.length ? new Set(titles) : undefined;
}

export function isHiddenCategory(category: Title, wiki: Wiki): boolean {
  const source = wiki.get(category.title)?.source;
  return source?.hidden ?? source?.wikitext?.includes("__HIDDENCAT__") ?? false;
}

function createOutgoingLinksModule(
  field: "links" | "templates",
  prefix: string,
  filterName: string,
): QueryModule {
  return {
    prefix,
    isGenerator: true,
    executeModule(params, { wiki }, entries) {
      const isInNamespace = params.createNamespaceFilter();
      const requestedTitles = getTitleFilter(params, filterName, wiki);
      const { rows, continuation } = paginateRows(params, {
        groups: filterExistingEntries(entries),
        getRows: ({ page }) => page[field],
        getSortKey: ({ page }, target) => [page.id, target.ns, toDatabaseKey(target)],
        isIncluded: (target) =>
          requestedTitles ? requestedTitles.has(target.title) : isInNamespace(target.ns),
      });
      for (const [entry, target] of rows) appendRow(entry, field, target);
      return { continuation, titles: rows.map(([, target]) => target) };
    },
  };
}

function createIncomingLinksModule(field: string, prefix: string, table: LinkTable): QueryModule {
  const detailProp = table === "redirects" ? "fragment" : "redirect";
  const hasDetail = (page: Page) =>
    Boolean(detailProp === "redirect" ? page.redirect : page.redirect?.fragment);
  return {
    prefix,
    isGenerator: true,
    executeModule(params, { wiki }, entries) {
      const isInNamespace = params.createNamespaceFilter();
      const matchesShowFilter = createShowFilter(params, detailProp);
      const props = params.getEnumList(
        "prop",
        ["pageid", "title", detailProp],
        ["pageid", "title", "redirect"],
      );
      // The continuation key includes only the fields that differ among the targets.
      const hasMultipleNamespaces = new Set(entries.map((entry) => entry.ns)).size > 1;
      const hasMultipleNames = new Set(entries.map(toDatabaseKey)).size > 1;
      const sortsByNamespace = table !== "redirects" && (params.getList("namespace")?.length ?? 0) > 1;
      const { rows, continuation } = paginateRows(params, {
        groups: sortTitles(entries),
        getRows(target) {
          const sources = wiki.getSourcePages(table, target.title);
          return sortsByNamespace ? sources.toSorted((a, b) => a.ns - b.ns) : sources;
        },
        getSortKey: (target, page) => [
          ...(hasMultipleNamespaces ? [target.ns] : []),
          ...(hasMultipleNames ? [toDatabaseKey(target)] : []),
          ...(sortsByNamespace ? [page.ns] : []),
          page.id,
        ],
        isIncluded: (page) => isInNamespace(page.ns) && matchesShowFilter(hasDetail(page)),
      });
      for (const [entry, page] of rows) {
        const row: Json = props.includes("pageid") ? { pageid: page.id } : {};
        if (props.includes("title")) Object.assign(row, { ns: page.ns, title: page.title });
        if (props.includes(detailProp))
          row[detailProp] = detailProp === "redirect" ? hasDetail(page) : page.redirect?.fragment;
        appendRow(entry, field, row);
      }
      return { continuation, titles: rows.map(([, page]) => page) };
    },
  };
}

const categories: QueryModule = {
  prefix: "cl",
  isGenerator: true,
  executeModule(params, { wiki }, entries) {
    const matchesShowFilter = createShowFilter(params, "hidden");
    const includesHiddenFlag = params.getEnumList("prop", ["hidden"]).length > 0;
    const requestedTitles = getTitleFilter(params, "categories", wiki);
    const { rows, continuation } = paginateRows(params, {
      groups: filterExistingEntries(entries),
      getRows: ({ page }) => page.categories,
      getSortKey: ({ page }, category) => [page.id, toDatabaseKey(category)],
      isIncluded: (category) =>
        matchesShowFilter(isHiddenCategory(category, wiki)) && (requestedTitles?.has(category.title) ?? true),
    });
    for (const [entry, category] of rows)
      appendRow(
        entry,
        "categories",
        includesHiddenFlag ? { ...category, hidden: isHiddenCategory(category, wiki) } : category,
      );
    return { continuation, titles: rows.map(([, category]) => category) };
  },
};

const langlinks: QueryModule = {
  prefix: "ll",
  executeModule(params, { sites }, entries) {
    const requestedLanguage = params.getString("lang");
    const includesUrl = params.getEnumList("prop", ["url"]).length > 0;
    const { rows, continuation } = paginateRows(params, {
      groups: filterExistingEntries(entries),
      getRows: ({ page }) => sites.getLanguageLinks(page),
      getSortKey: ({ page }, [language]) => [page.id, language],
      isIncluded: ([language]) => requestedLanguage === undefined || language === requestedLanguage,
    });
    for (const [entry, [edition, title]] of rows) {
      // Only the output is mapped: `lllang=no` returns rows with `lang: "nb"`.
      const lang = INTERLANGUAGE_CODE_MAP[edition] ?? edition;
      appendRow(entry, "langlinks", {
        lang,
        url: includesUrl ? buildPageUrl(edition, title) : undefined,
        title,
      });
    }
    return { continuation };
  },
};

export const LINK_PROPS: Record<string, QueryModule> = {
  links: createOutgoingLinksModule("links", "pl", "titles"),
  templates: createOutgoingLinksModule("templates", "tl", "templates"),
  linkshere: createIncomingLinksModule("linkshere", "lh", "links"),
  transcludedin: createIncomingLinksModule("transcludedin", "ti", "templates"),
  redirects: createIncomingLinksModule("redirects", "rd", "redirects"),
  categories,
  langlinks,
};
