import fc from "fast-check";
import { expect, test } from "vitest";
import { buildLinkHints } from "../../../lib/hints/links/link-hints";
import { remapHintOffsets } from "../../../lib/hints/links/remap-hints";
import { extractPlainText, getAnchorText } from "../../../lib/wikitext/plain-text";
import { getRegionKindsAt, scanWikitext } from "../../../lib/wikitext/scan";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { applyHints, createSandboxFinder, dataset, wikiConfig, zeroThresholdModel } from "./fixtures";

const PHRASES = [
  "Київ",
  "Києві",
  "Львова",
  "Львівському університеті",
  "миром",
  "Петра&nbsp;I",
  "[[Меркурій]]",
];
const MARKUP = `{{Т|а= }} [[Сонце]] [[Бог| ]] <ref> </ref> <!-- --> '' ''' « » " <br> <nowiki> </nowiki> | || , . - ом =`;
const LINE_PREFIXES = [
  "\n",
  "\n\n",
  "\n* ",
  "\n== Розділ ==\n",
  "\n{|\n|",
  "\n|}\n",
  "[[Файл:А.jpg|міні|Вид на ",
];

const phrases = fc.constantFrom(...PHRASES.flatMap((phrase) => [phrase, ` ${phrase} `]));
const texts = fc
  .array(fc.oneof(phrases, fc.constantFrom(" ", ...MARKUP.split(" "), ...LINE_PREFIXES)), {
    minLength: 3,
    maxLength: 14,
  })
  .map((parts) => `Так ${parts.join("")}`);

const finder = createSandboxFinder(createSandbox(dataset));
await finder.fetchLinkData(PHRASES.join(", "));
const scoreHints = async (text) => buildLinkHints(await finder.scoreText(text), zeroThresholdModel);

test("an accepted hint adds one link, keeps the visible text and changes nothing else", async () => {
  let acceptedCount = 0;
  const property = fc.asyncProperty(texts, async (text) => {
    const originalPage = scanWikitext(text, wikiConfig);
    for (const hint of await scoreHints(text)) {
      acceptedCount++;
      const changedText = applyHints(text, [hint]);
      expect(changedText.startsWith(text.slice(0, hint.start))).toBe(true);
      expect(changedText.endsWith(text.slice(hint.end))).toBe(true);
      const changedPage = scanWikitext(changedText, wikiConfig);
      expect(extractPlainText(changedPage)).toBe(extractPlainText(originalPage));
      const link = changedPage.links.find(({ start }) => start === hint.start);
      expect(link?.title).toBe(hint.senses[0].title);
      expect(getAnchorText(changedPage, link)).toBe(hint.label);
      expect(changedPage.links).toHaveLength(originalPage.links.length + (hint.disambiguationTitle ? 0 : 1));
      expect(
        getRegionKindsAt(changedPage, hint.start).filter((kind) => kind !== "table" && kind !== "file"),
      ).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 1000 });
  expect(acceptedCount).toBeGreaterThan(500);
});

test("hints never overlap, and remapped offsets cover the same text", async () => {
  const property = fc.asyncProperty(texts, async (text) => {
    const hints = await scoreHints(text);
    const sortedHints = hints.toSorted((a, b) => a.start - b.start);
    expect(sortedHints.every((hint, i) => i === 0 || hint.start >= sortedHints[i - 1].end)).toBe(true);
    const changedText = applyHints(text, hints.slice(0, 1));
    const hintTexts = hints.slice(1).map(({ start, end }) => text.slice(start, end));
    if (hints.length > 0)
      for (const { start, end } of remapHintOffsets(hints, text, changedText))
        expect(hintTexts).toContain(changedText.slice(start, end));
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});
