import { createHash } from "node:crypto";
import { join } from "node:path";
import { isValidTitle, normalizeTitle, splitQualifier } from "../../../lib/wiki/titles";
import { toComparisonKey } from "../../../lib/wikis/text-folding";
import { readText } from "../dataset-files";
import { COUNTRY_CODES, getGenusName, type NamePair, type NameSource } from "./graph/names";

export const SPLITS = ["train", "held-out"] as const;
export type Split = (typeof SPLITS)[number];

type Row = Record<string, string | undefined>;

const HELD_OUT_SHARE = 0.25;
/** P31 values: film, television series, album, studio album, literary work. */
const WORK_CLASS_IDS = ["Q11424", "Q5398426", "Q482994", "Q208569", "Q7725634"];

/** Depends on `splitKey` alone, so that neither a seed nor an added row moves a name to the other split. */
export function getSplit(splitKey: string): Split {
  const hash = createHash("sha256").update(toComparisonKey(splitKey)).digest().readUInt32BE();
  return hash / 2 ** 32 < HELD_OUT_SHARE ? "held-out" : "train";
}

function readRows(path: string): Row[] {
  const [header = [], ...rows] = readText(path)
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}

/** Returns no pair unless `uk` is Cyrillic, `en` is not, and both are valid titles without a comma or colon. */
function parseNamePair(row: Row): NamePair[] {
  const [uk, en, ru, pl, de] = ["uk", "en", "ru", "pl", "de"].map(
    (language) => normalizeTitle(splitQualifier(row[language] ?? "").name) || undefined,
  );
  if (!uk || !en || ![uk, en].every((name) => isValidTitle(name) && !/[,:()]/.test(name))) return [];
  return /\p{Script=Cyrillic}/u.test(uk) && !/\p{Script=Cyrillic}/u.test(en) ? [{ uk, en, ru, pl, de }] : [];
}

/** Word `wordIndex` of a two-word personal name: 0 is the given name and 1 the surname. */
function extractNameWord(name: NamePair, wordIndex: number): NamePair[] {
  const [uk, en, ru, pl, de] = [name.uk, name.en, name.ru, name.pl, name.de].map((text) => {
    // Russian labels are often inverted: «Єнсен, Вільгельм».
    const words = text?.split(", ").reverse().join(" ").split(" ");
    return words?.length === 2 && words.every((word) => /^\p{Lu}\p{Ll}[^.]*$/u.test(word))
      ? words[wordIndex]
      : undefined;
  });
  return uk && en ? [{ uk, en, ru, pl, de }] : [];
}

/** Keeps the first pair of each Ukrainian and each English spelling. */
function deduplicateNames(names: NamePair[]): NamePair[] {
  const seenKeys = new Set<string>();
  return names.filter(({ uk, en }) => {
    const keys = [toComparisonKey(uk), toComparisonKey(en)];
    if (keys.some((key) => seenKeys.has(key))) return false;
    for (const key of keys) seenKeys.add(key);
    return true;
  });
}

/**
 * Reads one split of the names in `dataDirectory`. The split key is the Ukrainian name, or a species' genus.
 * Given names are common to both splits. `excludedNames` are omitted: pass the titles of evaluation cases.
 */
export function loadNameSource(
  dataDirectory: string,
  split: Split,
  excludedNames: string[] = [],
): NameSource {
  const readFile = (fileName: string) => readRows(join(dataDirectory, fileName));
  const excludedKeys = new Set(excludedNames.map((name) => toComparisonKey(splitQualifier(name).name)));
  const parseRows = (rows: Row[]) =>
    rows
      .flatMap(parseNamePair)
      .filter(({ uk, en }) => ![uk, en].some((name) => excludedKeys.has(toComparisonKey(name))));
  const selectSplit = (names: NamePair[]) =>
    deduplicateNames(names).filter(({ uk }) => getSplit(uk) === split);

  const labelRows = [...readFile("name-pairs.tsv"), ...readFile("name-pairs-extra.tsv.gz")];
  const parseKinds = (kinds: string[]) =>
    parseRows(labelRows.filter(({ kind = "" }) => kinds.includes(kind)));
  const people = parseKinds(["Q5"]);
  // The label files have about 200 titles of works. Common nouns supply the rest: «Щастя», "Happiness".
  const nouns = parseRows(readFile("dictionary-wiktionary.tsv.gz").filter(({ pos }) => pos === "noun"));
  return {
    givenNames: deduplicateNames(people.flatMap((name) => extractNameWord(name, 0))),
    surnames: selectSplit(people.flatMap((name) => extractNameWord(name, 1))),
    places: Object.fromEntries(
      COUNTRY_CODES.map((code) => [code, selectSplit(parseKinds([`place:${code}`]))]),
    ),
    workTitles: selectSplit([...parseKinds(WORK_CLASS_IDS), ...nouns]),
    species: readFile("species-names.tsv.gz")
      .flatMap((row) => {
        const { scientific: scientificName = "", family } = row;
        if (!family || !/^[A-Z][a-z]+ [a-z]+$/.test(scientificName)) return [];
        if (excludedKeys.has(toComparisonKey(scientificName))) return [];
        return parseRows([row]).map((commonName) => ({ scientificName, family, commonName }));
      })
      .filter((species) => getSplit(getGenusName(species)) === split),
  };
}
