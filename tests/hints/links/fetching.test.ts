import { expect, test, vi } from "vitest";
import { buildLinkHints } from "../../../lib/hints/links/link-hints";
import { createLinkHintsStore } from "../../../lib/hints/links/link-hints-store";
import { getLinkModel } from "../../../lib/hints/links/link-model";
import { createSeededRandom } from "../../../lib/ml/logistic";
import { MAX_WIKITEXT_LENGTH } from "../../../lib/wikitext/limits";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import {
  applyAllHints,
  computeHints,
  createPage,
  createSandboxFinder,
  dataset,
  TITLE,
  wikiConfig,
  zeroThresholdModel,
} from "./fixtures";

const getHintTitles = (hints) => hints.map(({ senses }) => senses[0].title);

test("selects the sense that the counterpart links to", async () => {
  const counterpart = {
    pages: [
      createPage(TITLE, { item: "Q1", wikitext: "Текст." }),
      createPage("Меркурій (планета)", { item: "Q2" }),
      { wiki: "en", title: "Draft", item: "Q1", wikitext: "[[Mercury (planet)]]" },
      { wiki: "en", title: "Mercury (planet)", item: "Q2" },
    ],
  };
  const sandbox = createSandbox(defineDataset(dataset, counterpart));
  const [hint] = await computeHints("Це Меркурій.", { sandbox });
  expect(hint).toMatchObject({ senses: [{ title: "Меркурій (планета)" }, {}], isAmbiguous: false });
});

test("seeds the search for a new page with the articles that its text mentions", async () => {
  const text = "Львів має старий університет, ратушу й ринок.";
  const extraPages = [
    createPage("Львів", { wikitext: text }),
    createPage("Краків", {
      wikitext: "Краків має старий університет, ратушу й ринок. Його знає [[Київ|мати міст]].",
    }),
  ];
  const sandbox = createSandbox(defineDataset(dataset, { pages: extraPages }));
  expect(await applyAllHints("Це Львів, а це мати міст.", { sandbox, title: "Нова" })).toBe(
    "Це [[Львів]], а це [[Київ|мати міст]].",
  );
});

test("detects a link through a redirect when some links are unresolved", async () => {
  const links = Array.from({ length: 300 }, (_, i) => `[[Ціль ${i}]]`).join(" ");
  expect(getHintTitles(await computeHints(`Це Львів і Київ. ${links} [[Лемберг]]`))).toEqual(["Київ"]);
});

test("articles of live size stay within 30 requests and 2 MB", { timeout: 60_000 }, async () => {
  const random = createSeededRandom(1);
  const pickRandom = (values) => values[Math.floor(random() ** 3 * values.length)];
  const syllables = [..."бвгдклмнпрст"].flatMap((consonant) =>
    [..."аоуие"].map((vowel) => consonant + vowel),
  );
  const words = Array.from(
    { length: 4000 },
    () => `${pickRandom(syllables)}${pickRandom(syllables)}${pickRandom(syllables)}н`,
  );
  const titles = [...new Set(words)].map((word) => word[0].toUpperCase() + word.slice(1));
  const generateProse = (count) =>
    Array.from({ length: count }, () =>
      random() < 0.06 ? `[[${pickRandom(words)}]],` : pickRandom(words),
    ).join(" ");
  const sharedText = generateProse(9000);
  const articles = Array.from({ length: 60 }, (_, i) => ({
    ...createPage(`Стаття ${i}`, { wikitext: `${generateProse(300)} ${sharedText}`, categories: ["Великі"] }),
    links: [],
  }));
  const text = generateProse(20_000);
  const pages = [
    ...titles.map((title) => createPage(title)),
    ...articles,
    createPage(TITLE, { wikitext: text, categories: ["Великі"] }),
  ];
  const sandbox = createSandbox(defineDataset({ pages }), { countBytes: true });
  expect((await computeHints(text, { sandbox })).length).toBeGreaterThan(100);
  expect(sandbox.log.length).toBeLessThanOrEqual(30);
  const bytes = sandbox.log.reduce((sum, request) => sum + request.bytes, 0);
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThan(2_000_000);
});

test("omits existing titles that similar articles mention but never link", async () => {
  const commonWords = ["час", "робота", "місце", "частина", "початок", "життя"];
  const text = `Його робота, час і місце, частина й початок, життя у Львівському університеті.`;
  const similarArticles = Array.from({ length: 20 }, (_, i) =>
    createPage(`Учений ${i}`, {
      wikitext: `Учений мав ${commonWords.join(", ")} у [[Львівський університет|Львівському університеті]].`,
      categories: ["Учені"],
    }),
  );
  const pages = [
    ...similarArticles,
    ...commonWords.map((word) => createPage(word[0].toUpperCase() + word.slice(1))),
  ];
  const sandbox = createSandbox(
    defineDataset(dataset, {
      pages: [...pages, createPage(TITLE, { wikitext: text, categories: ["Учені"] })],
    }),
  );
  expect(getHintTitles(await computeHints(text, { sandbox, model: getLinkModel("uk") }))).toEqual([
    "Львівський університет",
  ]);
});

test("rejects text over MAX_WIKITEXT_LENGTH without a request", async () => {
  const sandbox = createSandbox(dataset);
  await expect(
    createSandboxFinder(sandbox).fetchLinkData("а".repeat(MAX_WIKITEXT_LENGTH + 1)),
  ).rejects.toMatchObject({
    kind: "too-large",
  });
  expect(sandbox.log).toEqual([]);
});

function startStore(sandbox, text) {
  const options = {
    api: createSandboxClient(sandbox),
    wikiConfig,
    title: TITLE,
    languages: [],
    model: zeroThresholdModel,
  };
  const hintsStore = createLinkHintsStore(options, new AbortController().signal);
  hintsStore.setText(text);
  hintsStore.loadSavedText(text);
  const waitForHints = (...titles) =>
    vi.waitFor(() => {
      expect(hintsStore.get().isLoading).toBe(false);
      expect(getHintTitles(hintsStore.get().hints).sort()).toEqual(titles);
    }, 4000);
  return { hintsStore, waitForHints };
}

test("reports a failed lookup and repeats it on retry", async () => {
  const sandbox = createSandbox(dataset);
  sandbox.addFault({ when: ({ params }) => params.titles === "Київ", times: 1, html: true });
  const { hintsStore, waitForHints } = startStore(sandbox, "Жив у Києві.");
  await waitForHints();
  expect(hintsStore.get().error).toMatchObject({ kind: "bad-response" });
  hintsStore.retryFetch();
  await waitForHints("Київ");
  expect(hintsStore.get().error).toBeUndefined();
});

test.each([TITLE, "Нова"])(
  "falls back to title queries for «%s» if action=parse returns an API error",
  async (title) => {
    const sandbox = createSandbox(dataset);
    sandbox.addFault({
      when: ({ params }) => params.action === "parse",
      error: { code: "permissiondenied" },
    });
    const finder = createSandboxFinder(sandbox, zeroThresholdModel, title);
    const text = "Учився у Львівському університеті, жив у Києві.";
    expect(await finder.fetchLinkData(text)).toMatchObject({ kind: "api-error" });
    const computeHintTitles = async (text) =>
      getHintTitles(await buildLinkHints(await finder.scoreText(text), zeroThresholdModel)).sort();
    expect(await computeHintTitles(text)).toEqual(["Київ", "Львівський університет"]);
    const extendedText = `${text} Читав Лесю Українку.`;
    await finder.fetchLinkData(extendedText);
    expect(await computeHintTitles(extendedText)).toContain("Леся Українка");
  },
);
