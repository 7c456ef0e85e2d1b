import { buildTextEdit } from "../../../lib/editors/text-edit";
import { createLinkFinder } from "../../../lib/hints/links/link-finder";
import { buildLinkHints } from "../../../lib/hints/links/link-hints";
import { getLinkModel } from "../../../lib/hints/links/link-model";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import { applyReplacements } from "../../../lib/wikitext/spans";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

export const wikiConfig = getWikiConfig("uk");
export const TITLE = "Чернетка";

/** Accepts every candidate, so that rule tests do not depend on the detector's weights. */
export const zeroThresholdModel = {
  ...getLinkModel("uk"),
  thresholds: { unlinked: 0, linked: 0, linkedCoverage: 1 },
};

export const createPage = (title, overrides = {}) => ({ wiki: "uk", title, wikitext: "", ...overrides });

export const dataset = defineDataset({
  pages: [
    ...[
      "Київ",
      "Львів",
      "Львівський університет",
      "Університет",
      "Теорія відносності",
      "Леся Українка",
      "Сірий замок",
      "Кобзар",
      "Кам'янець-Подільський",
      "Ґанок",
      "Петро I",
      "Мир",
      "Україна",
      "Польща",
      "1998",
      "XX століття",
      "Січень",
      "Меркурій (планета)",
      "Меркурій (міфологія)",
      "Сонце",
      "Бог",
      "Java",
      "Перенаправлення",
    ].map((title) => createPage(title)),
    createPage("Лемберг", { redirect: "Львів" }),
    createPage("Нарис", { redirect: TITLE }),
    createPage("Поділ", { redirect: "Київ#Поділ" }),
    createPage("Меркурій (значення)", { redirect: "Меркурій" }),
    createPage("Меркурій", {
      disambiguation: true,
      wikitext: `* [[Меркурій (міфологія)|Меркурій]] — римський [[бог]] торгівлі.
* [[Меркурій (планета)|Меркурій]] — найближча до [[Сонце|Сонця]] планета.
* [[Меркурій (корабель)]] — бриг.`,
    }),
    createPage(TITLE, { wikitext: "Текст." }),
  ],
});

export function createSandboxFinder(sandbox, model = zeroThresholdModel, title = TITLE) {
  return createLinkFinder({ api: createSandboxClient(sandbox), wikiConfig, title, languages: ["en"], model });
}

export async function computeHints(
  text,
  { sandbox = createSandbox(dataset), model = zeroThresholdModel, title = TITLE } = {},
) {
  const finder = createSandboxFinder(sandbox, model, title);
  const error = await finder.fetchLinkData(text);
  if (error) throw error;
  return buildLinkHints(await finder.scoreText(text), model);
}

export function applyHints(text, hints) {
  const edits = hints.map(({ start, end, senses: [{ title, sectionRedirect }] }) =>
    buildTextEdit(text, { kind: "link", start, end, target: sectionRedirect ?? title }, wikiConfig),
  );
  return applyReplacements(text, edits);
}

/** Returns `text` after accepting every hint. */
export async function applyAllHints(text, options) {
  return applyHints(text, await computeHints(text, options));
}
