import { afterAll, beforeAll, expect, test } from "vitest";
import { FAMILY_FACTORIES, generateFamily } from "../../scripts/datasets/families/generate-family";
import { fetchItemDraft } from "../../scripts/eval/draft";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { startMediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const families = Object.keys(FAMILY_FACTORIES).map((kind) => ({ kind, ...generateFamily(kind, 1) }));

let wiki;
beforeAll(async () => {
  wiki = await startMediaWiki();
  const pages = families.flatMap(({ dataset }) =>
    dataset.pages.filter(({ title }) => title.startsWith("Шаблон:")),
  );
  await wiki.seed(defineDataset({ pages }));
}, 120_000);
afterAll(() => wiki?.stop());

test.each(families)(
  "a draft of generated $kind renders on real MediaWiki",
  async ({ dataset, members: [{ title, id }] }) => {
    const { text } = await fetchItemDraft(createSandboxClient(createSandbox(dataset)), title, id);
    const params = {
      action: "parse",
      text,
      title,
      prop: "text|templates",
      disablelimitreport: "1",
      format: "json",
      formatversion: "2",
    };
    const response = await fetch(`${wiki.url}/w/api.php`, {
      method: "POST",
      body: new URLSearchParams(params),
    });
    const { parse } = await response.json();
    expect(parse.text).toContain('class="infobox"');
    expect(parse.text).not.toMatch(/class="[^"]*\berror\b|\{\{|\}\}|\[\[|\]\]|&lt;ref|''/);
    expect(parse.templates.filter(({ exists }) => !exists)).toEqual([]);
  },
);
