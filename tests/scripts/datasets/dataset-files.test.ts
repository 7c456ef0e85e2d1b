import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { loadDataset } from "../../../scripts/datasets/dataset-files";
import { readCases } from "../../../scripts/datasets/harness";

const PAGE = '{"wiki": "uk", "title": "Вежа", "links": ["Брама"]}';

function createDatasetDirectory(fileOverrides) {
  const directory = mkdtempSync(join(tmpdir(), "mistok-dataset-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const files = {
    "world.json": '{"home": "uk", "pages": {"uk": 1}, "items": 0}',
    "pages.jsonl.gz": PAGE,
    "items.jsonl.gz": "",
    ...fileOverrides,
  };
  for (const [name, content] of Object.entries(files))
    if (content !== undefined)
      writeFileSync(join(directory, name), name.endsWith(".gz") ? gzipSync(content) : content);
  return directory;
}

test("a byte-order mark, Windows line ends and empty lines are ignored", () => {
  const directory = createDatasetDirectory({
    "pages.jsonl.gz": `\ufeff${PAGE}\r\n\r\n`,
    "match-cases.tsv": "\ufeffВежа\tБрама\r\n\r\n",
  });
  expect(loadDataset(directory).pages).toEqual([JSON.parse(PAGE)]);
  expect(readCases(directory, "match")).toEqual([["Вежа", "Брама"]]);
});

test.each([
  [{ "world.json": undefined }, "world.json: no such file"],
  [{ "world.json": '{"home": "pl"}' }, 'the home wiki "pl" has no pages'],
  [{ "pages.jsonl.gz": `${PAGE}\n{"wiki": ` }, "pages.jsonl.gz, line 2: not JSON"],
  [
    { "pages.jsonl.gz": '{"wiki": "uk", "title": "А", "links": "Б"}' },
    "line 1: links: Expected a list of strings",
  ],
  [{ "pages.jsonl.gz": "" }, "has 0 records, and world.json says 1"],
  [{ "items.jsonl.gz": '{"id": "42", "labels": {}}' }, "id: Expected an id such as Q42"],
])("an invalid dataset is rejected with a specific message: %j", (fileOverrides, message) => {
  expect(() => loadDataset(createDatasetDirectory(fileOverrides))).toThrow(message);
});

test("a case with the wrong column count is reported with its line number", () => {
  const directory = createDatasetDirectory({ "match-cases.tsv": "Вежа\tБрама\nВежа;Мур" });
  expect(() => readCases(directory, "match")).toThrow("line 2: expected page, a tab and red title");
});
