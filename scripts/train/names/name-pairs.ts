import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type ParsedName, parseName } from "../../../lib/matching/names/parse-name";
import { toComparisonKey } from "../../../lib/wikis/text-folding";
import type { DatasetPage } from "../../sandbox/dataset/dataset";

/** A Cyrillic name and the name of the same item in another language. */
export interface NamePair {
  item: string;
  home: ParsedName;
  foreign: ParsedName;
  language: string;
  /** "extra" and "dictionary" pairs do not train the spelling tables. */
  source: "labels" | "places" | "titles" | "extra" | "dictionary";
  isPerson: boolean;
}

export function readTable(path: string): string[][] {
  const content = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(content) : content)
    .toString()
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
}

type NameRow = {
  item: string;
  source: NamePair["source"];
  isPerson?: boolean;
  names: Record<string, string | undefined>;
};

function readLabelRows(path: string, source: NamePair["source"]): NameRow[] {
  const [header = [], ...rows] = readTable(path);
  return rows.map((row, rowIndex) => {
    const names = Object.fromEntries(header.map((column, i) => [column, row[i]]));
    const { uk, en, ru, be, pl, de } = names;
    return {
      item: (source !== "dictionary" && row[0]) || `${source}:${rowIndex}`,
      source: names.source === "wof" ? "places" : source,
      isPerson: names.kind === "Q5",
      names: { uk, en, ru, be, pl, de },
    };
  });
}

/** The titles of articles that both editions have. */
function buildTitleRows(pages: DatasetPage[]): NameRow[] {
  const rows = new Map<string, NameRow>();
  for (const { item, wiki, title } of pages) {
    if (!item) continue;
    rows.set(item, { item, source: "titles", names: { ...rows.get(item)?.names, [wiki]: title } });
  }
  return [...rows.values()];
}

/** Excludes every row that has one of `heldOutNames` in any language, because those names are evaluation cases. */
function buildPairs(rows: NameRow[], heldOutNames: string[]): NamePair[] {
  const excludedKeys = new Set(heldOutNames.map(toComparisonKey));
  const pairs = new Map<string, NamePair>();
  for (const { item, source, isPerson = false, names } of rows) {
    if (Object.values(names).some((name) => name && excludedKeys.has(toComparisonKey(name)))) continue;
    for (const [sourceLanguage, language] of ["uk en", "uk pl", "uk de", "uk ru", "uk be", "ru en"].map(
      (pair) => pair.split(" "),
    )) {
      const [home, foreign] = [names[sourceLanguage ?? ""], names[language ?? ""]];
      const key = `${home}|${foreign}`;
      if (home && foreign && language && !pairs.has(key))
        pairs.set(key, {
          item,
          source,
          isPerson,
          language,
          home: parseName(home),
          foreign: parseName(foreign),
        });
    }
  }
  return [...pairs.values()];
}

export function readNamePairs(
  dataDirectory: string,
  alignedPages: DatasetPage[],
  heldOutNames: string[],
): NamePair[] {
  const readRows = (file: string, source: NamePair["source"]) =>
    readLabelRows(join(dataDirectory, file), source);
  const labelFiles = ["name-pairs.tsv", "value-labels-uk.tsv", "property-labels-uk.tsv"];
  const rows = [
    ...labelFiles.flatMap((file) => readRows(file, "labels")),
    ...buildTitleRows(alignedPages),
    // The toponyms of `labelFiles` already outnumber all other pairs.
    ...readRows("name-pairs-extra.tsv.gz", "extra").filter(({ source }) => source !== "places"),
    ...readRows("dictionary-permissive.tsv.gz", "dictionary"),
  ];
  return buildPairs(rows, heldOutNames);
}

/** Wiktionary is licensed under CC BY-SA, so its translations must not be written to a model. */
export function readWiktionaryPairs(dataDirectory: string, heldOutNames: string[]): NamePair[] {
  return buildPairs(
    readLabelRows(join(dataDirectory, "dictionary-wiktionary.tsv.gz"), "dictionary"),
    heldOutNames,
  );
}
