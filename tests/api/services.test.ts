import { afterEach, describe, expect, test, vi } from "vitest";
import { fetchItems, searchItems } from "../../lib/api/entities";
import { queryPages } from "../../lib/api/query";
import { fetchSavedPage } from "../../lib/api/saved-page";
import { buildMoreLikeQuery, searchPages } from "../../lib/api/search";
import { buildTranslationUrl } from "../../lib/article/translation";
import { classifyApiError } from "../../lib/edits/api-errors";
import { addToItem } from "../../lib/edits/item-addition";
import { searchItemsByQuery } from "../../lib/edits/item-search";
import { findLanguage } from "../../lib/locales/find-language";
import { searchCategories, searchListings } from "../../lib/similar-articles/candidates";
import { getLanguageName } from "../../lib/wiki/languages";
import { parsePageUrl } from "../../lib/wiki/urls";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { findInterlanguageTemplates } from "../../lib/wikitext/interlanguage";
import { scanWikitext } from "../../lib/wikitext/scan";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { API_ERRORS } from "../../scripts/sandbox/faults";
import { INTERLANGUAGE_CODE_MAP } from "../../scripts/sandbox/protocol/language-codes";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const USER = "Олена";
const LABEL = { item: "Q1", kind: "label", value: "Вежа", user: USER };

function createFixture(dataset) {
  const sandbox = createSandbox(defineDataset(dataset), { countBytes: false });
  return { sandbox, api: createSandboxClient(sandbox, USER) };
}

afterEach(() => vi.useRealTimers());

describe("search", () => {
  const pages = [
    { wiki: "uk", title: "Що? Де? Коли?", wikitext: "Телевізійна гра знавців. [[Категорія:Ігри]]" },
    { wiki: "uk", title: "Брейн-ринг", wikitext: "Телевізійна гра команд. [[Категорія:Ігри]]" },
  ];
  const getTitles = (listings) => listings.map(({ title }) => title);

  test.each(["searchBusy", "searchBackend"])(
    "retries after %s, without delaying other reads",
    async (name) => {
      vi.useFakeTimers();
      const { sandbox, api } = createFixture({ pages });
      sandbox.addFault({ ...API_ERRORS[name], times: 2, when: ({ params }) => params.list === "search" });
      const result = searchPages(api, "uk", "команд", 10).catch((error) => error);
      await vi.advanceTimersByTimeAsync(10);
      await queryPages(api, "uk", { titles: "Брейн-ринг" });
      expect(sandbox.log).toHaveLength(2);
      await vi.advanceTimersByTimeAsync(2000);
      expect(await result).toEqual({ titles: ["Брейн-ринг"], total: 1 });
    },
  );

  test("reports a transient error that persists, after four attempts at growing intervals", async () => {
    vi.useFakeTimers();
    const { sandbox, api } = createFixture({ pages });
    sandbox.addFault(API_ERRORS.searchBusy);
    const result = searchPages(api, "uk", "команд", 10).catch((error) => error);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(await result).toMatchObject({
      kind: "api-error",
      details: { code: "cirrussearch-too-busy-error" },
    });
    expect(sandbox.log.map(({ time }) => time - sandbox.log[0].time)).toEqual([0, 500, 1500, 3500]);
  });

  test("finds articles similar to a title with question marks", async () => {
    const { api } = createFixture({ pages });
    expect(await searchListings(api, "morelike:Що? Де? Коли?")).toEqual([]);
    expect(getTitles(await searchListings(api, buildMoreLikeQuery(["Що? Де? Коли?"])))).toEqual([
      "Брейн-ринг",
    ]);
  });

  test("omits the last seeds and categories when the query would exceed 4,096 characters", async () => {
    const { api } = createFixture({ pages });
    const longNames = Array.from({ length: 59 }, (_, index) => `${"Назва? ".repeat(17)}${index}`);
    const seeds = ["Що? Де? Коли?", ...longNames];
    const categories = ["Ігри", ...longNames].map((name) => ({ name, size: 2, parents: [] }));
    await expect(searchListings(api, `morelike:${seeds.join("|")}`)).rejects.toMatchObject({
      details: { code: "cirrussearch-query-too-long" },
    });
    expect(getTitles(await searchListings(api, buildMoreLikeQuery(seeds)))).toEqual(["Брейн-ринг"]);
    const [similarListings, members] = await Promise.all(searchCategories(api, categories, seeds));
    expect(getTitles(similarListings)).toEqual(["Брейн-ринг"]);
    expect(members).toHaveLength(2);
  });

  test("ranks Wikidata items by their labels in the home language", async () => {
    const { api } = createFixture({
      items: [
        { id: "Q1", labels: { bg: "Петро Марко" } },
        { id: "Q2", labels: { uk: "Марко Петро" } },
      ],
    });
    expect((await searchPages(api, "wikidata", "петро марко", 1)).titles).toEqual(["Q2"]);
  });
});

