import { isValidTitle } from "../../../lib/wiki/titles";
import { ApiError, type Params } from "../protocol/params";
import { DATASET_TIMESTAMP, type Page } from "../store/page";
import {
  CATEGORY,
  compareStrings,
  FILE,
  parseTitle,
  sortTitles,
  stripNamespace,
  type Title,
  toDatabaseKey,
} from "../store/titles";
import type { Wiki } from "../store/wiki";
import { type Json, paginateRows, type QueryModule } from "./modules";

export function getRequiredTitle(params: Params, wiki: Wiki, name = "title"): Title {
  const text = params.getRequiredString(name);
  const title = parseTitle(text, wiki.wikiConfig);
  if (!isValidTitle(title.title)) throw new ApiError("invalidtitle", `Bad title "${text}".`);
  return title;
}

const serializePage = ({ id, ns, title }: Page): Json => ({ pageid: id, ns, title });
const serializeSourcePage = (page: Page): Json => ({
  ...serializePage(page),
  redirect: page.redirect && true,
});

function createRedirectFilter(params: Params): (page: Page) => boolean {
  const filterValue = params.getEnum("filterredir", ["all", "redirects", "nonredirects"]) ?? "all";
  return (page) => filterValue === "all" || Boolean(page.redirect) === (filterValue === "redirects");
}

function createSourceListModule(name: string, prefix: string, table: "links" | "templates"): QueryModule {
  return {
    prefix,
    isGenerator: true,
    executeModule(params, { wiki }) {
      const target = getRequiredTitle(params, wiki);
      const isInNamespace = params.createNamespaceFilter();
      const matchesRedirectFilter = createRedirectFilter(params);
      const followsRedirects = table === "links" && params.getFlag("redirect");
      const matchesFilters = (page: Page) => isInNamespace(page.ns) && matchesRedirectFilter(page);
      const limit = params.getLimit(10, followsRedirects ? 250 : undefined);
      const sourceTable = {
        groups: [target],
        getRows: () => wiki.getSourcePages(table, target.title),
        getSortKey: (_: Title, page: Page) => [target.ns, page.id],
        isIncluded: (page: Page) => matchesFilters(page) || (followsRedirects && Boolean(page.redirect)),
      };
      const { rows, continuation } = paginateRows(params, sourceTable, limit);
      const titles = rows.map(([, page]) => page);
      const outputRows = rows.map(([, page]) => {
        const redirectSources =
          followsRedirects && page.redirect
            ? wiki.getSourcePages(table, page.title).filter(matchesFilters)
            : [];
        titles.push(...redirectSources.slice(0, limit));
        const redirlinks =
          redirectSources.length > 0 ? redirectSources.slice(0, limit).map(serializeSourcePage) : undefined;
        return { ...serializeSourcePage(page), redirlinks };
      });
      return { continuation, titles, query: { [name]: outputRows } };
    },
  };
}

const MEMBER_TYPES = ["page", "subcat", "file"];
const getMemberType = ({ ns }: Title) => (ns === CATEGORY ? "subcat" : ns === FILE ? "file" : "page");

const categorymembers: QueryModule = {
  prefix: "cm",
  isGenerator: true,
  executeModule(params, { wiki }) {
    const category = getRequiredTitle(params, wiki);
    if (category.ns !== CATEGORY)
      throw new ApiError("invalidcategory", "The category name you entered is not valid.");
    const isInNamespace = params.createNamespaceFilter();
    const types = params.getEnumList("type", MEMBER_TYPES, MEMBER_TYPES);
    const props = params.getEnumList("prop", ["ids", "title", "type"], ["ids", "title"]);
    const sortsByTimestamp = params.getEnum("sort", ["sortkey", "timestamp"]) === "timestamp";
    const startKey = params.getString("startsortkeyprefix")?.toUpperCase();
    const members = wiki.getOrBuildIndex(`members ${sortsByTimestamp} ${category.title}`, () =>
      wiki
        .getSourcePages("categories", category.title)
        .map((page) => {
          const name = stripNamespace(page).toUpperCase();
          // A dataset has no categorization timestamps, so timestamp order is page id order. In sort key
          // order, files come last.
          const key = sortsByTimestamp
            ? [0, DATASET_TIMESTAMP]
            : [getMemberType(page).replace("file", "~file"), Buffer.from(name).toString("hex")];
          return { page, name, key: [...key, page.id] };
        })
        .sort((a, b) => a.key.map((part, i) => compareStrings(part, b.key[i] ?? part)).find(Boolean) ?? 0),
    );
    const { rows, continuation } = paginateRows(params, {
      groups: [category],
      getRows: () => members,
      getSortKey: (_, { key }) => key,
      isIncluded: ({ page, name }) =>
        isInNamespace(page.ns) && types.includes(getMemberType(page)) && name >= (startKey ?? ""),
    });
    const titles = rows.map(([, { page }]) => page);
    const outputRows = titles.map((page) => ({
      ...(props.includes("ids") && { pageid: page.id }),
      ...(props.includes("title") && { ns: page.ns, title: page.title }),
      ...(props.includes("type") && { type: getMemberType(page) }),
    }));
    return { continuation, titles, query: { categorymembers: outputRows } };
  },
};

