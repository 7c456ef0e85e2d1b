import { getNamespace, isValidTitle, normalizeTitle } from "../wiki/titles";
import { parsePageUrl } from "../wiki/urls";
import type { WikiConfig } from "../wiki/wiki-config";

export const SCOPE_KINDS = ["category", "links", "backlinks", "search"] as const;
export const MAX_SCOPE_DEPTH = 10;
export const CATEGORY_NAMESPACE = 14;
/** CirrusSearch's limit on a query, keywords excluded. */
const MAX_QUERY_LENGTH = 300;

/** The set of articles that the workspace operates on. */
export interface Scope {
  /** The members of a category, the articles that a page links to or that link to it, or search results. */
  kind: (typeof SCOPE_KINDS)[number];
  /** A normalised title with its namespace prefix, or the query of a "search" scope. */
  source: string;
  /** The number of subcategory levels to include. 0 unless `kind` is "category". */
  depth: number;
}

/** The normalised title that `input` gives as text, as a wikilink or as a URL of the home wiki. */
function parseTitleInput(input: string, { language }: WikiConfig): string {
  const text = input.trim();
  const page = parsePageUrl(text);
  return normalizeTitle(
    page?.site === language ? page.title : text.replace(/^\[\[([^|]*)(?:\|.*)?\]\]$/s, "$1"),
  );
}

/** Like `parseTitleInput`. Accepts a category name with any alias of the namespace prefix, or with none. */
export function toCategoryTitle(input: string, wikiConfig: WikiConfig): string {
  const title = parseTitleInput(input, wikiConfig);
  const hasPrefix = getNamespace(title, wikiConfig) === CATEGORY_NAMESPACE;
  const name = hasPrefix ? normalizeTitle(title.slice(title.indexOf(":") + 1)) : title;
  return name && `${wikiConfig.prefixes.category}:${name}`;
}

/** Normalises user input. Returns undefined if `kind`, `source` or `depth` is invalid. */
export function parseScope(
  input: { kind: string; source: string; depth?: string | number },
  wikiConfig: WikiConfig,
): Scope | undefined {
  const kind = SCOPE_KINDS.find((name) => name === input.kind);
  if (!kind) return undefined;
  if (kind === "search") {
    const source = input.source.normalize("NFC").replace(/\s+/g, " ").trim();
    return source && source.length <= MAX_QUERY_LENGTH ? { kind, source, depth: 0 } : undefined;
  }
  const source = (kind === "category" ? toCategoryTitle : parseTitleInput)(input.source, wikiConfig);
  const depth = kind === "category" ? Number(input.depth ?? 0) : 0;
  const isValidDepth = Number.isInteger(depth) && depth >= 0 && depth <= MAX_SCOPE_DEPTH;
  return isValidTitle(source) && isValidDepth ? { kind, source, depth } : undefined;
}

export function getScopeKey({ kind, depth, source }: Scope): string {
  return `${kind}|${depth}|${source}`;
}
