import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { convertAllLinks } from "../../scripts/eval/rewrite-checks/convert-all";
import { compareRendering, seedStubTemplates } from "../../scripts/eval/rewrite-checks/rendering";
import { startMediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { articleArbitrary } from "../wikitext/arbitrary";

test("real MediaWiki renders converted links identically, and a damaged link differently", async () => {
  const wiki = await startMediaWiki();
  onTestFinished(wiki.stop);
  const text = fc.sample(articleArbitrary, { seed: 1, numRuns: 150 }).join("\n\n");
  const conversion = convertAllLinks(text, getWikiConfig("uk"));
  await seedStubTemplates(wiki, [conversion]);
  const { markerCount, difference } = await compareRendering(wiki, conversion);
  expect(difference).toBeUndefined();
  expect(markerCount).toBeGreaterThan(200);

  const damagedConversion = {
    ...convertAllLinks("[[Вежа]]ми", getWikiConfig("uk")),
    after: "{{нп|Вежа||en|Tower}}ми",
  };
  expect((await compareRendering(wiki, damagedConversion)).difference).toBeDefined();
}, 90_000);
