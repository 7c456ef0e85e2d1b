import { expect, test } from "vitest";
import { createBenchDataset } from "../../../scripts/bench/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

test("the benchmark dataset has the documented link counts and sizes", () => {
  const { dataset, pages } = createBenchDataset(1, 1);
  const sandbox = createSandbox(dataset);
  const [homeWiki, englishWiki] = [sandbox.getWiki("uk"), sandbox.getWiki("en")];
  const page = homeWiki.get(pages[0].title);
  const redLinks = page.links.filter(({ title }) => !homeWiki.get(title));
  expect([redLinks.length, page.links.length - redLinks.length]).toEqual([50, 200]);
  expect(Buffer.byteLength(page.text) / 50_000).toBeCloseTo(1, 1);

  const pool = englishWiki.get(sandbox.wikidata.getEntity(page.source.item).articles.en).links;
  expect(pool).toHaveLength(500);
  expect(pool.filter(({ title }) => englishWiki.getSourcePages("links", title).length > 1500)).toHaveLength(
    50,
  );
  const claimSets = new Set(
    pool.map(({ title }) => sandbox.wikidata.getEntity(englishWiki.get(title).source.item).claims),
  );
  const kilobytes = [...claimSets].map((claims) => JSON.stringify(claims).length / 1000);
  expect(Math.min(...kilobytes)).toBeGreaterThan(20);
  expect(Math.max(...kilobytes)).toBeGreaterThan(150);
});
