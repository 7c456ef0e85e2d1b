import type { Api } from "../api/client";
import {
  iterateCategoryMembers,
  iterateLinkedPages,
  iterateLinkingPages,
  iterateSearchResults,
} from "../api/page-lists";
import { fetchPageInfo } from "../api/pages";
import { splitIntoBatches } from "../api/query";
import type { WikiPage } from "../api/schemas";
import { buildKeywordQuery, searchPages } from "../api/search";
import { findCategory } from "./find-category";
import { CATEGORY_NAMESPACE, type Scope } from "./scope";

export const SCOPE_LIMITS = { "too-many-articles": 5000, "too-many-categories": 500 };
const MAX_LISTED_LEAF_COUNT = 8;
/** This many names of the maximum title length fit in one query. */
const CATEGORIES_PER_QUERY = 15;

/** The scope cannot be listed, and a retry would not change that. */
export class ScopeError extends Error {
  constructor(
    readonly reason: keyof typeof SCOPE_LIMITS | "missing-source",
    source?: string,
  ) {
    super(
      reason === "missing-source"
        ? `"${source}" does not exist`
        : `The scope exceeds its limit (${reason}: ${SCOPE_LIMITS[reason]}); choose a smaller scope`,
    );
  }
}

function assertWithinLimit(limitName: keyof typeof SCOPE_LIMITS, count: number): void {
  if (count > SCOPE_LIMITS[limitName]) throw new ScopeError(limitName);
}

/**
 * Lists categories whose subcategories are not needed. The search index may lag behind edits, so it is used only
 * where one request per category would be too many.
 */
async function* iterateLeafCategories(api: Api, categories: string[]): AsyncGenerator<WikiPage[]> {
  if (categories.length <= MAX_LISTED_LEAF_COUNT) {
    for (const category of categories) yield* iterateCategoryMembers(api, category);
    return;
  }
  const names = categories.map((title) => title.slice(title.indexOf(":") + 1));
  for (const incategory of splitIntoBatches(names, CATEGORIES_PER_QUERY))
    yield* iterateSearchResults(api, buildKeywordQuery({ incategory }));
}

/** Breadth-first traversal, so that each category is listed once, at its smallest depth. */
async function* iterateCategoryTree(api: Api, { source, depth }: Scope): AsyncGenerator<WikiPage[]> {
  const depthByParent = new Map([[source, 0]]);
  const leaves = new Set<string>();
  for (const [category, categoryDepth] of depthByParent) {
    for await (const members of iterateCategoryMembers(api, category)) {
      yield members;
      if (categoryDepth === depth) continue;
      for (const { title, ns, categoryinfo } of members) {
        if (ns !== CATEGORY_NAMESPACE || depthByParent.has(title) || !categoryinfo) continue;
        assertWithinLimit("too-many-articles", categoryinfo.pages);
        if (categoryinfo.subcats > 0 && categoryDepth + 1 < depth)
          depthByParent.set(title, categoryDepth + 1);
        else if (categoryinfo.pages > 0) leaves.add(title);
      }
      assertWithinLimit("too-many-categories", depthByParent.size + leaves.size);
    }
  }
  yield* iterateLeafCategories(api, [...leaves]);
}

async function* iterateScopePages(api: Api, scope: Scope): AsyncGenerator<WikiPage[]> {
  const { kind, source } = scope;
  if (kind === "backlinks") return yield* iterateLinkingPages(api, source);
  if (kind === "search") {
    assertWithinLimit("too-many-articles", (await searchPages(api, api.home, source, 1)).total);
    return yield* iterateSearchResults(api, source);
  }
  if (kind === "links") {
    const page = await fetchPageInfo(api, api.home, source);
    if (!page || page.missing || page.invalid) throw new ScopeError("missing-source", source);
    return yield* iterateLinkedPages(api, source);
  }
  const category = await findCategory(api, source);
  if (!category) throw new ScopeError("missing-source", source);
  assertWithinLimit("too-many-articles", category.pageCount);
  yield* iterateCategoryTree(api, { ...scope, source: category.title });
}

/**
 * The titles of the scope's articles, without redirects, in code unit order. Throws `ScopeError` as soon as a
 * response shows that the scope exceeds `SCOPE_LIMITS`.
 */
export async function fetchScopeArticles(
  api: Api,
  scope: Scope,
  onProgress?: (articleCount: number) => void,
): Promise<string[]> {
  const titles = new Set<string>();
  for await (const pages of iterateScopePages(api, scope)) {
    for (const page of pages) if (page.ns === 0 && !page.redirect) titles.add(page.title);
    assertWithinLimit("too-many-articles", titles.size);
    onProgress?.(titles.size);
  }
  return [...titles].sort();
}
