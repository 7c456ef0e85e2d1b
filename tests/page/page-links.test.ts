// @vitest-environment happy-dom
// @vitest-environment-options {"url": "https://uk.wikipedia.org/wiki/Замок"}
import { expect, test } from "vitest";
import { createApi } from "../../lib/api/client";
import { runToCompletion } from "../../lib/base/yielding";
import { findRedLinkElement } from "../../lib/page/content";
import { readPageLinks } from "../../lib/page/page-links";
import { createLivePageMatcher } from "../../lib/page/page-matching";
import { openPreferences } from "../../lib/settings/preference-store";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";

function renderAndReadLinks(content, outsideHtml = "") {
  document.body.innerHTML = `${outsideHtml}<div id="mw-content-text"><div class="mw-parser-output">${content}</div></div>`;
  return runToCompletion(readPageLinks("Замок", getWikiConfig("uk")));
}

const renderRedLink = (title) =>
  `<a class="new" href="/w/index.php?title=${encodeURIComponent(title)}&action=edit&redlink=1">${title}</a>`;
const renderForeignLink = (url) => `<a class="extiw" href="${url}">[x]</a>`;
const WIKIDATA_URL = "https://www.wikidata.org/wiki";
const TOWER_ARTICLE = { language: "de", title: "Grauer Turm" };
const TOWER_URL = "https://de.wikipedia.org/wiki/Grauer_Turm";

test.each([
  "/w/index.php?title=%D0%A9%D0%BE%3F_A%2BB/C&action=edit&redlink=1",
  "./Що%3F_A+B/C?action=edit&redlink=1",
  "/wiki/Що%3F_A%2BB/C?action=edit&redlink=1#Історія",
  "//uk.wikipedia.org/wiki/Що%3F_A%2BB/C?action=edit&redlink=1",
])("takes the title from %s", (href) => {
  const { redLinks } = renderAndReadLinks(
    `<p><a class="new" href="${href}" title="щось (ще не написана)">текст</a></p>`,
  );
  expect(redLinks).toMatchObject([{ title: "Що? A+B/C", text: "текст" }]);
});

test("ignores tabs, other namespaces and malformed URLs", () => {
  const content = `${renderRedLink("Шаблон:Вежа")}${renderRedLink("Спеціальна:Завантаження")}<a class="new" href="/wiki/%E0">x</a>`;
  expect(renderAndReadLinks(content, renderRedLink("Вежа")).redLinks).toEqual([]);
});

test.each([
  'class="ve-ce-surface"',
  'id="wikiPreview"',
  'id="editform"',
  'class="ext-discussiontools-ui-replyWidget-preview"',
  'class="cd-commentForm-previewArea"',
  'class="mw-special-ExpandTemplates"',
])("ignores a red link in unsaved text, inside %s", (attribute) => {
  const { redLinks } = renderAndReadLinks(
    `${renderRedLink("Вежа")}<div ${attribute}>${renderRedLink("Таємна ціль")}</div>`,
  );
  expect(redLinks.map(({ title }) => title)).toEqual(["Вежа"]);
  const [savedLink, unsavedLink] = document.querySelectorAll("a.new");
  expect(findRedLinkElement(savedLink)).toBe(savedLink);
  expect(findRedLinkElement(unsavedLink)).toBeUndefined();
});

test("finds each title once, between its blue neighbours, and the counterparts", () => {
  const page = renderAndReadLinks(
    `<p><a href="/wiki/Київ">К</a> ${renderRedLink("Вежа")} <a href="./Львів">Л</a> ${renderRedLink("Вежа")} ${renderForeignLink(TOWER_URL)}</p>`,
    `<a class="interlanguage-link-target" href="https://pl.wikipedia.org/wiki/Zamek_(budowla)">Polski</a>`,
  );
  expect(page).toMatchObject({
    counterparts: { pl: "Zamek (budowla)" },
    blueLinks: ["Київ", "Львів"],
    redLinks: [{ title: "Вежа", blueBefore: "Київ", blueAfter: "Львів" }],
  });
});

