import { describe, expect, it, vi } from "vitest";
import { parseSection } from "../../lib/editors/editor";
import { extractAdjacentText, mergeSectionIntoArticle } from "../../lib/editors/merged-article";
import { createSourceSnapshot } from "../../lib/editors/source-snapshot";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { applyReplacements } from "../../lib/wikitext/spans";

const wikiConfig = getWikiConfig("uk");
const SAVED_TEXT = "Вступ\n<!--\n== Ні ==\n-->\n== А ==\nа\n=== Б ===\nб\n== В ==\nв";

async function createEditorFixture(section, text) {
  const source = {
    text,
    getText: () => source.text,
    selectRange: vi.fn(),
    replaceRange(replacement) {
      source.text = applyReplacements(source.text, [replacement]);
    },
  };
  const snapshot = await createSourceSnapshot(source, wikiConfig);
  return {
    source,
    snapshot,
    article: mergeSectionIntoArticle(snapshot, extractAdjacentText(SAVED_TEXT, section, wikiConfig)),
  };
}

describe("editing one section", () => {
  it.each([
    [0, "X\n\n== А ==\nа\n=== Б ===\nб\n== В ==\nв"],
    [1, "Вступ\n<!--\n== Ні ==\n-->\nX\n\n== В ==\nв"],
    [2, "Вступ\n<!--\n== Ні ==\n-->\n== А ==\nа\nX\n\n== В ==\nв"],
    [3, "Вступ\n<!--\n== Ні ==\n-->\n== А ==\nа\n=== Б ===\nб\nX"],
    [9, `${SAVED_TEXT}\n\nX`],
    ["new", `${SAVED_TEXT}\n\nX`],
  ])("merges section %s into the saved text", async (section, expected) => {
    expect((await createEditorFixture(section, "X")).article.text).toBe(expected);
  });

  it("accepts a heading at the end offset of the section", async () => {
    const { source, article } = await createEditorFixture(1, "== А ==\nа");
    const offset = article.text.indexOf("== В ==");
    expect(article.applyChange({ kind: "heading", offset, heading: "Г", level: 2 })).toBe("applied");
    expect(source.text).toBe("== А ==\nа\n\n== Г ==\n");
  });

  it("changes nothing outside the section", async () => {
    const { source, article } = await createEditorFixture(1, "== А ==\nа");
    expect(article.applyChange({ kind: "link", start: 0, end: 5, target: "Вступ" })).toBe("out-of-range");
    expect(
      article.applyChange({ kind: "heading", offset: article.text.length, heading: "Г", level: 2 }),
    ).toBe("out-of-range");
    expect(source.text).toBe("== А ==\nа");
  });

  it("changes nothing if the snapshot is stale", async () => {
    const { source, article } = await createEditorFixture(0, "Луцьк");
    source.text = "У Луцьк";
    expect(article.applyChange({ kind: "link", start: 0, end: 5, target: "Луцьк" })).toBe("stale");
    expect(source.text).toBe("У Луцьк");
  });
});

it("fills an editor only while it is empty", async () => {
  const { source, snapshot } = await createEditorFixture(0, "\n");
  expect([snapshot.fillEmptyEditor("Перший"), snapshot.fillEmptyEditor("Другий"), source.text]).toEqual([
    true,
    false,
    "Перший",
  ]);
});

it("parses section numbers, and returns undefined for the whole page", () => {
  const sections = ["", "all", null, undefined].map(parseSection);
  expect(sections).toEqual([undefined, undefined, undefined, undefined]);
  expect(["0", 2, "new"].map(parseSection)).toEqual([0, 2, "new"]);
});
