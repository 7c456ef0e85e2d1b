import { describe, expect, test } from "vitest";
import { createClaims } from "../../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

const createArticle = (title, wikitext, item?) => ({ wiki: "uk", title, wikitext, item });
const dataset = defineDataset({
  pages: [
    createArticle(
      "Дніпро",
      "Річка тече до моря. Річка має пороги й притоки. [[Україна]] [[Категорія:Річки]]",
      "Q1",
    ),
    createArticle("Десна", "Річка має притоки. [[Дніпро]] {{нп|Сейм}} [[Категорія:Річки]]"),
    createArticle("Ґорґани", "Гори. Їх м’який ґрунт. [[Україна]]"),
    { wiki: "uk", title: "Славутич", redirect: "Дніпро" },
  ],
  items: [
    {
      id: "Q1",
      labels: { uk: "Дніпро", en: "Dnieper" },
      descriptions: { uk: "річка" },
      instanceOf: ["Q4022"],
    },
    { id: "Q2", labels: { en: "Łódź Voivodeship", pl: "Województwo łódzkie" }, aliases: { en: ["Lodzkie"] } },
    {
      id: "Q3",
      labels: { mul: "Émile Zola" },
      descriptions: { uk: "річка" },
      claims: createClaims({ P31: "Q5" }),
    },
  ],
});

const HOSTS = { uk: "https://uk.wikipedia.org", wikidata: "https://www.wikidata.org" };

async function requestApi(site, params, sandbox = createSandbox(dataset)) {
  const body = new URLSearchParams({ format: "json", formatversion: "2", action: "query", ...params });
  return (await sandbox.fetch(`${HOSTS[site]}/w/api.php?origin=*`, { method: "POST", body })).json();
}

describe("search matches no more than CirrusSearch does", () => {
  test.each([
    ["uk", "річка притоки", ["Десна", "Дніпро"]],
    ["uk", "річки", []],
    ["uk", "річки~", ["Десна", "Дніпро"]],
    ["uk", "нічка~2", []],
    ["uk", "Dnipro", []],
    ["uk", "славутич", ["Дніпро"]],
    ["uk", "горгани м'який", ["Ґорґани"]],
    ["uk", '"має притоки"', ["Десна"]],
    ["uk", "річка -пороги", ["Десна"]],
    ["uk", "пороги OR гори", ["Ґорґани", "Дніпро"]],
    ["uk", 'linksto:"Україна" incategory:"Річки|Озера"', ["Дніпро"]],
    ["uk", 'linksto:"Сейм" hastemplate:"Iw|Нп"', ["Десна"]],
    ["uk", "morelike:Десна", ["Дніпро"]],
    ["uk", "morelike:Немає", []],
    ["wikidata", "zola emile", ["Q3"]],
    ["wikidata", "річка haswbstatement:P31=Q4022", ["Q1"]],
    ["wikidata", "inlabel:Dnieper@uk", []],
  ])("%s: %s", async (site, srsearch, titles) => {
    const { query } = await requestApi(site, { list: "search", srsearch });
    expect(new Set(query.search.map((hit) => hit.title))).toEqual(new Set(titles));
  });

  test.each([
    ["emile z", ["Q3"]],
    ["Zola", []],
    ["lodzk", ["Q2"]],
    ["Województwo", []],
    ["Województwo łódzkie", ["Q2"]],
    ["Дніпро", ["Q1"]],
  ])("wbsearchentities in Ukrainian: %s", async (search, ids) => {
    const response = await requestApi("wikidata", { action: "wbsearchentities", search, language: "uk" });
    expect(response.search.map((hit) => hit.id)).toEqual(ids);
  });

  test("prefixsearch tolerates a typo except with psprofile=strict", async () => {
    const searchPrefix = async (psprofile) =>
      (await requestApi("uk", { list: "prefixsearch", pssearch: "Днірпо", psprofile })).query.prefixsearch;
    expect(await searchPrefix("fuzzy")).toMatchObject([{ title: "Дніпро" }]);
    expect(await searchPrefix("strict")).toEqual([]);
  });
});

