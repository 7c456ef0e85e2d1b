import fc from "fast-check";
import { expect, test } from "vitest";
import { formatChangesSummary } from "../../lib/edits/edit-summary";
import { applyEdit, buildDiffRows, createUndoEdit } from "../../lib/edits/pending-edit";
import { rewriteLinks } from "../../lib/edits/rewrite";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { applyReplacements } from "../../lib/wikitext/spans";
import { convertAllLinks } from "../../scripts/eval/rewrite-checks/convert-all";
import { findDamage } from "../../scripts/eval/rewrite-checks/damage";
import { articleArbitrary, markupArbitrary } from "../wikitext/arbitrary";

const wikiConfig = getWikiConfig("uk");
const TEMPLATE = { kind: "template", source: { language: "en", title: "Tower" } };
const RETARGET = { kind: "retarget", target: "Башта" };

function rewriteText(text, action = TEMPLATE, overrides = {}) {
  const { replacements, skipped } = rewriteLinks(scanWikitext(text, wikiConfig), [
    { title: "Вежа", action, ...overrides },
  ]);
  return {
    text: applyReplacements(text, replacements),
    skipReasons: skipped.map(({ skipReason }) => skipReason),
  };
}

test.each([
  ["[[Вежа]]", "{{нп|Вежа||en|Tower}}"],
  ["[[вежа]] і [[Вежа|Вежа]]\r\n", "{{нп|вежа||en|Tower}} і {{нп|Вежа||en|Tower}}\r\n"],
  ["[[Вежа]]ми", "{{нп|Вежа|Вежами|en|Tower}}"],
  ["'''[[Вежа|''вежі'']]'''", "'''{{нп|Вежа|''вежі''|en|Tower}}'''"],
  ["[[Вежа]]-музей", "{{нп|Вежа||en|Tower}}-музей"],
  ["до[[Вежа| вежі ]]№ 2", "до {{нп|Вежа|вежі|en|Tower}} № 2"],
  ["[[Вежа|a=b]]", "{{нп|Вежа|текст=a=b|мова=en|є=Tower}}"],
  ["[[Вежа|a|b}}]]", "{{нп|Вежа|a&#124;b&#125;&#125;|en|Tower}}"],
  ["[[Вежа|*]]", "{{нп|Вежа|&#42;|en|Tower}}"],
  ["[[Вежа|{{lang|la|turris}}]]", "{{нп|Вежа|{{lang|la|turris}}|en|Tower}}"],
  ["[[:Вежа]]", "{{нп|Вежа||en|Tower}}"],
  ["{{Картка замку|частина=[[Вежа]]}}", "{{Картка замку|частина={{нп|Вежа||en|Tower}}}}"],
  ["[[Файл:a.jpg|міні|[[Вежа]]]]", "[[Файл:a.jpg|міні|{{нп|Вежа||en|Tower}}]]"],
  ["<gallery>\na.jpg|[[Вежа]]\n</gallery>", "<gallery>\na.jpg|{{нп|Вежа||en|Tower}}\n</gallery>"],
  ["== Див. також ==\n* [[Вежа]]", "== Див. також ==\n* {{нп|Вежа||en|Tower}}"],
  ["== Художня література ==\n* [[Вежа]]", "== Художня література ==\n* {{нп|Вежа||en|Tower}}"],
  [
    "== Культура ==\n=== Література ===\n[[Вежа]]",
    "== Культура ==\n=== Література ===\n{{нп|Вежа||en|Tower}}",
  ],
  [
    "{{Початок цитати}}а{{Кінець цитати}} [[Вежа]]",
    "{{Початок цитати}}а{{Кінець цитати}} {{нп|Вежа||en|Tower}}",
  ],
  ["<ref>{{Початок цитати}}а</ref> [[Вежа]]", "<ref>{{Початок цитати}}а</ref> {{нп|Вежа||en|Tower}}"],
  ["<!-- {{Початок цитати}} -->[[Вежа]]", "<!-- {{Початок цитати}} -->{{нп|Вежа||en|Tower}}"],
  [
    '[[Вежа|<span class="a|b">c</span>]]',
    '{{нп|Вежа|текст=<span class="a&#124;b">c</span>|мова=en|є=Tower}}',
  ],
  ["{{nowrap|{{Книга|a}} [[Вежа]]}}", "{{nowrap|{{Книга|a}} {{нп|Вежа||en|Tower}}}}"],
  ["<!-- [[Вежа]] --><nowiki>[[Вежа]]</nowiki>", "<!-- [[Вежа]] --><nowiki>[[Вежа]]</nowiki>"],
])("%j becomes %j", (before, after) => {
  expect(rewriteText(before)).toEqual({ text: after, skipReasons: [] });
});

