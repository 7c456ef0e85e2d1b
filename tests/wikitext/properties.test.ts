import fc from "fast-check";
import { expect, test } from "vitest";
import { normalizeTitle } from "../../lib/wiki/titles";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { decodeEntities } from "../../lib/wikitext/entities";
import { escapeText, escapeValue } from "../../lib/wikitext/escape";
import { formatLink } from "../../lib/wikitext/format-link";
import { parseLinkTarget } from "../../lib/wikitext/link-target";
import { extractPlainText } from "../../lib/wikitext/plain-text";
import { findProseRanges } from "../../lib/wikitext/prose";
import { getRegionKindsAt, scanWikitext } from "../../lib/wikitext/scan";
import { articleArbitrary, markupArbitrary } from "./arbitrary";

const wikiConfig = getWikiConfig("uk");
const scanText = (text) => scanWikitext(text, wikiConfig);
const assertProperty = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 500 });
const textArbitrary = fc.oneof(markupArbitrary, articleArbitrary);

test("every span covers the markup that it describes", () => {
  assertProperty(textArbitrary, (text) => {
    const { links, templates, headings, tags } = scanText(text);
    for (const { start, end, target, label, trail } of links)
      expect(text.slice(start, end + trail.length)).toBe(
        `[[${target}${label === undefined ? "" : `|${label}`}]]${trail}`,
      );
    for (const { start, end, parameters } of templates) {
      expect(text.slice(start, end)).toMatch(/^\{\{.*\}\}$/s);
      for (const parameter of parameters)
        expect(text.slice(parameter.start - 1, parameter.end)).toMatch(/^\|/);
    }
    for (const { start, end } of headings) expect(text.slice(start, end)).toContain("=");
    for (const { start, end, name } of tags)
      expect(text.slice(start, end)).toMatch(new RegExp(`^<${name}.*>$`, "s"));
  });
});

test("links, templates and tags nest and never cross", () => {
  assertProperty(textArbitrary, (text) => {
    const { links, templates, tags } = scanText(text);
    const spans = [...links, ...templates, ...tags];
    expect(
      spans.filter((a) => spans.some((b) => a.start < b.start && b.start < a.end && a.end < b.end)),
    ).toEqual([]);
  });
});

test("text before a page only shifts its offsets", () => {
  const lead = "Вступ.\n";
  assertProperty(textArbitrary, (text) => {
    const shiftedLinks = scanText(lead + text).links.map(({ start, title }) => [start - lead.length, title]);
    expect(shiftedLinks).toEqual(scanText(text).links.map(({ start, title }) => [start, title]));
  });
});

test("the content of a comment or nowiki is not scanned", () => {
  assertProperty(textArbitrary, (text) => {
    const page = scanText(
      `<!--${text.replaceAll("-->", "")} --><nowiki>${text.replaceAll("</nowiki>", "")} </nowiki>`,
    );
    expect([...page.links, ...page.templates, ...page.headings]).toEqual([]);
  });
});

test("prose ranges contain no markup and overlap no region", () => {
  assertProperty(textArbitrary, (text) => {
    const page = scanText(text);
    for (const { start, end } of findProseRanges(page)) {
      expect(text.slice(start, end)).not.toMatch(/[[\]{}|<>]|''/);
      expect([...getRegionKindsAt(page, start), ...getRegionKindsAt(page, end - 1)]).toEqual([]);
    }
  });
});

test("the fast path of parseLinkTarget agrees with normalizeTitle", () => {
  const characterArbitrary = fc.constantFrom(..."aZвЇґё1 '(),.—-_");
  assertProperty(fc.string({ unit: characterArbitrary }), (rawTarget) => {
    expect(parseLinkTarget(rawTarget, wikiConfig)?.title ?? "").toBe(normalizeTitle(rawTarget));
  });
});

test("escaped text round-trips in prose and as one template argument", () => {
  assertProperty(markupArbitrary, (text) => {
    const expectedText = text.replace(/\s+/g, " ").trim();
    expect(extractPlainText(scanText(escapeText(text)))).toBe(expectedText);
    const [{ parameters }, ...otherTemplates] = scanText(`{{a|${escapeValue(text)}}}`).templates;
    expect([otherTemplates, parameters.map(({ name, value }) => [name, decodeEntities(value)])]).toEqual([
      [],
      [["1", expectedText]],
    ]);
  });
});

test.each([
  ["~~~~", "&#126;&#126;~~"],
  ["__NOTOC__", "&#95;_NOTOC&#95;_"],
  ["https://example.org", "https&#58;//example.org"],
  ["Кам'янець, 5 & 6", "Кам'янець, 5 & 6"],
])("%s is escaped as %s", (text, expectedWikitext) => {
  expect(escapeText(text)).toBe(expectedWikitext);
});

test("formatLink returns a visible link and rejects a title with markup", () => {
  expect(formatLink("Вежа", "вежа")).toBe("[[вежа]]");
  expect(formatLink("Вежа", "a]]b")).toBe("[[Вежа|a&#93;&#93;b]]");
  expect(formatLink("Категорія:Вежі")).toBe("[[:Категорія:Вежі]]");
  expect(() => formatLink("Вежа]]{{x}}")).toThrow();
});
