import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApi } from "../../lib/api/client";
import { createScheduler } from "../../lib/api/scheduler";
import { checkRendering, MAX_PARSE_REQUESTS } from "../../lib/edits/rendering-check";
import { rewriteLinks } from "../../lib/edits/rewrite";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { startMediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const PAGES = {
  "Шаблон:Картка": `<table class="infobox"><tr><td>{{{текст|}}}</td><td>«{{{лапки|}}}»</td></tr></table>
{{#switch:{{{сортування|}}}|[[Хорол]]=[[Категорія:Міста|Х]]|#default=[[Категорія:Міста|Я]]}}
{{#ifexist:Шаблон:Схема {{#ifeq:{{{схема|}}}|[[Хорол]]|Хоролу}}|Є схема}}
{{#ifeq:{{{центр|}}}|[[Хорол]]|[[Категорія:Хорольський район]]}}`,
  "Шаблон:Схема Хоролу": "Схема.",
  "Шаблон:Картка Lua": `{{#invoke:Значення|print}}
{{#if:{{{місце|}}}|[[Категорія:Уродженці {{#invoke:Значення|target|{{{місце}}}}}]]}}
{{#if:{{{сусід|}}}|{{#ifexist:{{#invoke:Значення|target|{{{сусід}}}}}|Є стаття|Немає статті}}}}
{{#if:{{{ключ|}}}|{{DEFAULTSORT:{{#invoke:Значення|target|{{{ключ}}}}}}}}}
{{#if:{{{значок|}}}|{{#tag:indicator|{{#invoke:Значення|target|{{{значок}}}}}|name=місто}}}}`,
  "Модуль:Значення": `return {
  target = function(frame) return frame.args[1]:match("^%[%[([^]|]+)[^]]*%]%]$") or "невідомо" end,
  print = function(frame)
    local args = frame:getParent().args
    return (args["текст"] or "") .. (args["слова"] or ""):gsub("%[%[([^]|]+)[^]]*%]%]", "%1")
  end,
}`,
  "Хорол (місто)": "Місто.",
};
const dataset = defineDataset({
  pages: Object.entries(PAGES).map(([title, wikitext]) => ({ wiki: "uk", title, wikitext })),
});

const TO_TEMPLATE = { kind: "template", source: { language: "en", title: "Khorol" } };
const TO_ARTICLE = { kind: "retarget", target: "Хорол (місто)" };
const DIFFERS_OUTCOME = "rendering-differs";
const UNVERIFIED_OUTCOME = "rendering-unverified";
const SAME_OUTCOME = "same";

async function getResults(api, wikitext, action = TO_TEMPLATE) {
  const page = scanWikitext(wikitext, getWikiConfig("uk"));
  const changes = ["Хорол", "Лубни"].map((title) => ({ title, action, shouldRewriteTemplates: true }));
  const { replacements } = rewriteLinks(page, changes);
  const warnings = await checkRendering(
    api.with({ bypassCache: true }),
    "Полтавщина",
    page,
    replacements,
    new Set(),
  );
  return replacements.map((replacement) => warnings.get(replacement)?.kind ?? SAME_OUTCOME);
}

const WIKITEXT_CASES = [
  [
    "a printed value",
    "{{Картка|текст=біля [[Хорол]]а, «[[Лубни]]» і ''[[Лубни|міста]]''}}",
    [SAME_OUTCOME, SAME_OUTCOME, SAME_OUTCOME],
  ],
  ["a value that the template quotes", "{{Картка|лапки=[[Хорол]]}}", [SAME_OUTCOME]],
  ["a retargeted call", "{{Картка|текст={{нп|Хорол||en|Khorol}}}}", [SAME_OUTCOME], TO_ARTICLE],
  ["#ifexist", "{{Картка|схема=[[Хорол]]}}", [DIFFERS_OUTCOME]],
  ["a category", "{{Картка|центр=[[Хорол]]}}", [DIFFERS_OUTCOME]],
  ["a category, with a retarget", "{{Картка|центр=[[Хорол]]}}", [DIFFERS_OUTCOME], TO_ARTICLE],
  ["a sort key", "{{Картка|сортування=[[Хорол]]}}", [DIFFERS_OUTCOME]],
  [
    "one field among several",
    "[[Хорол]] {{Картка|текст=[[Хорол]]|центр=[[Хорол]]|лапки=[[Лубни]]}} {{nowrap|[[Лубни]]}}",
    [SAME_OUTCOME, SAME_OUTCOME, DIFFERS_OUTCOME, SAME_OUTCOME, SAME_OUTCOME],
  ],
];

const LUA_CASES = [
  ["a value that Lua prints", "{{Картка Lua|текст=[[Хорол]]}}", [SAME_OUTCOME]],
  [
    "a value that Lua unlinks",
    "{{Картка Lua|текст=[[Лубни]]|слова=[[Хорол]]}}",
    [SAME_OUTCOME, DIFFERS_OUTCOME],
  ],
  ["a category built from the value", "{{Картка Lua|місце=[[Хорол]]}}", [DIFFERS_OUTCOME]],
  ["#ifexist on the link's target", "{{Картка Lua|сусід=[[Хорол]]}}", [DIFFERS_OUTCOME], TO_ARTICLE],
  ["a default sort key", "{{Картка Lua|ключ=[[Хорол]]}}", [DIFFERS_OUTCOME]],
  ["a status indicator", "{{Картка Lua|значок=[[Хорол]]}}", [DIFFERS_OUTCOME]],
];

describe("real MediaWiki", { timeout: 60_000 }, () => {
  let wiki;
  let api;
  beforeAll(async () => {
    wiki = await startMediaWiki();
    await wiki.seed(dataset);
    const scheduler = createScheduler({ requestsPerMinute: Number.POSITIVE_INFINITY });
    api = createApi({ home: "uk", homeOrigin: wiki.url, fetch, scheduler });
  }, 120_000);
  afterAll(() => wiki?.stop());

  test.each([...WIKITEXT_CASES, ...LUA_CASES])("%s", async (_, wikitext, expected, action) => {
    expect(await getResults(api, wikitext, action)).toEqual(expected);
  });

  test("the markup and the tracking category of {{нп}} are part of the link", async () => {
    await wiki.save(
      "Шаблон:Не перекладено",
      '<span class="iw">[[{{{1}}}]]<small> ([[:{{{3}}}:{{{4}}}|інші мови]])</small></span><includeonly>[[Категорія:Не перекладено]]</includeonly>',
    );
    expect(await getResults(api, "{{Картка|текст=[[Хорол]]|центр=[[Хорол]]}}")).toEqual([
      SAME_OUTCOME,
      DIFFERS_OUTCOME,
    ]);
  });
});

describe("the sandbox", () => {
  function createFixture() {
    const sandbox = createSandbox(dataset, { countBytes: false });
    return { sandbox, api: createSandboxClient(sandbox) };
  }

  test.each(WIKITEXT_CASES)("%s", async (_, wikitext, expected, action) => {
    expect(await getResults(createFixture().api, wikitext, action)).toEqual(expected);
  });

  test.each([
    ["links outside templates", "[[Хорол]] і {{нп|Лубни||de|Lubny}}", 0],
    ["any number of harmless changes", "{{Картка|текст=[[Хорол]]}}".repeat(50), 2],
  ])("the request count for %s", async (_, wikitext, expected) => {
    const { sandbox, api } = createFixture();
    expect(new Set(await getResults(api, wikitext))).toEqual(new Set([SAME_OUTCOME]));
    expect(sandbox.log).toHaveLength(expected);
  });

  test("changes beyond the request budget are unverified", async () => {
    const { sandbox, api } = createFixture();
    const results = await getResults(api, "{{Картка|схема=[[Хорол]]}}".repeat(30));
    expect(new Set(results)).toEqual(new Set([DIFFERS_OUTCOME, UNVERIFIED_OUTCOME]));
    expect(sandbox.log).toHaveLength(MAX_PARSE_REQUESTS);
  });

  test("a call over the length limit is unverified without a request", async () => {
    const { sandbox, api } = createFixture();
    expect(await getResults(api, `{{Картка|текст=[[Хорол]] ${"я".repeat(200_000)}}}`)).toEqual([
      UNVERIFIED_OUTCOME,
    ]);
    expect(sandbox.log).toEqual([]);
  });

  test.each([1, 2])("a failure of request %i leaves the change unverified", async (requestNumber) => {
    const { sandbox, api } = createFixture();
    sandbox.addFault({ when: () => sandbox.log.length >= requestNumber, drop: true });
    expect(await getResults(api, "{{Картка|текст=[[Хорол]]}} [[Хорол]]")).toEqual([
      UNVERIFIED_OUTCOME,
      SAME_OUTCOME,
    ]);
  });

  test("reports a Lua module as unimplemented", async () => {
    expect(await getResults(createFixture().api, "{{Картка Lua|слова=[[Хорол]]}}")).toEqual([
      UNVERIFIED_OUTCOME,
    ]);
  });
});
