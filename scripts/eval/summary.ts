import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";
import { createMapSchema } from "../../lib/api/schemas";
import { ClaimsSchema } from "../../lib/api/statements";
import { ukrainianSummaries } from "../../lib/locales/uk/summary/summaries";
import { type ItemId, isItemId } from "../../lib/wiki/items";
import { type ItemTerms, joinSummaryParts, WORD_FORM_PROPERTIES } from "../../lib/wiki/locale/summaries";
import { getTextValues } from "../../lib/wiki/statements";
import { normalizeTitle } from "../../lib/wiki/titles";

const USAGE = "Usage: npm run -s eval -- summary ENTITIES_JSONL_GZ [--red-title]";

const EntitySchema = v.object({
  id: v.string(),
  labels: createMapSchema(v.object({ value: v.string() })),
  descriptions: createMapSchema(v.object({ value: v.string() })),
  claims: ClaimsSchema,
});

export function readLines(path: string): string[] {
  try {
    const bytes = readFileSync(path);
    // TextDecoder drops a byte order mark.
    return new TextDecoder("utf-8", { fatal: true })
      .decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes)
      .split(/\r\n?|\n/);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${(error as Error).message}`);
  }
}

const toTexts = (terms: Record<string, { value: string }>) =>
  Object.fromEntries(Object.entries(terms).map(([code, term]) => [code, term.value]));

function readItems(path: string) {
  return readLines(path).flatMap((line, index) => {
    if (!line.trim()) return [];
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), EntitySchema), line);
    if (!result.success) throw new Error(`${path}, line ${index + 1}: not a Wikidata entity in JSON`);
    const { id, labels, descriptions, claims } = result.output;
    return isItemId(id) ? [{ id, claims, labels: toTexts(labels), descriptions: toTexts(descriptions) }] : [];
  });
}

export function readValueLabels(path: string) {
  const table = readLines(path).map((line) => line.split("\t").map((cell) => cell.trim()));
  const header = table.map((row) => row.map((cell) => cell.toLowerCase())).find((row) => row.includes("qid"));
  const rows = table.flatMap((row) => {
    const [id = "", uk, en = ""] = ["qid", "uk", "en"].map((name) => header && row[header.indexOf(name)]);
    return isItemId(id) && uk ? [{ id, uk, en }] : [];
  });
  if (rows.length === 0)
    throw new Error(
      `${path}: expected rows under the headings qid, uk and en, unquoted and separated by tabs`,
    );
  return rows;
}

export interface SummaryRow {
  id: ItemId;
  summary: string;
  /** Whether the item and at least one of its classes have a Ukrainian label. */
  isEligible: boolean;
}

/** If `usesRedTitle` is set, removes each subject's Ukrainian label and passes it as a page title instead. */
export function summarizeFile(path: string, usesRedTitle: boolean): SummaryRow[] {
  const items = readItems(path);
  const termsByItem = new Map<ItemId, ItemTerms>();
  for (const { id, labels, descriptions, claims } of items) {
    termsByItem.set(id, {
      labels,
      descriptions,
      femaleForms: getTextValues(claims[WORD_FORM_PROPERTIES.femaleForms], "uk"),
      demonyms: getTextValues(claims[WORD_FORM_PROPERTIES.demonyms], "uk"),
    });
  }
  for (const { id, uk, en } of readValueLabels(join(dirname(path), "value-labels-uk.tsv"))) {
    termsByItem.set(id, { ...termsByItem.get(id), labels: { ...termsByItem.get(id)?.labels, uk, en } });
  }
  return items.map(({ id, labels: { uk: label = "", ...foreignLabels }, claims }) => {
    const isEligible =
      Boolean(label) &&
      (claims.P31 ?? []).some(({ value }) => value.type === "item" && termsByItem.get(value.id)?.labels.uk);
    const subjectTerms = termsByItem.get(id) as ItemTerms;
    if (usesRedTitle) termsByItem.set(id, { ...subjectTerms, labels: foreignLabels });
    const sentences = ukrainianSummaries.generateSummary(usesRedTitle ? normalizeTitle(label) : label, {
      id,
      claims,
      termsByItem,
    });
    termsByItem.set(id, subjectTerms);
    return { id, summary: sentences.map(joinSummaryParts).join(" "), isEligible };
  });
}

export default async function evalSummary(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { "red-title": { type: "boolean" } },
  });
  const [path] = positionals;
  if (!path || positionals.length > 1) throw new Error(USAGE);
  const rows = summarizeFile(path, values["red-title"] ?? false);
  if (rows.length === 0) throw new Error(`${path} holds no items`);
  console.log(rows.map(({ id, summary }) => `${id}\t${summary}`).join("\n"));
  const eligibleRows = rows.filter(({ isEligible }) => isEligible);
  const coveredCount = eligibleRows.filter(({ summary }) => summary).length;
  console.error(
    `${coveredCount} of ${eligibleRows.length} items with a Ukrainian label and class have a summary`,
  );
}
