import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { GeneratedDataset } from "./generate-dataset";

const joinLines = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
const compressRecords = (records: object[]) =>
  gzipSync(joinLines(records.map((record) => JSON.stringify(record))));

/** Writes the files that `eval match` and the scorer read. `outputDirectory` must be new or empty. */
export function writeDataset({ dataset, cases }: GeneratedDataset, outputDirectory: string): void {
  if (existsSync(outputDirectory) && readdirSync(outputDirectory).length > 0)
    throw new Error(`Output directory ${outputDirectory} is not empty`);
  const pageCounts: Record<string, number> = {};
  for (const { wiki } of dataset.pages) pageCounts[wiki] = (pageCounts[wiki] ?? 0) + 1;
  const files = {
    "world.json": JSON.stringify({ home: dataset.home, pages: pageCounts, items: dataset.items.length }),
    "pages.jsonl.gz": compressRecords(dataset.pages),
    "items.jsonl.gz": compressRecords(dataset.items),
    "match-cases.tsv": joinLines(cases.map(({ page, redTitle }) => `${page}\t${redTitle}`)),
    "match-answers.tsv": joinLines(
      cases.map(({ page, redTitle, answer, stratum }) => [page, redTitle, answer, stratum].join("\t")),
    ),
  };
  mkdirSync(outputDirectory, { recursive: true });
  for (const [fileName, content] of Object.entries(files))
    writeFileSync(join(outputDirectory, fileName), content);
}
