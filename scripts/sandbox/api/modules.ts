import type { SandboxRequest } from "../protocol/http";
import { ApiError, type Params } from "../protocol/params";
import { findFirstIndex } from "../search/binary-search";
import type { Page } from "../store/page";
import type { Sites } from "../store/sites";
import { compareStrings, type Title } from "../store/titles";
import type { Wiki } from "../store/wiki";

export type Json = Record<string, unknown>;

export interface ApiContext {
  sites: Sites;
  wiki: Wiki;
  /** Undefined for an anonymous request. */
  user?: string;
  method: string;
  request: SandboxRequest;
  /** `uselang`, or the wiki's own language. */
  language: string;
}

export type ActionHandler = (params: Params, context: ApiContext) => Json;

/** A title in a query's page set. `output` is its object in the response. */
export interface PageEntry extends Title {
  page?: Page;
  /** The revisions requested with `revids`. */
  revisionIds?: number[];
  output: Json;
}
export type ExistingPageEntry = PageEntry & { page: Page };

/** Continuation parameters, without the module's prefix. */
export type Continuation = Record<string, string | number> | undefined;

export interface ModuleResult {
  continuation?: Continuation;
  /** The pages that the module yields as a generator. */
  titles?: (Title & { index?: number })[];
  /** The fields that a list module adds to `query`. */
  query?: Json;
}

/** A `prop`, `list` or `meta` module. When it runs as a generator, the `output` of its entries is discarded. */
export interface QueryModule {
  prefix: string;
  isGenerator?: boolean;
  executeModule(params: Params, context: ApiContext, entries: PageEntry[]): ModuleResult | undefined;
}

/** Returns the entries whose page exists, sorted by page id. */
export function filterExistingEntries(entries: PageEntry[]): ExistingPageEntry[] {
  return entries
    .filter((entry): entry is ExistingPageEntry => !!entry.page)
    .sort((a, b) => a.page.id - b.page.id);
}

export function appendRow(entry: PageEntry, field: string, row: unknown): void {
  entry.output[field] ??= [];
  (entry.output[field] as unknown[]).push(row);
}

export function createBadContinueError(): ApiError {
  const info = "Invalid continue param. You should pass the original value returned by the previous query.";
  return new ApiError("badcontinue", info);
}

/** Input of `paginateRows`. Groups and their rows must be sorted by `getSortKey`. */
export interface GroupedTable<Group, Row> {
  groups: Group[];
  getRows(group: Group): Row[];
  getSortKey(group: Group, row: Row): (string | number)[];
  isIncluded?(row: Row): boolean;
}

/**
 * Returns the rows of one response. `limit` applies to all groups together, so the first group can use all of
 * it.
 */
export function paginateRows<Group, Row>(
  params: Params,
  { groups, getRows, getSortKey, isIncluded }: GroupedTable<Group, Row>,
  limit = params.getLimit(),
): { rows: [Group, Row][]; continuation: Continuation } {
  const continuationKey = params.getString("continue")?.split("|");
  const isReached = (key: (string | number)[]) => {
    if (continuationKey?.length !== key.length) throw createBadContinueError();
    const comparisons = key.map((part, i) =>
      compareStrings(part, typeof part === "number" ? Number(continuationKey[i]) : `${continuationKey[i]}`),
    );
    return (comparisons.find(Boolean) ?? 0) >= 0;
  };
  const rows: [Group, Row][] = [];
  for (const group of groups) {
    const groupRows = getRows(group);
    const start = continuationKey
      ? findFirstIndex(groupRows.length, (i) => isReached(getSortKey(group, groupRows[i] as Row)))
      : 0;
    for (let i = start; i < groupRows.length; i++) {
      const row = groupRows[i] as Row;
      if (isIncluded && !isIncluded(row)) continue;
      if (rows.length === limit)
        return { rows, continuation: { continue: getSortKey(group, row).join("|") } };
      rows.push([group, row]);
    }
  }
  return { rows, continuation: undefined };
}

/** Creates a predicate from a parameter such as `show=redirect` or `show=!redirect`. */
export function createShowFilter(params: Params, name: string): (value: boolean) => boolean {
  const showValues = params.getEnumList("show", [name, `!${name}`]);
  if (showValues.length > 1)
    throw new ApiError("show", "Incorrect parameter - mutually exclusive values may not be supplied.");
  return (value) => showValues.length === 0 || value === showValues.includes(name);
}