test.each([
  [{ titles: "Дніпро", prop: "links", pldir: "descending" }, "sandbox-unimplemented"],
  [{ titles: "Дніпро", prop: "coordinates" }, "sandbox-unimplemented"],
  [{ titles: "Дніпро", lllimit: "5" }, "sandbox-unimplemented"],
  [{ action: "wbgetentities", ids: "Q1" }, "sandbox-unimplemented"],
  [{ list: "search", srsearch: "а б OR в" }, "sandbox-unimplemented"],
  [{ list: "search", srsearch: "а".repeat(301) }, "cirrussearch-query-too-long"],
  [{ action: "centralauthtoken" }, "notloggedin"],
])("rejects %j", async (params, code) => {
  expect((await requestApi("uk", params)).error.code).toBe(code);
});

test("rejects a URL over 8 KB and a cross-origin request without `origin`", async () => {
  const { fetch } = createSandbox(dataset);
  expect((await fetch(`/w/api.php?titles=${"я".repeat(1400)}`)).status).toBe(414);
  await expect(fetch(`${HOSTS.wikidata}/w/api.php`)).rejects.toThrow("Failed to fetch");
});

test("a fallback label reports its source language", async () => {
  const params = { action: "wbgetentities", ids: "Q3", props: "labels", languages: "uk" };
  expect((await requestApi("wikidata", params)).entities.Q3.labels).toEqual({});
  expect((await requestApi("wikidata", { ...params, languagefallback: "1" })).entities.Q3.labels).toEqual({
    uk: { language: "mul", value: "Émile Zola", "for-language": "uk" },
  });
});

test("a central token authenticates exactly one request", async () => {
  const fetch = createSandbox(dataset).createFetch("Олена");
  const fetchJson = async (url) =>
    (await fetch(`${url}&format=json&formatversion=2`, { credentials: "include" })).json();
  const userInfoUrl = `${HOSTS.wikidata}/w/api.php?action=query&meta=userinfo&origin=${HOSTS.uk}`;
  const { centralauthtoken } = (await fetchJson("/w/api.php?action=centralauthtoken")).centralauthtoken;
  expect((await fetchJson(userInfoUrl)).query.userinfo.anon).toBe(true);
  expect((await fetchJson(`${userInfoUrl}&centralauthtoken=${centralauthtoken}`)).query.userinfo.name).toBe(
    "Олена",
  );
  expect((await fetchJson(`${userInfoUrl}&centralauthtoken=${centralauthtoken}`)).error.code).toBe(
    "badtoken",
  );
});

test("wbsetlabel overwrites, detects conflicts and does not modify the source dataset", async () => {
  const sandbox = createSandbox(dataset);
  const baserevid = sandbox.wikidata.getEntity("Q3").revision;
  const setLabel = (value, extraParams?) =>
    requestApi(
      "wikidata",
      { action: "wbsetlabel", id: "Q3", language: "uk", value, token: "+\\", ...extraParams },
      sandbox,
    );
  expect((await setLabel("Дніпро")).error.messages[0].name).toBe(
    "wikibase-validator-label-with-description-conflict",
  );
  await setLabel("Золя");
  expect((await setLabel("Еміль Золя", { baserevid })).error.code).toBe("editconflict");
  await setLabel("Еміль Золя");
  expect(sandbox.wikidata.getEntity("Q3").labels.uk).toBe("Еміль Золя");
  expect(createSandbox(dataset).wikidata.getEntity("Q3").labels.uk).toBeUndefined();
});

test("a fault applies only to matching requests, and every request is logged", async () => {
  const sandbox = createSandbox(dataset);
  sandbox.addFault({ site: "wikidata", times: 1, error: { code: "maxlag" } });
  for (const site of ["uk", "wikidata", "wikidata"]) await requestApi(site, { titles: "Q1" }, sandbox);
  expect(sandbox.log.map((request) => request.error)).toEqual([undefined, "maxlag", undefined]);
  expect(sandbox.log[0].bytes).toBeGreaterThan(50);
});
