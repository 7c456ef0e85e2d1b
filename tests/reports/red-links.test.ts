import "fake-indexeddb/auto";
import { describe, expect, test, vi } from "vitest";
import { createCheckpointStore } from "../../lib/api/cache/checkpoint-store";
import { clearStoredResponses } from "../../lib/api/cache/response-store";
import { formatCsv, formatReportWikitable } from "../../lib/reports/red-links/export-rows";
import { createQueueEntries } from "../../lib/reports/red-links/queue-entries";
import { ROW_FILTERS } from "../../lib/reports/red-links/report-rows";
import { createReportStore } from "../../lib/reports/red-links/report-store";
import { estimateRemainingMs } from "../../lib/reports/red-links/time-estimate";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { BENCH_CATEGORY, createCategoryDataset } from "../../scripts/bench/category-dataset";
import { createDatasetContext } from "../../scripts/datasets/harness";
import { reportCategory } from "../../scripts/eval/category";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { CASTLE_CATEGORY, castles } from "../../scripts/sandbox/demo-dataset/castles";
import { createSandbox } from "../../scripts/sandbox/sandbox";

vi.setConfig({ testTimeout: 120_000 });

const createMember = (title, wikitext) => ({
  wiki: "uk",
  title,
  wikitext: `${wikitext}\n[[${CASTLE_CATEGORY}]]`,
});
const createCastleSandbox = (part = {}) => createSandbox(defineDataset(castles, part));
const createMemberSandbox = (pages, items = []) => createSandbox(defineDataset({ pages, items }));
const listRequests = ({ log }) =>
  log.filter(({ status }) => status === 200).map(({ site, params }) => JSON.stringify([site, params]));
const getRow = ({ rows }, title) => rows.find((row) => row.title === title);

function createReport(sandbox, { taskKey = crypto.randomUUID(), account = "", ...options } = {}) {
  return createReportStore({
    api: createSandboxClient(sandbox),
    wikiConfig: getWikiConfig("uk"),
    scope: { kind: "category", source: CASTLE_CATEGORY, depth: 0 },
    languages: ["en"],
    isRejected: () => false,
    getQueueLog: () => [],
    checkpoints: createCheckpointStore({ account, taskKey, clearedAt: 0 }),
    ...options,
  });
}

async function runReport(sandbox, options?) {
  const report = createReport(sandbox, options);
  await report.start();
  expect(report.get()).toMatchObject({ status: "done", error: undefined });
  return report.get();
}

