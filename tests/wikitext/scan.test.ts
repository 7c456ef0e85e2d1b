import { describe, expect, test } from "vitest";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { findInterlanguageTemplates } from "../../lib/wikitext/interlanguage";
import { extractPlainText, getAnchorText } from "../../lib/wikitext/plain-text";
import { findProseRanges } from "../../lib/wikitext/prose";
import { getCategoryNames, getRegionKindsAt, scanWikitext } from "../../lib/wikitext/scan";

const scanText = (text) => scanWikitext(text, getWikiConfig("uk"));

describe("links", () => {
  test.each([
    ["[[вежа]]ми»,", { kind: "article", title: "Вежа", target: "вежа", trail: "ми»" }],
    ["[[ Сіра_вежа #Дах|дах]]", { title: "Сіра вежа", fragment: "Дах", label: "дах" }],
    ["[[Сіра&nbsp;вежа]]", { title: "Сіра вежа" }],
    ["[[%D0%92ежа]]", { title: "Вежа" }],
    ["[[Ве<!-- x -->жа]]", { title: "Вежа" }],
    ["[[Вежа|a|b]]", { label: "a|b" }],
    ["[[Вежа|[1]]]", { label: "[1]" }],
    ["[[CSI: Маямі]]", { kind: "article", title: "CSI: Маямі" }],
    ["[[Зображення:a.jpg|міні]]ом", { kind: "file", title: "A.jpg", trail: "" }],
    ["[[Файл:{{{фото}}}|міні]]", { kind: "file" }],
    ["[[:Категорія:Вежі]]", { kind: "page" }],
    ["[[re:Lumen]]", { kind: "article", title: "Re:Lumen" }],
    ["[[arXiv:1234.5678]]", { kind: "interwiki" }],
    ["[[incubator:Wp/rue]]", { kind: "interwiki" }],
    ["[[Cs : Věž]]", { kind: "language" }],
    ["[[zh-min-nan:Thah]]", { kind: "language" }],
    ["[[_:es:Torre]]", { kind: "interwiki" }],
    ["[[en:Tower]]", { kind: "language" }],
    ["[[:en:Tower]]", { kind: "interwiki" }],
    ["[[wikt:вежа]]", { kind: "interwiki" }],
  ])("%s", (text, link) => {
    expect(scanText(text).links).toMatchObject([link]);
  });

  test.each([
    "<!-- [[Вежа]]",
    "<NOWIKI>[[Вежа]]</nowiki >",
    '<syntaxhighlight lang="sh">[[ -f a ]]</syntaxhighlight>',
    "<includeonly>[[Вежа]]",
    "[[[Вежа]]]",
    "[[Ве\nжа]]",
    "[[Ве<nowiki/>жа]]",
    "[[::es:Torre]]",
    "[[ftp://example.org]]",
    "[[mailto:a@example.org]]",
    "[[: :Вежа]]",
    "[[{{PAGENAME}}]]",
    "[[https://example.org]]",
  ])("%j contains no link", (text) => {
    expect(scanText(text).links).toEqual([]);
  });

  test.each([
    ["<nowiki> [[X]]", []],
    ["{{a|<ref>[[X]]</ref>}}", ["ref", "template"]],
    ["{{a|[[X]]", []],
    ["[[Файл:a.jpg|міні|над [[X]]]]", ["file"]],
    ["<gallery>\na.jpg|[[X]]\n</gallery>", ["gallery"]],
    ["<!-- -->== [[X]] == <!-- -->\r\n", ["heading"]],
    ["== [[X]] == далі", []],
    ["{|\n|\n{|\n| a\n|}\n| [[X]]\n|}", ["table"]],
    ["{|\n| {{a\n|}}\n|}\n[[X]]", []],
    ["[https://example.org про [[X]] тут]", ["external"]],
    ["<blockquote>[[X]]</blockquote>", ["quote"]],
    ["[[Y|про [[X]]]]", ["brackets"]],
  ])("in %j the link's context is %j", (text, expectedKinds) => {
    const page = scanText(text);
    expect(getRegionKindsAt(page, page.links.find(({ title }) => title === "X").start)).toEqual(
      expectedKinds,
    );
  });

  test("anchor text includes the trail, but no markup or quotation mark", () => {
    const page = scanText("«[[Сірий замок|''Сірим'' замк]]ом»");
    expect(getAnchorText(page, page.links[0])).toBe("Сірим замком");
  });
});

