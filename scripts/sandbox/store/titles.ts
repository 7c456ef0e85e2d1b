import { getNamespace, normalizeTitle } from "../../../lib/wiki/titles";
import type { WikiConfig } from "../../../lib/wiki/wiki-config";

export const FILE = 6;
export const TEMPLATE = 10;
export const CATEGORY = 14;

export interface Title {
  ns: number;
  /** Includes the localized namespace prefix. */
  title: string;
}

/** Number → English and Ukrainian name. */
const NAMESPACES: Record<number, [string, string]> = {
  [-2]: ["Media", "Медіа"],
  [-1]: ["Special", "Спеціальна"],
  1: ["Talk", "Обговорення"],
  2: ["User", "Користувач"],
  3: ["User talk", "Обговорення користувача"],
  4: ["Wikipedia", "Вікіпедія"],
  5: ["Wikipedia talk", "Обговорення Вікіпедії"],
  6: ["File", "Файл"],
  7: ["File talk", "Обговорення файлу"],
  8: ["MediaWiki", "MediaWiki"],
  9: ["MediaWiki talk", "Обговорення MediaWiki"],
  10: ["Template", "Шаблон"],
  11: ["Template talk", "Обговорення шаблону"],
  12: ["Help", "Довідка"],
  13: ["Help talk", "Обговорення довідки"],
  14: ["Category", "Категорія"],
  15: ["Category talk", "Обговорення категорії"],
  100: ["Portal", "Портал"],
  101: ["Portal talk", "Обговорення порталу"],
  828: ["Module", "Модуль"],
  829: ["Module talk", "Обговорення модуля"],
};

// Fast path: a dataset has millions of titles, and most are already normalized.
const UNNORMALIZED_TITLE_PATTERN = /^[\p{Ll}\s]|[_#:\p{M}\u00a0\u2000-\u200f\u202a-\u202f]| {2}| $/u;

export function createTitle(ns: number, name: string, wikiConfig: WikiConfig): Title {
  const prefix = NAMESPACES[ns]?.[wikiConfig.language === "uk" ? 1 : 0];
  return { ns, title: prefix ? `${prefix}:${normalizeTitle(name)}` : normalizeTitle(name) };
}

export function parseTitle(text: string, wikiConfig: WikiConfig): Title {
  if (!UNNORMALIZED_TITLE_PATTERN.test(text)) return { ns: 0, title: text };
  const title = normalizeTitle(text);
  const ns = getNamespace(title, wikiConfig);
  return ns ? createTitle(ns, stripNamespace({ ns, title }), wikiConfig) : { ns, title };
}

export function stripNamespace({ ns, title }: Title): string {
  return ns ? title.slice(title.indexOf(":") + 1) : title;
}

/** Returns the form of `title` that MediaWiki's database stores and sorts by. */
export function toDatabaseKey(title: Title): string {
  return stripNamespace(title).replaceAll(" ", "_");
}

export function compareStrings<Value extends string | number>(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}

/** Distinct titles in the order of a link table: by namespace, then by key. */
export function sortTitles<Row extends Title>(titles: Row[]): Row[] {
  return [...new Map(titles.map((row) => [row.title, row])).values()]
    .map((row) => ({ row, key: toDatabaseKey(row) }))
    .sort((a, b) => a.row.ns - b.row.ns || compareStrings(a.key, b.key))
    .map(({ row }) => row);
}
