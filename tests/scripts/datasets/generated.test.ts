import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { BUILT_IN_NAMES } from "../../../scripts/datasets/generated/built-in-names";
import { DATASET_KINDS, generateDataset } from "../../../scripts/datasets/generated/generate-dataset";
import { loadNameSource } from "../../../scripts/datasets/generated/load-name-source";
import { writeDataset } from "../../../scripts/datasets/generated/write-dataset";
import { createEvaluationContext, readCases } from "../../../scripts/datasets/harness";
import { matchCases } from "../../../scripts/eval/match";

function createTemporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "mistok-generated-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

const computeMean = (values, getValue) =>
  values.reduce((sum, value) => sum + Number(getValue(value)), 0) / values.length;

describe.each(DATASET_KINDS)("%s", (kind) => {
  test("the seed determines the result", () => {
    const serializeDataset = (seed) => JSON.stringify(generateDataset(kind, { seed, caseCount: 10 }));
    expect(serializeDataset(1)).toBe(serializeDataset(1));
    expect(serializeDataset(1)).not.toBe(serializeDataset(2));
  });

  test("each case is a red link whose stratum agrees with the counterpart's links", () => {
    const { dataset, cases } = generateDataset(kind, { caseCount: 40 });
    const findPage = (wiki, field, value) =>
      dataset.pages.find((page) => page.wiki === wiki && page[field] === value);
    for (const { page, redTitle, answer, stratum } of cases) {
      const homePage = findPage("uk", "title", page);
      const counterpart = findPage("en", "item", homePage.item);
      expect(homePage.links).toContain(redTitle);
      expect(findPage("uk", "title", redTitle)).toBeUndefined();
      expect(dataset.items.some(({ id }) => id === answer)).toBe(answer !== "");
      if (stratum === "same-title") continue;
      expect(stratum === "no-counterpart").toBe(!counterpart);
      expect(stratum === "listed").toBe(
        counterpart?.links.includes(findPage("en", "item", answer)?.title) ?? false,
      );
    }
    expect(computeMean(cases, ({ answer }) => Boolean(findPage("uk", "item", answer)))).toBeLessThan(0.2);
    expect(Math.abs(computeMean(cases, ({ answer }) => !answer) - 0.2)).toBeLessThan(0.15);
  });

  test("`eval match` runs on the written files", async () => {
    const directory = createTemporaryDirectory();
    const generatedDataset = generateDataset(kind, { caseCount: 10 });
    writeDataset(generatedDataset, directory);
    const { rows } = await matchCases(createEvaluationContext(directory), readCases(directory, "match"), {
      writeRows() {},
      logProgress() {},
    });
    expect(rows.some(([, , item]) => generatedDataset.cases.some(({ answer }) => answer === item))).toBe(
      true,
    );
    expect(() => writeDataset(generatedDataset, directory)).toThrow("is not empty");
  });
});

test("answers do not differ from their homonyms in id, description or link count", () => {
  const { dataset, cases } = generateDataset("footballers");
  const answerIds = new Set(cases.map(({ answer }) => answer));
  const answerItems = dataset.items.filter(({ id }) => answerIds.has(id));
  const answerLabels = new Set(answerItems.map(({ labels }) => labels.en));
  const homonyms = dataset.items.filter(
    ({ id, labels, instanceOf }) =>
      !answerIds.has(id) && answerLabels.has(labels.en) && instanceOf[0] === "Q5",
  );
  const linkCounts = new Map(
    dataset.pages.filter(({ wiki }) => wiki === "en").map(({ item, links }) => [item, links.length]),
  );
  expect(homonyms.length).toBeGreaterThan(2 * answerItems.length);
  for (const getValue of [
    ({ id }) => id.slice(1),
    ({ descriptions }) => "en" in descriptions,
    ({ id }) => linkCounts.get(id) ?? 0,
  ])
    expect(Math.abs(computeMean(answerItems, getValue) / computeMean(homonyms, getValue) - 1)).toBeLessThan(
      0.15,
    );
});

test("an invalid or unreachable caseCount is an error", () => {
  expect(() => generateDataset("films", { caseCount: 0 })).toThrow("caseCount must be an integer");
  expect(() => generateDataset("species", { caseCount: 2000 })).toThrow("the names yield only");
});

test("the splits partition the names that are not excluded", () => {
  const directory = createTemporaryDirectory();
  const places = BUILT_IN_NAMES.places.PL;
  writeFileSync(
    join(directory, "name-pairs.tsv"),
    `uk\ten\tkind\n${places.map(({ uk, en }) => `${uk}\t${en}\tplace:PL\n`).join("")}`,
  );
  for (const fileName of ["name-pairs-extra", "species-names", "dictionary-wiktionary"])
    writeFileSync(join(directory, `${fileName}.tsv.gz`), gzipSync(""));
  const [trainNames, heldOutNames] = ["train", "held-out"].map((split) =>
    loadNameSource(directory, split, [`${places[0].uk} (село)`]).places.PL.map(({ en }) => en),
  );
  expect(heldOutNames.length).toBeGreaterThan(0);
  expect(trainNames.length).toBeGreaterThan(heldOutNames.length);
  expect([...trainNames, ...heldOutNames].sort()).toEqual(
    places
      .slice(1)
      .map(({ en }) => en)
      .sort(),
  );
});