test.each(["ВНЗ", "Вебсайт", "Веб-сайт", "Веб-браузер", "Harvey", "ГЕС", "Книгарня", "Citadel"])(
  "the infobox {{%s}} is not a citation",
  (name) => {
    const formatInfobox = (value) => `{{${name}\n|тип=а\n|власник=${value}\n|мова=б\n|стан=в\n}}`;
    expect(rewriteText(formatInfobox("[[Вежа]]")).text).toBe(formatInfobox("{{нп|Вежа||en|Tower}}"));
  },
);

// A quadratic pass would exceed the test timeout on each input.
test.each([
  ["one infobox", "{{Особа\n", "|а=[[Вежа]]\n", "}}"],
  ["one caption", "[[Файл:a.jpg|міні|", "[[Вежа]] ", "]]"],
  ["one gallery line", "<gallery>\na.jpg|", "[[Вежа]] ", "</gallery>"],
])("converts 30,000 links in %s", (_, prefix, repeatedText, suffix) => {
  const { replacements } = convertAllLinks(prefix + repeatedText.repeat(30_000) + suffix, wikiConfig);
  expect(replacements.length).toBe(30_000);
});

test("throws for text that exceeds the depth or length limit", () => {
  const nestLink = (depth) => `${"{{nowrap|".repeat(depth)}[[Вежа]]${"}}".repeat(depth)}`;
  const createLimitMatcher = (name, value) =>
    expect.objectContaining({ kind: "too-large", details: { limit: { name, value } } });
  expect(rewriteText(nestLink(100)).text).toContain("{{нп|Вежа||en|Tower}}");
  expect(() => rewriteText(nestLink(101))).toThrow(createLimitMatcher("template-depth", 100));
  expect(() => rewriteText("а".repeat(2 ** 21 + 1))).toThrow(createLimitMatcher("wikitext-length", 2 ** 21));
});

test("the label includes the link trail and excludes quotation marks", () => {
  const { text } = rewriteText("під «[[Сірий замок|Сірим замк]]ом»", TEMPLATE, { title: "Сірий замок" });
  expect(text).toBe("під «{{нп|Сірий замок|Сірим замком|en|Tower}}»");
});

test("a foreign title with an equals sign uses a named parameter", () => {
  const action = { kind: "template", source: { language: "de", title: "E=mc²" } };
  expect(rewriteText("[[Вежа]]", action).text).toBe("{{нп|Вежа||de|є=E=mc²}}");
});

