import { expect, test } from "vitest";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { createArticleLoader, findSingleBacklinkTitles } from "../../../scripts/train/links/examples";
import { createPage, wikiConfig, zeroThresholdModel } from "../../hints/links/fixtures";

test("a title that exists only through the article's own link is neither a candidate nor a label", async () => {
  const article = createPage("Стаття", {
    wikitext: "Це [[Київ]], [[Львів]] і [[Одеса]].",
    links: ["Київ", "Львів", "Одеса"],
  });
  const dataset = defineDataset({
    pages: [
      article,
      createPage("Друга стаття", { wikitext: "Це [[Київ]].", links: ["Київ"] }),
      createPage("Київ"),
      createPage("Львів"),
      createPage("Одеса", { wikitext: "Місто." }),
    ],
  });
  const sandbox = createSandbox(dataset);
  const context = { dataset, sandbox, wikiConfig, createUncachedClient: () => createSandboxClient(sandbox) };
  const loadArticle = createArticleLoader(context, zeroThresholdModel, {
    singleBacklinkTitles: findSingleBacklinkTitles(dataset),
  });
  const { scoredText, targets } = await (await loadArticle(article))(1);
  expect([...targets]).toEqual(["Київ", "Одеса"]);
  expect(scoredText.candidates.map(({ sense }) => sense.title).sort()).toEqual(["Київ", "Одеса"]);
});
