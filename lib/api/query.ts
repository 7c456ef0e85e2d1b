import { isMistokError } from "../base/errors";
import type { Api, Params, Site } from "./client";
import { type QueryResponse, QueryResponseSchema, type WikiPage } from "./schemas";

export const BATCH_SIZE = 50;

export function splitIntoBatches<Value>(values: readonly Value[], size = BATCH_SIZE): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, index) =>
    values.slice(index * size, (index + 1) * size),
  );
}

export interface Redirect {
  from: string;
  to: string;
  tofragment?: string;
}

export interface QueryResult {
  pages: WikiPage[];
  redirects: Redirect[];
  /** False if `maxRequests` or the budget was reached first. An absent list is then unknown, not empty. */
  isComplete: boolean;
  /** Parameters that resume the query. */
  continue?: Params;
  /** Resolves `title` through normalisation and redirects. */
  getPage(title: string): WikiPage | undefined;
}

export interface QueryLimits {
  /** The maximum number of requests, including the first. */
  maxRequests?: number;
}

const DEFAULT_MAX_REQUESTS = 20;

/** Concatenates list fields, which continue across responses. Other fields are overwritten. */
function mergePage(previousPage: WikiPage | undefined, nextPage: WikiPage): WikiPage {
  if (!previousPage) return nextPage;
  const mergedPage: Record<string, unknown> = { ...previousPage };
  for (const [key, value] of Object.entries(nextPage)) {
    const previousValue = mergedPage[key];
    mergedPage[key] =
      Array.isArray(previousValue) && Array.isArray(value) && key !== "protection"
        ? [...previousValue, ...value]
        : value;
  }
  return mergedPage as WikiPage;
}

/** `action=query` with continuation. If the budget is exhausted after the first response, `isComplete` is false. */
export async function queryPages(
  api: Api,
  site: Site,
  params: Params,
  limits: QueryLimits = {},
): Promise<QueryResult> {
  const pages = new Map<string, WikiPage>();
  const normalized = new Map<string, string>();
  const redirects = new Map<string, Redirect>();
  let continuation: Params | undefined = {};
  for (
    let requestCount = 0;
    continuation && requestCount < (limits.maxRequests ?? DEFAULT_MAX_REQUESTS);
    requestCount++
  ) {
    try {
      const response: QueryResponse = await api.read(
        site,
        { action: "query", ...params, ...continuation },
        QueryResponseSchema,
      );
      for (const page of response.query?.pages ?? [])
        pages.set(page.title, mergePage(pages.get(page.title), page));
      for (const { from, to } of response.query?.normalized ?? []) normalized.set(from, to);
      for (const redirect of response.query?.redirects ?? []) redirects.set(redirect.from, redirect);
      // Unset the continuation values in `params`, so that they do not combine with the response's.
      const continuationNames = Object.keys(params).filter((name) => /continue$|offset$/.test(name));
      continuation = response.continue && {
        ...Object.fromEntries(continuationNames.map((name) => [name, undefined])),
        ...response.continue,
      };
    } catch (error) {
      if (requestCount > 0 && isMistokError(error, "budget")) break;
      throw error;
    }
  }
  return {
    pages: [...pages.values()],
    redirects: [...redirects.values()],
    isComplete: !continuation,
    continue: continuation,
    getPage(requestedTitle) {
      let title = normalized.get(requestedTitle) ?? requestedTitle;
      for (
        let hopCount = 0;
        hopCount < redirects.size && redirects.has(title) && !pages.has(title);
        hopCount++
      )
        title = redirects.get(title)?.to ?? title;
      return pages.get(title);
    },
  };
}

/** `queryPages` in batches of 50 `titles`. `limits` applies to each batch. */
export async function queryTitles(
  api: Api,
  site: Site,
  titles: readonly string[],
  params: Params,
  limits?: QueryLimits,
): Promise<QueryResult> {
  const batches = await Promise.all(
    splitIntoBatches([...new Set(titles)]).map((batch) =>
      queryPages(api, site, { ...params, titles: batch }, limits),
    ),
  );
  return {
    pages: [
      ...new Map(batches.flatMap(({ pages }) => pages.map((page) => [page.title, page] as const))).values(),
    ],
    redirects: batches.flatMap(({ redirects }) => redirects),
    isComplete: batches.every(({ isComplete }) => isComplete),
    getPage: (title) =>
      batches.reduce<WikiPage | undefined>((page, batch) => page ?? batch.getPage(title), undefined),
  };
}
