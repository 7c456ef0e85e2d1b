import type { Api, Params } from "./client";
import { queryPages } from "./query";
import type { WikiPage } from "./schemas";

/** Yields the existing pages of a generator on the home wiki, one response at a time. */
async function* iterateGenerator(api: Api, params: Params): AsyncGenerator<WikiPage[]> {
  let continuation: Params | undefined = {};
  while (continuation) {
    const result = await queryPages(api, api.home, { ...params, ...continuation }, { maxRequests: 1 });
    yield result.pages.filter((page) => !page.missing && !page.invalid);
    continuation = result.continue;
  }
}

/** The articles, redirects and subcategories of `category`. Subcategories have `categoryinfo`. */
export function iterateCategoryMembers(api: Api, category: string) {
  return iterateGenerator(api, {
    generator: "categorymembers",
    gcmtitle: category,
    gcmnamespace: [0, 14],
    gcmlimit: 500,
    prop: ["info", "categoryinfo"],
  });
}

/** The pages that `title` links to in the article namespace. Redirects are resolved. */
export function iterateLinkedPages(api: Api, title: string) {
  const params = { generator: "links", gplnamespace: 0, gpllimit: 500 };
  return iterateGenerator(api, { ...params, titles: title, redirects: 1 });
}

/** The articles that link to `title`, which may be missing. */
export function iterateLinkingPages(api: Api, title: string) {
  const params = { generator: "linkshere", glhnamespace: 0, glhshow: "!redirect", glhlimit: 500 };
  return iterateGenerator(api, { ...params, titles: title });
}

/** The articles that match the CirrusSearch query `query`. */
export function iterateSearchResults(api: Api, query: string) {
  return iterateGenerator(api, { generator: "search", gsrsearch: query, gsrnamespace: 0, gsrlimit: 500 });
}