test.each([
  ["== [[Вежа]] ==", "heading"],
  ["== Література ==\n* {{Книга|назва=Історія Львова|видавництво=[[Вежа]]}}", "citation"],
  ["{{cite web|publisher={{nowrap|[[Вежа]]}}}}", "citation"],
  ["<ref>[[Вежа]], 2001</ref>", "citation"],
  ["== Джерела ==\n=== Книги ===\n* [[Вежа]]", "citation"],
  ["== Джерела і література ==\n* [[Вежа]]", "citation"],
  ["== Посилання на джерела: ==\n* [[Вежа]]", "citation"],
  ["== Список використаної літератури ==\n* [[Вежа]]", "citation"],
  ["{{Цитата|[[Вежа]]}}", "quotation"],
  ["{{Початок цитати}}\n[[Вежа]]\n{{Кінець цитати|джерело=а}}", "quotation"],
  ["{{шаблон:початок_цитати}}{{Початок цитати}}а{{Кінець цитати}}[[Вежа]]{{кінець  цитати}}", "quotation"],
  ["{{Початок цитати2}}[[Вежа]]{{Кінець цитати2}}", "quotation"],
  ["{{Початок прихованої цитати}}[[Вежа]]{{Кінець прихованої цитати}}", "quotation"],
  ["{{Поч. цитати}}[[Вежа]]{{Кінець цитати}}", "quotation"],
  ["{{Початок вірша}}[[Вежа]]{{Кінець вірша}}", "quotation"],
  ["<blockquote>\n[[Вежа]]", "quotation"],
  ["{{Веб-архів|назва=[[Вежа]]}}", "citation"],
  ["{{Harvnb|[[Вежа]]}}", "citation"],
  ["{{Начало цитаты}}[[Вежа]]{{Кінець цитати}}", "quotation"],
  ["{{Початок цитати}}\n\n[[Вежа]]", "quotation"],
  ["{{ЕСУ|автор=[[Вежа]]}}", "citation"],
  ["{{ЕСУ\n|автор=[[Вежа]]\n|стаття=а\n|том=1\n|сторінки=2\n}}", "citation"],
  ["{{книга-ру\n|автор=[[Вежа]]\n|заголовок=а\n|том=1\n|рік=2\n}}", "citation"],
  ["{{{1|{{nowrap|[[Вежа]]}}}}}", "template-argument"],
  ["<gallery>\n[[Вежа]]|підпис\n</gallery>", "file-option"],
  ["<code>[[Вежа]]</code>", "code"],
  ["{{Main|[[Вежа]]}}", "template-argument"],
  ["{{#ifeq:[[Вежа]]|a|b}}", "template-argument"],
  ["{{{1|[[Вежа]]}}}", "template-argument"],
  ["{{nowrap|[[Вежа]] = 1}}", "template-argument"],
  ["{{Картка замку|область=[[Вежа]]}}", "template-argument"],
  ["[[Файл:a.jpg|100px|[[Вежа]]]]", "file-option"],
  ["[[Файл:a.jpg|міні|alt=[[a|b]] і [[Вежа]]]]", "file-option"],
  ["[[Файл:a.jpg|міні|alt={{lang|la|turris}} [[Вежа]]|підпис]]", "file-option"],
  ["<imagemap>\nrect 1 1 2 2 [[Вежа]]\n</imagemap>", "markup"],
  ["[https://example.org [[Вежа]]]", "markup"],
  ["{[[Вежа]]}", "markup"],
  ["{|\n|- [[Вежа]]\n|}", "markup"],
  ["[[Вежа|ве\nжа]]", "markup"],
  ["[[Вежа#Дах|дах]]", "section-link"],
  ["[[Вежа|веж]]<nowiki/>і", "inside-word"],
  ["[[Вежа|Tower]]'і", "inside-word"],
  ["[[Вежа]] ([[:en:Tower|англ.]])", "has-foreign-link"],
  ["[[Вежа]]{{'}}я", "inside-word"],
  ["[[Вежа]] (англ. [[:en:Tower]])", "has-foreign-link"],
  ["[[Вежа]] ({{lang-en|[[:en:Tower|Tower]]}})", "has-foreign-link"],
  ["{{нп|Вежа||de|Turm}}", "has-template"],
])("%j is skipped with reason %s", (text, skipReason) => {
  expect(rewriteText(text)).toEqual({ text, skipReasons: [skipReason] });
});

test.each([
  ["[[Вежа]]ми", "[[Башта|Вежа]]ми"],
  ["[[Вежа|вежі]]", "[[Башта|вежі]]"],
  ["[[Вежа|башта]]", "[[башта]]"],
  ["[[Вежа#Дах|дах]]", "[[Башта#Дах|дах]]"],
])("retargeting converts %j to %j", (before, after) => {
  expect(rewriteText(before, RETARGET).text).toBe(after);
});

test("a misspelt text is corrected only where it is the title itself", () => {
  const { text } = rewriteText("[[вежа]], [[Вежа]]ми, [[Вежа|вона]]", { ...RETARGET, shouldFixLabel: true });
  expect(text).toBe("[[башта]], [[Башта|Вежа]]ми, [[Башта|вона]]");
});

test.each([
  ["[[вежа]]", "ВЕЖА", "[[ВЕЖА]]"],
  ["є[[Вежа| вежа]] тут", "Башта", "є[[ башта]] тут"],
  ["[[Вежа|Вежа #2]]", "Башта", "[[Башта|Вежа #2]]"],
])("correcting the text of %j to %j gives %j", (before, target, expected) => {
  expect(rewriteText(before, { ...RETARGET, target, shouldFixLabel: true }).text).toBe(expected);
});