describe.each(Object.entries(INTERLANGUAGE_CODE_MAP))("edition %s with language code %s", (edition, code) => {
  const dataset = {
    pages: [{ wiki: "uk", title: "Вежа", item: "Q1" }],
    items: [{ id: "Q1", labels: { [code]: "Torn" }, articles: { [edition]: "Tårn" } }],
  };

  test("a language link and a sitelink name the edition's host", async () => {
    const { api } = createFixture(dataset);
    expect((await fetchSavedPage(api, "Вежа")).counterparts).toEqual({ [edition]: "Tårn" });
    const items = await fetchItems(api, ["Q1"], { languages: [edition], wikis: [edition] });
    expect(items.get("Q1")).toMatchObject({ labels: { [edition]: "Torn" }, articles: { [edition]: "Tårn" } });
  });

  test("a prefix of a label is found in the edition's language", async () => {
    const { api } = createFixture(dataset);
    expect(await searchItems(api, "Tor", edition)).toMatchObject([
      { id: "Q1", match: { language: edition } },
    ]);
  });

  test.each([edition, code])(
    "%s is accepted in a template, a URL, a lookup and the settings",
    async (input) => {
      const { api } = createFixture(dataset);
      const [call] = findInterlanguageTemplates(
        scanWikitext(`{{нп|Вежа||${input}|Tårn}}`, getWikiConfig("uk")),
      );
      expect(call.language).toBe(edition);
      expect(parsePageUrl(`https://${input}.wikipedia.org/wiki/Tårn`).site).toBe(edition);
      expect(await searchItemsByQuery(api, `${input}:Tårn`, ["en"])).toMatchObject([{ item: "Q1" }]);
      expect(findLanguage(input)).toBe(edition);
    },
  );

  test("Content Translation receives the language code", () => {
    const url = new URL(buildTranslationUrl("uk", "Вежа", { language: edition, title: "Tårn" }));
    expect(url.searchParams.get("from")).toBe(code);
  });

  test("on that edition, a label is written under the language code", async () => {
    const { sandbox, api } = createFixture({ home: edition, items: [{ id: "Q1", labels: {} }] });
    await addToItem(api, LABEL);
    expect(sandbox.wikidata.getEntity("Q1").labels).toEqual({ [code]: "Вежа" });
    expect(await addToItem(api, LABEL)).toMatchObject({ isChanged: false });
  });
});

test("the Alemannic edition is not named Albanian", () => {
  expect(["als", "no"].map((edition) => getLanguageName(edition, "en"))).toEqual([
    "Swiss German",
    "Norwegian",
  ]);
});

describe("Wikidata", () => {
  const items = [
    { id: "Q1", labels: { en: "Tower" } },
    { id: "Q2", labels: {}, mergedInto: "Q1" },
    { id: "Q3", labels: { en: "Wall" }, protection: "sysop" },
  ];

  test.each([
    ["blocked", "Q1", true],
    ["blocked", "Q3", true],
    ["protected", "Q3", false],
  ])("permissiondenied is classified as %s for %s when blocked is %s", async (expected, item, isBlocked) => {
    const { api } = createFixture({ items, users: [{ name: USER, blocked: isBlocked }] });
    const error = await addToItem(api, { ...LABEL, item }).catch((error) => error);
    expect([error.details.code, classifyApiError(error)]).toEqual(["permissiondenied", expected]);
  });

  test("an id above the 32-bit range is omitted and does not fail its batch", async () => {
    const { sandbox, api } = createFixture({ items });
    const ids = ["Q2147483647", "Q2147483648", "Q9999999999", "Q1"];
    expect([...(await fetchItems(api, ids, { languages: ["en"] })).keys()]).toEqual(["Q1"]);
    expect(sandbox.log.map(({ params }) => params.ids)).toEqual(["Q2147483647|Q1"]);
  });

  test.each(["Q9999999999", "d:q2147483648", "https://www.wikidata.org/wiki/Q99999999999999"])(
    "a lookup of %s is rejected without a request",
    async (input) => {
      const { sandbox, api } = createFixture({ items });
      expect(await searchItemsByQuery(api, input, ["en"])).toBe("invalid-id");
      expect(sandbox.log).toEqual([]);
    },
  );

  test("search returns a merged id, and a lookup resolves it to the redirect target", async () => {
    const { api } = createFixture({ items });
    expect(await searchItems(api, "Q2", "en")).toMatchObject([{ id: "Q2" }]);
    expect(await searchItemsByQuery(api, "Q2", ["en"])).toMatchObject([{ item: "Q1" }]);
  });

  test("only a write is routed to the primary data centre", async () => {
    const { sandbox, api } = createFixture({ items });
    await queryPages(api, "en", { titles: "Tower" });
    await addToItem(api, LABEL);
    const primaryRequests = sandbox.log.filter(({ usesPrimaryDataCenter }) => usesPrimaryDataCenter);
    expect(primaryRequests.map(({ params }) => params.action)).toEqual(["wbsetlabel"]);
  });
});
