import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { findInterlanguageTemplates } from "../../lib/wikitext/interlanguage";
import { scanWikitext } from "../../lib/wikitext/scan";
import {
  getDataDirectory,
  getDatasetDirectory,
  hasDataDirectory,
} from "../../scripts/datasets/data-directory";
import { loadDataset } from "../../scripts/datasets/dataset-files";
import { evaluateRendering } from "../../scripts/eval/rendering";
import { evaluateRewrite } from "../../scripts/eval/rewrite";

describe.skipIf(!hasDataDirectory())("real Ukrainian articles", { timeout: 180_000 }, () => {
  const loadArticles = () => loadDataset(getDatasetDirectory("uk-articles"));

  test("most links are converted and none is damaged", () => {
    const { links, converted, damaged } = evaluateRewrite(loadArticles(), () => {});
    expect(damaged).toBe(0);
    expect(converted / links).toBeGreaterThan(0.95);
  });

  test("real MediaWiki renders 50 of them identically, except for one language marker per link", async () => {
    const differences = [];
    const { pages, converted, rendered } = await evaluateRendering(loadArticles(), 50, (line) =>
      differences.push(line),
    );
    expect({ pages, rendered, differences }).toEqual({ pages: 50, rendered: converted, differences: [] });
  });

  test("all 70 uses of the template parse to their expected targets", () => {
    const lines = readFileSync(getDataDirectory("data/np-template-uses.jsonl"), "utf8").trim().split("\n");
    expect(lines).toHaveLength(70);
    for (const templateUse of lines.map((line) => JSON.parse(line))) {
      expect(findInterlanguageTemplates(scanWikitext(templateUse.raw, getWikiConfig("uk")))).toMatchObject([
        {
          title: templateUse.uk_title,
          text: templateUse.display,
          language: templateUse.lang,
          foreignTitle: templateUse.foreign_title,
        },
      ]);
    }
  });
});
