import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";
import { isLanguageCode } from "../../lib/wiki/languages";
import type { Dataset } from "../sandbox/dataset/dataset";
import { INTERLANGUAGE_MARKUPS } from "../sandbox/dataset/dataset";

const LanguageSchema = v.pipe(v.string(), v.check(isLanguageCode, "Expected a language code"));
const EntityIdSchema = v.pipe(v.string(), v.regex(/^[QP][1-9]\d*$/, "Expected an id such as Q42"));
const TermsSchema = v.record(v.string(), v.string());
// A single check for the whole list is faster than a schema per element: a dataset has millions of links.
const StringListSchema = v.custom<string[]>(
  (list) => Array.isArray(list) && list.every((value) => typeof value === "string"),
  "Expected a list of strings",
);
const ProtectionSchema = v.optional(v.picklist(["autoconfirmed", "sysop"]));

const ManifestSchema = v.object({
  home: LanguageSchema,
  interlanguageMarkup: v.optional(v.picklist(INTERLANGUAGE_MARKUPS)),
  pages: v.optional(v.record(v.string(), v.number())),
  items: v.optional(v.number()),
});

const PageSchema = v.object({
  wiki: LanguageSchema,
  title: v.pipe(v.string(), v.regex(/^\P{Cc}+$/u, "Expected a title on one line")),
  links: v.optional(StringListSchema),
  item: v.optional(EntityIdSchema),
  redirect: v.optional(v.string()),
  categories: v.optional(StringListSchema),
  wikitext: v.optional(v.string()),
  revid: v.optional(v.number()),
  disambiguation: v.optional(v.boolean()),
  hidden: v.optional(v.boolean()),
  description: v.optional(v.string()),
  image: v.optional(v.string()),
  protection: ProtectionSchema,
});

const StatementSchema = v.looseObject({
  mainsnak: v.looseObject({
    snaktype: v.string(),
    property: v.string(),
    datavalue: v.optional(v.object({ type: v.string(), value: v.unknown() })),
  }),
  rank: v.optional(v.string()),
});

const ItemSchema = v.object({
  id: EntityIdSchema,
  labels: TermsSchema,
  descriptions: v.optional(TermsSchema),
  aliases: v.optional(v.record(v.string(), StringListSchema)),
  instanceOf: v.optional(
    v.pipe(
      v.union([EntityIdSchema, v.array(EntityIdSchema)]),
      v.transform((ids) => [ids].flat()),
    ),
  ),
  claims: v.optional(v.record(v.string(), v.array(StatementSchema))),
  articles: v.optional(TermsSchema),
  mergedInto: v.optional(EntityIdSchema),
  deleted: v.optional(v.boolean()),
  datatype: v.optional(v.string()),
  protection: ProtectionSchema,
});

/** The text of a UTF-8 file, unpacked if its name ends in `.gz`. */
export function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    return new TextDecoder("utf-8", { fatal: true }).decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${code === "ENOENT" ? "no such file" : message}`);
  }
}

function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  location: string,
): v.InferOutput<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`${location}: not JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${location}: ${v.getDotPath(issue) ?? "the record"}: ${issue.message}`);
}

function readRecords<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  expectedCount: number | undefined,
): v.InferOutput<Schema>[] {
  const records = readText(path)
    .split("\n")
    .flatMap((line, i) => (line.trim() ? [parseJson(schema, line, `${path}, line ${i + 1}`)] : []));
  if (expectedCount !== undefined && records.length !== expectedCount)
    throw new Error(`${path} has ${records.length} records, and world.json says ${expectedCount}`);
  return records;
}

/** Reads `world.json`, `pages.jsonl.gz` and `items.jsonl.gz`. */
export function loadDataset(directory: string): Dataset {
  const manifestPath = join(directory, "world.json");
  const { home, interlanguageMarkup, ...counts } = parseJson(
    ManifestSchema,
    readText(manifestPath),
    manifestPath,
  );
  const pageCount = counts.pages && Object.values(counts.pages).reduce((sum, count) => sum + count, 0);
  const pages = readRecords(join(directory, "pages.jsonl.gz"), PageSchema, pageCount);
  if (!pages.some((page) => page.wiki === home))
    throw new Error(`${manifestPath}: the home wiki "${home}" has no pages`);
  const items = readRecords(join(directory, "items.jsonl.gz"), ItemSchema, counts.items);
  return {
    home,
    interlanguageMarkup,
    pages,
    items,
    files: [],
    deletions: [],
    protectedTitles: [],
    users: [],
  };
}