test("a template's pipes and equals signs are those at its own depth", () => {
  const { templates } = scanText(
    "{{ шаблон:книга <!-- | -->|a| назва = [[b|c=d]] |{{e|f=g}}|{{{h|i}}}<ref>|</ref>}}",
  );
  expect(templates.map(({ name }) => name)).toEqual(["Книга", "E"]);
  expect(templates[0].parameters.map(({ name, value }) => [name, value])).toEqual([
    ["1", "a"],
    ["назва", "[[b|c=d]]"],
    ["2", "{{e|f=g}}"],
    ["3", "{{{h|i}}}<ref>|</ref>"],
  ]);
});

test("headings have a level and a title", () => {
  const { headings } = scanText("==А==\n=== Б ==\n<pre>\n== В ==\n</pre>\n{{a|\n== Г<ref>x</ref> ==\n}}");
  expect(headings.map(({ level, title, isNested }) => [level, title, isNested])).toEqual([
    [2, "А", false],
    [2, "= Б", false],
    [2, "Г", true],
  ]);
});

test("categories are read under every name of the namespace", () => {
  expect(getCategoryNames(scanText("[[Категорія:вежі|В]] [[category:Замки]] [[:Категорія:Міста]]"))).toEqual([
    "Вежі",
    "Замки",
  ]);
});

test.each([
  ["{{нп|Вежа}}", { title: "Вежа", text: "", language: "en", foreignTitle: "Вежа" }],
  ["{{Не_перекладено|Вежа|вежі|cz|Věž}}", { text: "вежі", language: "cs", foreignTitle: "Věž" }],
  ["{{iw|є=Turm|мова=de|треба=Вежа|Замок}}", { title: "Вежа", language: "de", foreignTitle: "Turm" }],
  ["{{Нп| Вежа ||d|q12 <!-- ? -->}}", { title: "Вежа", item: "Q12" }],
])("parses the target of %s", (text, call) => {
  expect(findInterlanguageTemplates(scanText(text))).toMatchObject([call]);
});

test("extractPlainText returns the visible text", () => {
  const text = [
    "{{Картка|a=b}}'''Вежа'''&nbsp;— [[споруда|споруд]]а<ref>x</ref> {{нп|Замок|замку|en|Castle}}[[Файл:a.jpg|міні|y]].",
    "== Опис ==",
    "* [https://example.org Сайт], <nowiki>[[не посилання]]</nowiki>",
    "[[Зірочка|*]]",
    '{|\n| style="a" | 1 || [[b|2]]\n|}',
  ].join("\n");
  expect(extractPlainText(scanText(text)).replace(/ +/g, " ").trim()).toBe(
    "Вежа\u00a0— споруда замку.\nОпис\nСайт, [[не посилання]]\n*\n\n 1 2",
  );
});

test("prose ranges exclude markup, other regions and closing sections", () => {
  const text =
    "Один [[a]]ом два {{b|c}} ''три''\n== Г ==\n* чотири https://example.org/x\n; термін\n== Література ==\nкнига\n=== Д ===\nстаття\n== Е ==\nп'ять";
  expect(findProseRanges(scanText(text)).map(({ start, end }) => text.slice(start, end).trim())).toEqual([
    "Один",
    "два",
    "три",
    "чотири",
    "п'ять",
  ]);
});

// A quadratic pass would exceed the test timeout on each input.
test.each(["[[", "{{a|", "<ref>", "<ref ", "<!--", "[https://a [[", "\n{|", "\n=", "]]}}"])(
  "scans a megabyte of %j",
  (repeatedText) => {
    const page = scanText(repeatedText.repeat(1_000_000 / repeatedText.length));
    expect([...page.links, ...page.templates, ...page.tags]).toEqual([]);
  },
);

// A quadratic search for the label's opening bracket would exceed the test timeout.
test("scans 150,000 nested file links", () => {
  const depth = 150_000;
  const { links } = scanWikitext("[[File:a|".repeat(depth) + "]]".repeat(depth), getWikiConfig("uk"));
  expect(links.length).toBe(depth);
});

test("a caption with a link keeps the closing bracket of its external link", () => {
  const text = "[[Файл:a.jpg|[[Вежа]] [https://example.org фото]]]";
  expect(scanWikitext(text, getWikiConfig("uk")).links[0].end).toBe(text.length);
});
