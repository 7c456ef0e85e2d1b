import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { startMediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { createWikiPair } from "./wiki-pair";

const createPage = (title, wikitext, fields = {}) => ({ wiki: "uk", title, wikitext, ...fields });
const manyLinks = Array.from({ length: 520 }, (_, i) => `[[Ціль ${i}]]`).join(" ");
const PAGE_LINES = ["Перший", "", "Другий", "", "Третій", "", "Четвертий"];

const dataset = defineDataset({
  pages: [
    createPage(
      "Ялта",
      "[[Київ]] [[Ґанок]] [[Kyiv]] [[київ_ (місто)]] [[Київ-2]] [[Користувач:Хтось]] [[Категорія:Міста]]",
      { item: "Q2" },
    ),
    createPage(
      "Київ",
      "Вступ [[Ялта]], [[Їжак|їжаки]], [[Київ]] {{нп|Сіра вежа||de|Turm}}\n== А ==\n[[Ґанок#Схід]]\n=== Б ===\n<!-- [[Тінь]] --><nowiki>[[Тінь]]</nowiki> [[:Категорія:Міста]]\n== В ==\n[[Категорія:Міста]][[Категорія:Службова]]",
      { item: "Q1" },
    ),
    createPage("Kyiv", "#REDIRECT [[Київ#А]]"),
    createPage("Столиця", "#ПЕРЕНАПРАВЛЕННЯ [[Kyiv]]"),
    createPage("Глухий кут", "#перенапр [[Ніде]]\n[[Категорія:Міста]]"),
    createPage(
      "Алушта",
      "{{Навігація}} [[Столиця]] [[Kyiv]] [[Категорія:Міста]] [[Категорія:Без сторінки]]",
      {
        protection: "sysop",
      },
    ),
    createPage("Вежа", "[[Сіра вежа]] [[Ґанок]]", { disambiguation: true }),
    createPage("Список", manyLinks),
    createPage("Чернетка", PAGE_LINES.join("\n")),
    createPage("Шаблон:Навігація", "[[Ґанок]] [[Ялта]]<noinclude>[[Довідка:Шаблони]]</noinclude>"),
    createPage("Категорія:Міста", "[[Категорія:Місця]]"),
    createPage("Категорія:Порти", "[[Категорія:Міста]]"),
    createPage("Категорія:Службова", "__HIDDENCAT__"),
  ],
  items: [
    { id: "Q1", labels: {}, articles: { en: "Kyiv", pl: "Kijów", de: "Kiew" } },
    { id: "Q2", labels: {}, articles: { en: "Yalta" } },
  ],
  deletions: [
    { wiki: "uk", title: "Реклама", timestamp: "2020-01-01T00:00:00Z", user: "Admin", comment: "Спам" },
  ],
  protectedTitles: [{ wiki: "uk", title: "Реклама", level: "sysop" }],
  users: [{ name: "Вандал", blocked: true }],
});

let wiki;
beforeAll(async () => {
  wiki = await startMediaWiki();
}, 120_000);
afterAll(() => wiki?.stop());

describe("reads", () => {
  let clients;
  beforeAll(async () => {
    clients = await (await createWikiPair(wiki, dataset)).createClients();
  }, 120_000);

  const tooManyTitles = Array.from({ length: 51 }, (_, i) => `Т${i}`).join("|");
  test.each([
    "titles=київ|Ялта_|category:міста|Немає|А[б]|Ялта#Розділ",
    "titles=Столиця|Kyiv|Глухий кут|Київ&redirects=1",
    "pageids=8|9|999",
    `titles=${tooManyTitles}`,
    `titles=Київ&prop=links&pltitles=${tooManyTitles}`,
    "titles=Київ|Ялта|Алушта|Kyiv&prop=links&pllimit=3",
    "titles=Київ|Ялта|Алушта&prop=links&pltitles=ґанок|Ялта&plnamespace=0",
    "titles=Список&prop=links&pllimit=501",
    "titles=Список&prop=links&pllimit=max&plnamespace=0",
    "titles=Київ&prop=links&plcontinue=1",
    "titles=Ґанок|Київ|Сіра вежа&prop=linkshere&lhlimit=2",
    "titles=Київ&prop=linkshere&lhlimit=1&lhprop=title",
    "titles=Ґанок|Київ&prop=linkshere&lhlimit=2&lhnamespace=0&lhshow=!redirect&lhprop=pageid",
    "titles=Ґанок|Категорія:Міста&prop=linkshere&lhlimit=1&lhnamespace=0|10",
    "titles=Київ|Kyiv&prop=redirects&rdprop=title|fragment&rdlimit=1",
    "titles=Київ|Алушта&prop=templates&tllimit=1",
    "titles=Шаблон:Навігація&prop=transcludedin",
    "titles=Київ|Ялта&prop=langlinks&lllimit=2",
    "titles=Київ|Ялта&prop=langlinks&lllang=en",
    "titles=Київ&prop=langlinks&lllang=en|pl",
    "titles=Київ|Вежа|Список&prop=pageprops&ppprop=wikibase_item|disambiguation",
    "titles=Київ|Алушта&prop=categories&clprop=hidden&cllimit=1",
    "titles=Київ&prop=categories&clshow=!hidden",
    "titles=Категорія:Міста|Категорія:Без сторінки|Категорія:Службова|Категорія:Порожня&prop=categoryinfo",
    "titles=Київ|Kyiv|Реклама&prop=info&inprop=protection",
    "titles=Алушта|Ялта&prop=info&intestactions=edit&intestactionsdetail=full",
    "titles=Реклама&prop=info&intestactions=create&intestactionsdetail=full",
    "titles=Київ|Немає&prop=revisions&rvprop=ids|content|size&rvslots=main",
    "titles=Київ&prop=revisions&rvprop=content&rvslots=main&rvsection=0",
    "titles=Київ&prop=revisions&rvprop=content&rvslots=main&rvsection=1",
    "titles=Київ|Ялта&prop=revisions&rvlimit=2",
    "generator=links&titles=ялта|Київ&gpllimit=4&prop=langlinks|pageprops&lllimit=1",
    "generator=links&titles=Ялта|Алушта&gplnamespace=0&redirects=1&prop=categories&cllimit=1",
    "generator=links&titles=Kyiv&redirects=1",
    "generator=links&titles=Немає",
    "generator=linkshere&titles=Київ&redirects=1",
    "generator=linkshere&titles=Ґанок&glhlimit=2&glhnamespace=0&prop=links&pllimit=4",
    "generator=categories&titles=Київ|Алушта&gclshow=!hidden&prop=categoryinfo",
    "generator=categorymembers&gcmtitle=Категорія:Міста&gcmlimit=2&redirects=1&prop=links&pllimit=5",
    "list=categorymembers&cmtitle=Категорія:Міста&cmlimit=2&cmprop=title|type",
    "list=categorymembers&cmtitle=Категорія:Міста&cmtype=subcat",
    "list=categorymembers&cmtitle=Міста",
    "list=backlinks&bltitle=Ґанок&bllimit=2&blnamespace=0",
    "list=backlinks&bltitle=Київ&blredirect=1",
    "list=backlinks&bltitle=Ґанок&bllimit=3&titles=Ялта&prop=links&pllimit=2",
    "list=embeddedin&eititle=Шаблон:Навігація",
    "list=allpages&apprefix=к&aplimit=1",
    "list=logevents&letype=delete&letitle=Реклама",
    "meta=userinfo|tokens",
    "assert=user",
    "action=parse&text=[[kyiv]] [[Немає]] [[Ялта]] [[:en:X]]&contentmodel=wikitext&prop=links",
  ])("%s", async (query) => {
    const params = { action: "query", ...Object.fromEntries(new URLSearchParams(query)) };
    expect(await clients.simulated.readAllResponses(params)).toEqual(
      await clients.real.readAllResponses(params),
    );
  });
});

describe("edits", () => {
  const title = "Чернетка";
  const replaceLine = (lineIndex, text) => PAGE_LINES.with(lineIndex, text).join("\n");

  /** Each step receives the base revision and the results of the earlier steps, and returns edit parameters. */
  test.each([
    [
      "separate changes merge",
      "Олена",
      [
        () => ({ text: replaceLine(0, "Інший") }),
        ({ revid }) => ({ text: replaceLine(6, "Мій"), baserevid: revid }),
      ],
    ],
    [
      "overlapping changes conflict",
      "Олена",
      [
        () => ({ text: replaceLine(0, "Інший") }),
        ({ revid }) => ({ text: replaceLine(0, "Мій"), baserevid: revid }),
      ],
    ],
    [
      "basetimestamp overwrites one's own edit",
      "Олена",
      [
        () => ({ text: replaceLine(0, "Інший") }),
        ({ revid, timestamp }) => ({
          text: replaceLine(0, "Мій"),
          baserevid: revid,
          basetimestamp: timestamp,
        }),
      ],
    ],
    ["no base overwrites", "Олена", [() => ({ text: "Один" }), () => ({ text: "Два \r\n\r\n" })]],
    ["the same text is no change", "Олена", [() => ({ text: `${PAGE_LINES.join("\n")}\n` })]],
    [
      "undo keeps a later change",
      "Олена",
      [
        () => ({ text: replaceLine(0, "Мій") }),
        () => ({ text: `${replaceLine(0, "Мій")}\n\nДалі` }),
        (_, [firstResult]) => ({ undo: firstResult.edit.newrevid }),
      ],
    ],
    [
      "undo fails under a later change",
      "Олена",
      [
        () => ({ text: replaceLine(0, "Мій") }),
        () => ({ text: replaceLine(0, "Інший") }),
        (_, [firstResult]) => ({ undo: firstResult.edit.newrevid }),
      ],
    ],
    [
      "createonly and nocreate",
      "Олена",
      [
        () => ({ text: "А", createonly: 1 }),
        () => ({ title: "Нова", text: "А", nocreate: 1 }),
        () => ({ title: "Нова", text: "#REDIRECT [[Ніде]]", createonly: 1 }),
      ],
    ],
    [
      "protection",
      "Олена",
      [() => ({ title: "Алушта", text: "А" }), () => ({ title: "Реклама", text: "А" })],
    ],
    ["a block", "Вандал", [() => ({ text: "А" })]],
    [
      "tokens and assertions",
      "Олена",
      [() => ({ text: "А", token: "+\\" }), () => ({ text: "А", assertuser: "Вандал" })],
    ],
  ])("%s", async (_, user, steps) => {
    const clients = await (await createWikiPair(wiki, dataset)).createClients(user);
    const runSteps = async (client) => {
      const fetchLatestRevision = async () => {
        const params = {
          action: "query",
          titles: title,
          prop: "revisions",
          rvprop: "ids|timestamp|content",
          rvslots: "main",
        };
        return (await client.sendRequest(params)).query.pages[0].revisions[0];
      };
      const baseRevision = await fetchLatestRevision();
      const results = [];
      for (const step of steps)
        results.push(await client.write({ action: "edit", title, ...step(baseRevision, results) }));
      const normalizedJson = JSON.stringify(results).replace(/("\w+id"):[1-9]\d*/g, "$1:1");
      return { outcomes: JSON.parse(normalizedJson), text: (await fetchLatestRevision()).slots.main.content };
    };
    expect(await runSteps(clients.simulated)).toEqual(await runSteps(clients.real));
  });
});

test("action=options", async () => {
  const wikiPair = await createWikiPair(wiki, dataset);
  for (const user of ["Олена", "Вандал", undefined]) {
    const { real, simulated } = await wikiPair.createClients(user);
    for (const params of [
      { change: 'userjs-a=["x=y"]|userjs-b' },
      { change: "userjs-a.b=1" },
      { change: `userjs-a=${"x".repeat(65_531)}` },
      { change: "userjs-a=1", token: "bad+\\" },
      {},
    ]) {
      const request = { action: "options", ...params };
      expect(await simulated.write(request)).toEqual(await real.write(request));
    }
  }
}, 120_000);