test("with shouldRewriteTemplates, a call can be retargeted or corrected", () => {
  const call = "{{iw|Вежа|вежі|de|Turm}}";
  expect(rewriteText(call, RETARGET, { shouldRewriteTemplates: true }).text).toBe("[[Башта|вежі]]");
  expect(rewriteText(call, TEMPLATE, { shouldRewriteTemplates: true }).text).toBe(
    "{{нп|Вежа|вежі|en|Tower}}",
  );
});

test("a title with conflicting template targets is not retargeted", () => {
  const text = "{{нп|Вежа||en|Tower (film)}}, {{нп|вежа||en|Tower (novel)}}, [[Вежа]]";
  expect(rewriteText(text, RETARGET, { shouldRewriteTemplates: true })).toEqual({
    text,
    skipReasons: Array(3).fill("conflicting-targets"),
  });
  const equivalentCalls = "{{нп|Вежа||en|Grey Tower}}, {{нп|Вежа|||grey_Tower}}";
  expect(rewriteText(equivalentCalls, RETARGET, { shouldRewriteTemplates: true }).text).toBe(
    "[[Башта|Вежа]], [[Башта|Вежа]]",
  );
});

test("a call that targets a section is not changed", () => {
  const { skipReasons } = rewriteText("{{нп|Вежа||en|Castle#Tower}}", RETARGET, {
    shouldRewriteTemplates: true,
  });
  expect(skipReasons).toEqual(["has-template"]);
});

test.each([
  { kind: "template", source: { language: "en", title: "Haikyu!!" } },
  { kind: "retarget", target: "Haikyu!!" },
])("a title with !! is skipped in a table header: $kind", (action) => {
  const { text, skipReasons } = rewriteText("{|\n! [[Вежа]]\n|-\n| [[Вежа]]\n|}", action);
  expect(text).toMatch(/! \[\[Вежа\]\]\n\|-\n.*Haikyu!!/);
  expect(skipReasons).toEqual(["markup"]);
});

test("conversion preserves the structure of arbitrary wikitext, and the inverse edit restores it", () => {
  const checkRoundTrip = (text) => {
    const conversion = convertAllLinks(text, wikiConfig);
    expect(findDamage(conversion)).toEqual([]);
    const pendingEdit = {
      title: "A",
      before: text,
      replacements: conversion.replacements,
      base: { revision: 1 },
    };
    expect(applyEdit(createUndoEdit(pendingEdit, 2, "", "uk"))).toBe(text);
  };
  fc.assert(fc.property(fc.oneof(markupArbitrary, articleArbitrary), checkRoundTrip), {
    seed: 1,
    numRuns: 1000,
  });
});

test.each([
  ["a lost link trail", "{{нп|Вежа||en|Grey Tower (castle)}}", ""],
  ["another target", "{{нп|Замок|Вежами|en|Grey Tower (castle)}}", ""],
  ["a change elsewhere", "{{нп|Вежа|Вежами|en|Grey Tower (castle)}}", "!"],
])("findDamage detects %s", (_, text, suffix) => {
  const conversion = convertAllLinks("[[Вежа]]ми", wikiConfig);
  const replacements = [{ ...conversion.replacements[0], text }];
  expect(findDamage({ ...conversion, replacements, after: text + suffix })).toHaveLength(1);
});

test("a diff row has its line, and no context beyond the line or the next change", () => {
  const { page, replacements } = convertAllLinks("Вступ\nдо [[A]] і [[B]] далі\nкінець", wikiConfig);
  expect(buildDiffRows({ before: page.text, replacements })).toMatchObject([
    { line: 2, left: "до ", removed: "[[A]]", right: " і …" },
    { line: 2, left: "… і ", removed: "[[B]]", right: " далі" },
  ]);
});

test("a long summary is truncated between links, and keeps the total count", () => {
  const summary = formatChangesSummary(
    Array.from({ length: 90 }, (_, i) => ({ title: `Вежа ${i}`, action: TEMPLATE })),
    "uk",
  );
  expect(summary.length).toBeLessThanOrEqual(200);
  expect(summary.split("; ")).toHaveLength(3);
  expect(summary).toMatch(/^оформлення \{\{нп\}\} \(90\): .*\]\] та інші \(Місток\)$/);
});
