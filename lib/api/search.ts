import * as v from "valibot";
import { toLanguageCode } from "../wiki/languages";
import type { Api, Site } from "./client";

/** CirrusSearch's limit on the part of a query outside keywords. */
const MAX_TEXT_LENGTH = 300;
/** CirrusSearch's limit on a whole query, keywords included. */
const MAX_QUERY_LENGTH = 4096;

/** Joins the longest prefix of `values` whose result has at most `maxLength` characters. */
function joinWithinLength(values: readonly string[], separator: string, maxLength: number): string {
  let length = -separator.length;
  const overflowIndex = values.findIndex((value) => {
    length += separator.length + value.length;
    return length > maxLength;
  });
  return (overflowIndex < 0 ? values : values.slice(0, overflowIndex)).join(separator);
}

/** The lower-case words of `text`, without characters that CirrusSearch parses as operators. */
export function extractSearchWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}']*/gu) ?? [];
}

/** A full-text query. Trailing `terms` that would exceed the length limit are omitted. */
export function buildTextQuery(terms: readonly string[], separator: " " | " OR " = " "): string {
  return joinWithinLength(terms, separator, MAX_TEXT_LENGTH);
}

/** A quoted phrase, as one term of `buildTextQuery`. `words` must come from `extractSearchWords`. */
export const buildPhrase = (words: readonly string[]) => `"${words.join(" ")}"`;

/** Splits `values` into batches whose `getTerms`, joined with OR, fit in one query. */
export function splitByQueryLength<Value>(
  values: readonly Value[],
  getTerms: (value: Value) => string[],
): Value[][] {
  const batches: Value[][] = [];
  let batchTerms: string[] = [];
  for (const value of values) {
    const terms = getTerms(value);
    batchTerms = [...new Set([...batchTerms, ...terms])];
    if (batches.length === 0 || batchTerms.join(" OR ").length > MAX_TEXT_LENGTH) {
      batches.push([]);
      batchTerms = terms;
    }
    batches.at(-1)?.push(value);
  }
  return batches;
}

/**
 * `name:"a|b"` for each entry of `keywords` that has values. Each keyword may use an equal share of the length
 * that the preceding ones left; its trailing values are omitted beyond that.
 */
export function buildKeywordQuery(keywords: Record<string, readonly string[]>): string {
  const entries = Object.entries(keywords).filter(([, values]) => values.length > 0);
  let query = "";
  for (const [index, [name, values]] of entries.entries()) {
    const maxLength = (MAX_QUERY_LENGTH - query.length) / (entries.length - index) - `${name}:"" `.length;
    const escapedValues = values.map((value) => value.replace(/["\\?]/g, "\\$&"));
    query += `${name}:"${joinWithinLength(escapedValues, "|", maxLength)}" `;
  }
  return query.trimEnd();
}

/** `morelike:` takes the rest of the query unquoted, but CirrusSearch strips an unescaped `?` from it first. */
export function buildMoreLikeQuery(titles: readonly string[]): string {
  const keyword = "morelike:";
  const escapedTitles = titles.map((title) => title.replaceAll("?", "\\?"));
  return keyword + joinWithinLength(escapedTitles, "|", MAX_QUERY_LENGTH - keyword.length);
}

const SearchResponse = v.object({
  query: v.object({
    searchinfo: v.optional(v.object({ totalhits: v.optional(v.number()) })),
    search: v.array(v.object({ title: v.string() })),
  }),
});

/** Returns titles in rank order and the total hit count. `query` must come from a `build…Query` function. */
export async function searchPages(
  api: Api,
  site: Site,
  query: string,
  limit: number,
): Promise<{ titles: string[]; total: number }> {
  const params = {
    action: "query",
    list: "search",
    srsearch: query,
    srnamespace: 0,
    srlimit: limit,
    srprop: "",
    // Wikidata boosts labels in `uselang`, which defaults to English.
    uselang: site === "wikidata" ? toLanguageCode(api.home) : undefined,
  };
  const { search, searchinfo } = (await api.read(site, params, SearchResponse)).query;
  return { titles: search.map((hit) => hit.title), total: searchinfo?.totalhits ?? search.length };
}