describe("rows", () => {
  test("are ranked by linking articles, grouped by item and filtered", async () => {
    const state = await runReport(createCastleSandbox());
    expect(state.rows.map((row) => [row.title, row.pages.length, row.navboxPageCount])).toEqual([
      ["Марія де Гіз", 3, 0],
      ["Роберт Брюс", 2, 0],
      ["Томас Рендолф", 1, 0],
      ["Томас Рендольф", 1, 0],
      ["Вільям Воллес", 1, 0],
      ["Королівський вузол (сад)", 1, 0],
      ["Монс Меґ", 1, 0],
      ["Томас Кроуфорд", 1, 0],
      ["Замок Данноттар", 0, 3],
    ]);
    expect(getRow(state, "Томас Рендолф").group).toEqual({
      titles: ["Томас Рендолф", "Томас Рендольф"],
      pageCount: 2,
    });
    expect(getRow(state, "Марія де Гіз")).toMatchObject({
      example: { page: "Дамбартонський замок", text: "Марія де Гіз" },
      match: { item: { articles: { en: "Mary of Guise" } } },
    });
    expect(getRow(state, "Королівський вузол (сад)").example).toMatchObject({
      before: "Під мурами зберігся ",
      text: "парк",
      after: ".",
    });
    const listTitles = (filter) => state.rows.filter(ROW_FILTERS[filter]).map(({ title }) => title);
    expect(listTitles("existing")).toEqual(["Роберт Брюс"]);
    expect(listTitles("convertible")).toEqual([
      "Марія де Гіз",
      "Томас Рендолф",
      "Томас Рендольф",
      "Вільям Воллес",
    ]);
    // «Томас Кроуфорд» has an equally good match, but its edit would overwrite a template.
    expect(getRow(state, "Томас Кроуфорд").match.proposal).toMatchObject({
      verdict: "likely",
      candidate: { name: "Thomas Crawford" },
    });
    expect(state.rows.filter(({ match }) => match.proposal?.isSelected).map(({ title }) => title)).toEqual([
      "Вільям Воллес",
    ]);
    expect(listTitles("converted")).toEqual(["Монс Меґ"]);
    expect(listTitles("broken")).toEqual(["Роберт Брюс", "Томас Кроуфорд"]);
    expect(listTitles("not-found")).toEqual(["Королівський вузол (сад)", "Замок Данноттар"]);
  });

  test("count an article once, and only the links that render", async () => {
    const sandbox = createMemberSandbox([
      createMember(
        "А",
        "[[вежа]] [[Вежа#Дах|дах]] [[Стара_вежа]] [[API]] <!-- [[Мур]] --><nowiki>[[Мур]]</nowiki> [[Б]] [[:en:Wall]] {{Синонім}}",
      ),
      createMember("Б", "{{Навбокс|state=collapsed}} {{Частина}}"),
      { wiki: "uk", title: "Шаблон:Синонім", redirect: "Шаблон:Навбокс" },
      {
        wiki: "uk",
        title: "Шаблон:Навбокс",
        wikitext: "[[Вежа]] <includeonly>{{Частина}}</includeonly><noinclude>[[Мур]]</noinclude>",
      },
      { wiki: "uk", title: "Шаблон:Частина", wikitext: "[[Рів]] {{Навбокс}}" },
    ]);
    const { rows } = await runReport(sandbox);
    expect(rows.map((row) => [row.title, row.pages, row.navboxPageCount])).toEqual([
      ["Вежа", ["А"], 1],
      ["API", ["А"], 0],
      ["Стара вежа", ["А"], 0],
      ["Рів", [], 2],
    ]);
  });

  test.each([
    ["{{нп|Вежа||xx|Tower}}", "unknown-language"],
    ["{{нп|Вежа||dk|Tower}}", "unknown-language"],
    ["{{нп||вежа|en|Tower}}", "invalid-title"],
    ["{{нп|Вежа||d|Tower}}", "invalid-title"],
    ["{{нп|Вежа||en|Towr}}", "foreign-page-missing"],
    ["{{нп|Вежа||d|Q99}}", "foreign-page-missing"],
    ["{{нп|Мур||en|Moat}}", "foreign-page-without-item"],
    ["{{нп|Мур||en|Tower}}", "different-items"],
    ["{{нп|Стіна||en|Walls}}", "exists-under-another-title"],
    ["{{нп|Стіна||d|Q2}}", "exists-under-another-title"],
    ["{{нп|Мури||en|Walls}}", undefined],
    ["{{нп|Вежа||en|Tower}}", undefined],
    ["{{нп|Рів||en|Moat}}", undefined],
    ["{{нп|Портал:Вежі||en|Tower}}", undefined],
  ])("report %s as %s", async (wikitext, expectedFault) => {
    const sandbox = createMemberSandbox(
      [
        createMember("А", wikitext),
        { wiki: "en", title: "Tower", item: "Q1" },
        { wiki: "en", title: "Wall", item: "Q2" },
        { wiki: "en", title: "Walls", redirect: "Wall" },
        { wiki: "en", title: "Moat" },
        { wiki: "uk", title: "Мур", item: "Q2" },
        { wiki: "uk", title: "Мури", redirect: "Мур" },
      ],
      [
        { id: "Q1", labels: { en: "Tower" } },
        { id: "Q2", labels: { en: "Wall" } },
      ],
    );
    const { rows } = await runReport(sandbox);
    expect(rows.flatMap(({ faults }) => faults.map(({ fault }) => fault))).toEqual(
      expectedFault ? [expectedFault] : [],
    );
  });

  test("are not selected if their templates name different items", async () => {
    const pages = [
      createMember("А", "{{нп|Марія де Гіз||en|Mary of Guise}}"),
      createMember("Б", "{{нп|Марія де Гіз||en|Mons Meg}}"),
    ];
    const { match } = getRow(await runReport(createCastleSandbox({ pages })), "Марія де Гіз");
    expect(match.proposal).toMatchObject({ verdict: "unsure", isSelected: false });
  });

  test("get no support from the counterpart of a page that does not link to them", async () => {
    const { match } = getRow(
      await runReport(createCastleSandbox({ pages: [createMember("А", "[[Монс Мег]]")] })),
      "Монс Мег",
    );
    expect(match.verdict).not.toBe("sure");
    expect(match.proposal?.reasons.map(({ kind }) => kind) ?? []).not.toContain("counterpart-links");
  });

  test("become one queue entry per page, without the pages saved since", async () => {
    const entry = { kind: "page", page: "Дамбартонський замок", choices: [] };
    const getQueueLog = () => [
      { entry, outcome: "saved", savedEdit: { revision: 9_000_000, changedTitles: ["Марія де Гіз"] } },
    ];
    const state = await runReport(createCastleSandbox(), { getQueueLog });
    const entries = createQueueEntries(
      ["Марія де Гіз", "Роберт Брюс", "Монс Меґ"].map((title) => getRow(state, title)),
    );
    expect(
      entries.map(({ page, choices }) => [
        page,
        choices.map((choice) => [choice.title, choice.templateTarget]),
      ]),
    ).toEqual([
      [
        "Единбурзький замок",
        [
          ["Марія де Гіз", false],
          ["Роберт Брюс", false],
        ],
      ],
      [
        "Стерлінзький замок",
        [
          ["Марія де Гіз", false],
          ["Роберт Брюс", true],
        ],
      ],
    ]);
  });

  test("are escaped in both exports", async () => {
    const { rows } = await runReport(
      createMemberSandbox([createMember("А", 'Знак [[=1+"2"]] <nowiki>{{a}} || b</nowiki>.')]),
    );
    const options = {
      home: "uk",
      languages: [],
      formatColumn: String,
      formatVerdict: String,
      formatFault: String,
    };
    expect(formatCsv(rows, options).split("\r\n")[1]).toMatch(/^"'=1\+""2""","1","0",/);
    const example = { before: "- ", text: "{{a}}", after: " || [[b]]" };
    expect(formatCsv([{ ...rows[0], example }], options)).toContain(`"'- {{a}} || [[b]]"\r\n`);
    const cells = formatReportWikitable([{ ...rows[0], example }], options)
      .split("\n")[3]
      .split(" || ");
    expect(cells).toHaveLength(9);
    expect(cells[8]).not.toMatch(/[{[|]/);
  });
});

describe("a run", () => {
  test("continues after an error and a reload without repeating a completed step", async () => {
    const sandbox = createCastleSandbox();
    const removeFault = sandbox.addFault({ site: "en", error: { code: "internal_api_error" } });
    const report = createReport(sandbox, { taskKey: "reload" });
    await report.start();
    expect(report.get()).toMatchObject({ status: "failed", articleCount: 3 });
    const homeRequests = listRequests({ log: sandbox.log.filter(({ site }) => site === "uk") });
    removeFault();
    sandbox.log.length = 0;
    const { rows } = await runReport(sandbox, { taskKey: "reload" });
    expect(listRequests(sandbox).filter((request) => homeRequests.includes(request))).toEqual([]);

    sandbox.log.length = 0;
    expect((await runReport(sandbox, { taskKey: "reload" })).rows).toEqual(rows);
    expect(sandbox.log).toEqual([]);
  });

  test.each([
    ["another account's run", () => runReport(createCastleSandbox(), { taskKey: "own", account: "Other" })],
    ["clearing the cache", clearStoredResponses],
  ])("starts again after %s", async (_, invalidateCheckpoints) => {
    await runReport(createCastleSandbox(), { taskKey: "own" });
    await invalidateCheckpoints();
    const sandbox = createCastleSandbox();
    await runReport(sandbox, { taskKey: "own" });
    expect(sandbox.log[0].params.prop).toBe("categoryinfo");
  });

  test("resumes after a 429 and a pause without repeating a request", async () => {
    const sandbox = createCastleSandbox();
    const report = createReport(sandbox);
    sandbox.addFault({ retryAfter: 1, times: 1, when: ({ params }) => params.action === "parse" });
    const run = report.start();
    report.pause();
    await vi.waitFor(() => expect(sandbox.log).toHaveLength(1));
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect([report.get().status, sandbox.log.length]).toEqual(["paused", 1]);
    report.resume();
    await run;
    expect(report.get().status).toBe("done");
    expect(sandbox.log.filter(({ status }) => status === 429)).toHaveLength(1);
    expect(listRequests(sandbox)).toEqual([...new Set(listRequests(sandbox))]);
  });

  test("keeps its rows when it is cancelled", async () => {
    const sandbox = createCastleSandbox();
    const report = createReport(sandbox);
    report.subscribe(
      () => report.get().rows.length > 0 && report.get().status === "running" && report.cancel(),
    );
    await report.start();
    expect(report.get()).toMatchObject({ status: "cancelled", articleCount: 3 });
    expect(sandbox.log.at(-1).params.action).toBe("parse");
  });

  test("estimates the remaining time from the time per request", () => {
    const progress = { phase: "articles", doneCount: 500, totalCount: 1000 };
    expect(estimateRemainingMs(progress, { matchCount: 100 }, { requestCount: 20, elapsedMs: 4000 })).toBe(
      (20 + 88) * 200,
    );
  });

  test("stays within the request budgets for 300 articles", async () => {
    const dataset = createCategoryDataset(300);
    const report = await reportCategory(createDatasetContext(dataset, { countBytes: false }), BENCH_CATEGORY);
    expect(report.articleCount).toBe(300);
    expect(report.countingRequestCount).toBeLessThanOrEqual(40);
    expect(report.matchingRequestCount).toBeLessThanOrEqual(100);
    expect(
      report.rows.slice(0, 100).filter(([, , , verdict]) => /^(sure|likely)$/.test(verdict)).length,
    ).toBeGreaterThan(90);
    expect(report.rows.slice(100).every(([, , item, verdict]) => item + verdict === "")).toBe(true);
  });
});