const allpages: QueryModule = {
  prefix: "ap",
  isGenerator: true,
  executeModule(params, { wiki }) {
    const ns = params.getInteger("namespace") ?? 0;
    const [prefix = "", startKey = ""] = ["prefix", "from"].map((name) =>
      params
        .getString(name)
        ?.replaceAll(" ", "_")
        .replace(/^./u, (firstLetter) => firstLetter.toUpperCase()),
    );
    const matchesRedirectFilter = createRedirectFilter(params);
    const sortedPages = wiki.getOrBuildIndex(`titles ${ns}`, () =>
      sortTitles(wiki.listPages().filter((page) => page.ns === ns)).map((page) => ({
        page,
        key: toDatabaseKey(page),
      })),
    );
    const { rows, continuation } = paginateRows(params, {
      groups: [ns],
      getRows: () => sortedPages,
      getSortKey: (_, { key }) => [key],
      isIncluded: ({ page, key }) => key >= startKey && key.startsWith(prefix) && matchesRedirectFilter(page),
    });
    const titles = rows.map(([, { page }]) => page);
    return { continuation, titles, query: { allpages: titles.map(serializePage) } };
  },
};

const random: QueryModule = {
  prefix: "rn",
  isGenerator: true,
  executeModule(params, { wiki }) {
    const isInNamespace = params.createNamespaceFilter();
    const { rows, continuation } = paginateRows(
      params,
      {
        groups: [0],
        getRows: () =>
          wiki.getOrBuildIndex("random", () => wiki.listPages().sort((a, b) => a.randomKey - b.randomKey)),
        getSortKey: (_, page) => [page.randomKey],
        isIncluded: (page) => isInNamespace(page.ns) && !page.redirect,
      },
      params.getLimit(1),
    );
    const titles = rows.map(([, page]) => page);
    return {
      continuation,
      titles,
      query: { random: titles.map(({ id, ns, title }) => ({ id, ns, title })) },
    };
  },
};

const logevents: QueryModule = {
  prefix: "le",
  executeModule(params, { sites, wiki }) {
    const kind = params.getEnum("type", ["delete"]) ?? params.getEnum("action", ["delete/delete"]);
    if (!kind) params.getRequiredString("type");
    const { ns, title } = getRequiredTitle(params, wiki);
    const allProps = ["ids", "title", "type", "user", "timestamp", "comment", "details"];
    const props = params.getEnumList("prop", allProps, allProps);
    const events = sites.dataset.deletions
      .filter((event) => event.wiki === wiki.site && event.title === title)
      .sort((a, b) => compareStrings(b.timestamp, a.timestamp));
    const { rows, continuation } = paginateRows(params, {
      groups: [title],
      getRows: () => events,
      getSortKey: (_, event) => [events.indexOf(event)],
    });
    const outputRows = rows.map(([, event]) => ({
      ...(props.includes("ids") && {
        logid: sites.dataset.deletions.indexOf(event) + 1,
        pageid: 0,
        logpage: 0,
      }),
      ...(props.includes("title") && { ns, title }),
      ...(props.includes("details") && { params: {} }),
      ...(props.includes("type") && { type: "delete", action: "delete" }),
      ...(props.includes("user") && { user: event.user }),
      ...(props.includes("timestamp") && { timestamp: event.timestamp }),
      ...(props.includes("comment") && { comment: event.comment }),
    }));
    return { continuation, query: { logevents: outputRows } };
  },
};

export const LISTS: Record<string, QueryModule> = {
  backlinks: createSourceListModule("backlinks", "bl", "links"),
  embeddedin: createSourceListModule("embeddedin", "ei", "templates"),
  categorymembers,
  allpages,
  random,
  logevents,
};
