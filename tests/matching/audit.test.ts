import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { buildCasesFile } from "../../lib/settings/cases-file";
import { auditCases, parseCasesFile } from "../../scripts/audit/audit-cases";
import { auditWiki } from "../../scripts/audit/audit-wiki";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { createArticle } from "./fixtures";

const unmatchableTemplate = "{{нп|Загадка||en|Unguessable}}";
const dataset = defineDataset({
  pages: [
    {
      wiki: "uk",
      title: "Школа",
      item: "Q1",
      wikitext: `{{нп|Гуґо Штайнгауз||en|Hugo Steinhaus}}, ${unmatchableTemplate}, {{нп|Ніщо||en|No such page}}`,
    },
    { wiki: "uk", title: "Інша", wikitext: unmatchableTemplate },
    createArticle("School", "Q1", { links: ["Hugo Steinhaus"] }),
    createArticle("Hugo Steinhaus", "Q2"),
    createArticle("Unguessable", "Q3"),
  ],
  items: ["Q1", "Q2", "Q3"].map((id) => ({ id, labels: {} })),
});

test("template targets are the answers, hidden on the page and on other pages, and nothing is written", async () => {
  const sandbox = createSandbox(dataset);
  const result = await auditWiki(createSandboxClient(sandbox), 10, () => {});
  expect(result).toMatchObject({
    cases: 3,
    skipped: [],
    pointed: { precision: 1, recall: 0.333 },
    wrongClaims: [],
  });
  expect(
    sandbox.log.filter(({ params }) => !/^(query|wbgetentities|wbsearchentities)$/.test(params.action)),
  ).toEqual([]);
});

test("a page whose request fails is skipped, not counted as a miss", async () => {
  const sandbox = createSandbox(dataset);
  sandbox.addFault({ when: ({ params }) => params.titles === "Школа", html: true });
  expect(await auditWiki(createSandboxClient(sandbox), 10, () => {})).toMatchObject({
    cases: 1,
    skipped: ["Школа"],
  });
});

test("a URL that is not a Wikipedia is rejected in one line", () => {
  const { status, stderr } = spawnSync("npx", ["tsx", "scripts/audit.ts", "--wiki", "nonsense"], {
    encoding: "utf8",
  });
  expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
});

const auditExport = (acceptedMatches, rejections, wiki = "uk") =>
  auditCases(
    createSandboxClient(createSandbox(dataset)),
    parseCasesFile(JSON.stringify(buildCasesFile(wiki, acceptedMatches, rejections))),
    () => {},
  );

test("accepted matches are the answers, and a title that has become an article is not scored", async () => {
  const acceptedMatches = [
    { page: "Школа", title: "Гуґо Штайнгауз", item: "Q2" },
    { page: "Школа", title: "Загадка", item: "Q3" },
    { page: "Школа", title: "Інша", item: "Q3" },
  ];
  expect(await auditExport(acceptedMatches, [])).toMatchObject({
    cases: 2,
    unscoredCases: 1,
    pointed: { precision: 1, recall: 0.5 },
  });
});

test.each([
  ["Q2", 1],
  ["Q3", 0],
])("a rejection of %s gives %i false positives when Q2 is claimed", async (target, wrongClaimCount) => {
  const rejections = [
    { kind: "match", scope: "Гуґо Штайнгауз", target, label: "" },
    { kind: "section", scope: "Школа", target: "Історія", label: "" },
  ];
  const report = await auditExport([], rejections);
  expect([report.cases, report.wrongClaims.length]).toEqual([1, wrongClaimCount]);
});

test("a cases file of another wiki or of another format is rejected", async () => {
  await expect(auditExport([], [], "pl")).rejects.toThrow('from the wiki "pl"');
  expect(() => parseCasesFile("{")).toThrow("not a Mistok cases file");
  const invalidFile = buildCasesFile("uk", [{ page: "Школа", title: "А|Б", item: "Q2" }], []);
  expect(() => parseCasesFile(JSON.stringify(invalidFile))).toThrow("accepted.0.title");
});