test.each([
  [`<sup>${renderForeignLink(TOWER_URL)}</sup>`, { language: "de", title: "Grauer Turm" }],
  [
    `<style>.a{}</style><span> <sup>(${renderForeignLink("https://www.wikidata.org/wiki/Q12#sitelinks")})</sup></span>`,
    { item: "Q12" },
  ],
  [`\u200e\u200b<sup>[${renderForeignLink(TOWER_URL)}]</sup>`, { language: "de", title: "Grauer Turm" }],
  [`<a class="extiw" href="${TOWER_URL}"><sup>[de]</sup></a>`, TOWER_ARTICLE],
  [`<span style="font-size: 85%"> (${renderForeignLink(TOWER_URL)})</span>`, TOWER_ARTICLE],
  [`<span style="vertical-align: super">${renderForeignLink(TOWER_URL)}</span>`, TOWER_ARTICLE],
  [`<span style="font-size: 120%">${renderForeignLink(TOWER_URL)}</span>`, undefined],
  [` <a class="extiw" href="${TOWER_URL}">Grauer Turm<sup>2</sup></a>`, undefined],
  [` (${renderForeignLink(TOWER_URL)})`, undefined],
  [` і <sup>${renderForeignLink(TOWER_URL)}</sup>`, undefined],
  [`<sup>${renderForeignLink(`${TOWER_URL}#Keller`)}</sup>`, undefined],
  [`<sup>${renderForeignLink("https://example.org/wiki/Grauer_Turm")}</sup>`, undefined],
  [`</p><p><sup>${renderForeignLink(TOWER_URL)}</sup>`, undefined],
])("a red link followed by %s has the template target %j", (followingHtml, templateTarget) => {
  expect(
    renderAndReadLinks(`<p>${renderRedLink("Вежа")}${followingHtml}</p>`).redLinks[0].templateTarget,
  ).toEqual(templateTarget);
});

test.each([
  ["https://de.wikipedia.org/wiki/grauer%20Turm", TOWER_ARTICLE],
  [`${WIKIDATA_URL}/q12`, { item: "Q12" }],
  [`${WIKIDATA_URL}/Special:EntityPage/Q12`, { item: "Q12" }],
  [`${WIKIDATA_URL}/Special:GoToLinkedPage/enwiki/Q12`, { item: "Q12" }],
  [`${WIKIDATA_URL}/Special:GoToLinkedPage?site=enwiki&itemid=Q12`, { item: "Q12" }],
  [`${WIKIDATA_URL}/Special:ItemByTitle/dewiki/Grauer_Turm#sitelinks-wikipedia`, TOWER_ARTICLE],
  [`${WIKIDATA_URL}/special:itemByTitle/de/grauer%20Turm`, TOWER_ARTICLE],
  [`${WIKIDATA_URL}/Special:ItemByTitle?site=dewiki&page=Grauer+Turm`, TOWER_ARTICLE],
  [`${WIKIDATA_URL}/Special:ItemByTitle/zh_yuewiki/AC/DC`, { language: "zh-yue", title: "AC/DC" }],
  [`${WIKIDATA_URL}/Special:ItemByTitle/dewiki/Grauer_Turm#Keller`, undefined],
  [`${WIKIDATA_URL}/Special:ItemByTitle/dewiki/Grauer_Turm%23Keller`, undefined],
  [`${WIKIDATA_URL}/Special:ItemByTitle/dewikisource/Grauer_Turm`, undefined],
  [`${WIKIDATA_URL}/Special:ItemByTitle/ukwiki/Вежа`, undefined],
  [`${WIKIDATA_URL}/Special:ItemByTitle/dewiki`, undefined],
  [`${WIKIDATA_URL}/Special:Search/Q12`, undefined],
])("a marker link to %s has the template target %j", (url, expectedTarget) => {
  expect(
    renderAndReadLinks(`<p>${renderRedLink("Вежа")}<sup>${renderForeignLink(url)}</sup></p>`).redLinks[0]
      .templateTarget,
  ).toEqual(expectedTarget);
});

const RED_IN_TRANSCLUSION = renderRedLink("Вежа").replace("<a ", '<a about="#mwt1" ');

test.each([
  [
    `<p>${RED_IN_TRANSCLUSION}<span about="#mwt1"> (${renderForeignLink(TOWER_URL)})</span></p>`,
    TOWER_ARTICLE,
  ],
  [
    `<p><span about="#mwt1">${renderRedLink("Вежа")} ${renderForeignLink(TOWER_URL)}</span></p>`,
    TOWER_ARTICLE,
  ],
  [`<p>${RED_IN_TRANSCLUSION}<span about="#mwt2"> (${renderForeignLink(TOWER_URL)})</span></p>`, undefined],
  [`<div about="#mwt1">${renderRedLink("Вежа")} (${renderForeignLink(TOWER_URL)})</div>`, undefined],
  [`<p><small>${renderRedLink("Вежа")} (${renderForeignLink(TOWER_URL)})</small></p>`, undefined],
  [`<p style="font-size: 85%">${renderRedLink("Вежа")} (${renderForeignLink(TOWER_URL)})</p>`, undefined],
])("%s has the template target %j", (content, expectedTarget) => {
  expect(renderAndReadLinks(content).redLinks[0].templateTarget).toEqual(expectedTarget);
});

test.each([
  [`<sup>(<a class="extiw" href="${TOWER_URL}#Keller">de</a>)</sup>`, undefined],
  [` (<a href="/wiki/Німецька_мова">нім.</a> <i>Grauer Turm</i>; 1250)`, "Grauer Turm"],
  ["» (Grauer Turm)", "Grauer Turm"],
  [" (нар. 1950)", undefined],
  [" (див. Замок)", undefined],
  [" стоїть у місті (Fritzlar)", undefined],
])("a red link followed by %s has the foreign name %s", (followingHtml, name) => {
  expect(renderAndReadLinks(`<p>${renderRedLink("Вежа")}${followingHtml}</p>`).redLinks[0].foreignName).toBe(
    name,
  );
});

test("a link that a visual save has put into a template is read again", async () => {
  renderAndReadLinks(`<p>${renderRedLink("Вежа")}</p>`);
  const store = await openPreferences(createMemoryStorage());
  const { describeAnchor } = await createLivePageMatcher(
    createApi({ home: "uk", fetch }),
    getWikiConfig("uk"),
    "Замок",
    store,
  );
  expect(describeAnchor(document.querySelector("a.new")).templateTarget).toBeUndefined();
  renderAndReadLinks(`<p>${renderRedLink("Вежа")}<sup>${renderForeignLink(TOWER_URL)}</sup></p>`);
  expect(describeAnchor(document.querySelector("a.new")).templateTarget).toEqual({
    language: "de",
    title: "Grauer Turm",
  });
});
