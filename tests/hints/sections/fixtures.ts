import { runToCompletion } from "../../../lib/base/yielding";
import { filterMissingSections } from "../../../lib/hints/sections/filter-hints";
import { loadHeadingGlossary } from "../../../lib/hints/sections/heading-glossary";
import { parseSectionLayout } from "../../../lib/hints/sections/insertion-point";
import { recommendSections } from "../../../lib/hints/sections/recommend";
import { loadSectionModel } from "../../../lib/hints/sections/section-model";
import { fetchArticleSample } from "../../../lib/similar-articles/sample";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import { scanWikitext } from "../../../lib/wikitext/scan";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

export const wikiConfig = getWikiConfig("uk");
export const glossary = await loadHeadingGlossary(wikiConfig);

export const parseLayout = (text) =>
  runToCompletion(parseSectionLayout(scanWikitext(text, wikiConfig), glossary));

/** A heading that starts with `=` is a subsection. */
export function createArticle(title, lead, headings, categories, wiki = "uk") {
  const sections = headings.map((name) =>
    name.startsWith("=") ? `=== ${name.slice(1)} ===\nТекст.` : `== ${name} ==\nТекст.`,
  );
  const links = categories.map((name) => `[[Category:${name}]]`).join("\n");
  return { wiki, title, wikitext: [lead, ...sections, links].join("\n\n") };
}

export const createArray = (count, createValue) => Array.from({ length: count }, (_, i) => createValue(i));

export const createPoetArticle = (title, headings, categories = ["Поети"]) =>
  createArticle(title, `'''${title}''' — український поет.`, headings, categories);

export function createFixture(pages, items = []) {
  const sandbox = createSandbox(defineDataset({ pages, items }));
  return { sandbox, api: createSandboxClient(sandbox) };
}

export async function computeRecommendation(pages, title, draft = "") {
  const sample = await fetchArticleSample(createFixture(pages).api, wikiConfig, { title, draft });
  return recommendSections(sample, glossary, await loadSectionModel());
}

export const getMissingHeadings = (text, hints) =>
  filterMissingSections(parseLayout(text), hints).map(({ heading }) => heading);
