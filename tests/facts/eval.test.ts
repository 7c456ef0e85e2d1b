import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { summarizeFile } from "../../scripts/eval/summary";
import { createClaims } from "../../scripts/sandbox/dataset/claims";

const temporaryDirectory = mkdtempSync(join(tmpdir(), "summary-"));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

function summarizeWithLabels(labels) {
  const path = join(temporaryDirectory, "entities.jsonl");
  const entity = { id: "Q1", labels: { uk: { value: "Яр" } }, claims: createClaims({ P31: "Q532" }) };
  writeFileSync(path, JSON.stringify(entity));
  writeFileSync(join(temporaryDirectory, "value-labels-uk.tsv"), labels);
  return summarizeFile(path, false)[0].summary;
}

test("locates the label columns by their headers", () => {
  expect(summarizeWithLabels("en\tqid\tuk\r\nvillage\tQ532\tсело\r\n")).toBe("Яр — село.");
  expect(() => summarizeWithLabels("qid\ten\nQ532\tvillage\n")).toThrow("headings qid, uk and en");
});
