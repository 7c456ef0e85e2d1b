// @vitest-environment happy-dom
// @vitest-environment-options {"url": "https://uk.wikipedia.org/wiki/Test"}
import { expect, test } from "vitest";
import { createApi } from "../../lib/api/client";
import { createScheduler } from "../../lib/api/scheduler";
import { formatReport } from "../../lib/self-test/report";
import { runSelfTest } from "../../lib/self-test/run-self-test";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { demoDataset, START_PAGE } from "../../scripts/sandbox/demo-dataset";
import { createRequest } from "../../scripts/sandbox/protocol/http";
import { createRenderContext } from "../../scripts/sandbox/render/render-context";
import { renderWikitext } from "../../scripts/sandbox/render/render-wikitext";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const USER = "Редакторка";

/** Shows `START_PAGE` of the demo. */
function createFixture(datasetPart = {}) {
  const sandbox = createSandbox(defineDataset(demoDataset, datasetPart), {
    countBytes: false,
  });
  const wiki = sandbox.getWiki("uk");
  const wikitext = wiki.getText(START_PAGE);
  const request = createRequest("GET", new URL(location.href), {}, new URLSearchParams());
  const { html } = renderWikitext(createRenderContext(sandbox.sites, request, START_PAGE), wikitext);
  document.body.innerHTML = `<div id="mw-content-text"><div class="mw-parser-output">${html}</div></div>`;
  const pageContext = {
    title: START_PAGE,
    namespace: 0,
    action: "view",
    exists: true,
    isCurrent: true,
    user: USER,
  };
  const context = { api: createSandboxClient(sandbox, USER), wikiConfig: getWikiConfig("uk"), pageContext };
  const runChecks = (options = {}) =>
    runSelfTest(context, { signal: new AbortController().signal, ...options });
  return { sandbox, wikitext, pageContext, context, runChecks };
}

/** Check id → cause, for the checks that did not pass. */
const getCauses = (results) =>
  Object.fromEntries(results.flatMap(({ id, outcome }) => (outcome.cause ? [[id, outcome.cause]] : [])));

function openEditor(text) {
  document.body.insertAdjacentHTML(
    "beforeend",
    '<form id="editform"><textarea id="wpTextbox1"></textarea></form>',
  );
  const textarea = document.querySelector("textarea");
  textarea.value = text;
  return textarea;
}

test("passes on a working wiki, only reads, and repeats every request on a second run", async () => {
  const { sandbox, wikitext, runChecks } = createFixture();
  openEditor(`${wikitext} Таємниця`);
  expect(getCauses(await runChecks())).toEqual({});
  const requestCount = sandbox.log.length;
  expect(requestCount).toBeLessThan(60);
  await runChecks();
  expect(sandbox.log).toHaveLength(2 * requestCount);
  expect(new Set(sandbox.log.map(({ params }) => params.action))).toEqual(
    new Set(["query", "parse", "templatedata", "wbgetentities", "wbgetclaims", "wbsearchentities"]),
  );
  expect(JSON.stringify(sandbox.log)).not.toMatch(/token|Таємниця/);
});

test("every check fails if its requests do, and the report has no private text", async () => {
  const { sandbox, wikitext, pageContext, runChecks } = createFixture();
  openEditor(wikitext);
  sandbox.addFault({ site: "en", error: { code: `${USER} ${START_PAGE}` } });
  sandbox.addFault({ site: "wikidata", response: { entities: { Q1: { labels: USER } } } });
  sandbox.addFault({ error: { code: "blocked", info: `${USER} ${START_PAGE}` } });
  const results = await runChecks();
  expect(results.filter(({ outcome }) => outcome.status !== "failed")).toEqual([]);
  const report = formatReport(results, "uk", pageContext);
  expect(report).toMatch(/^failed +home\/links: api-error; blocked; \d+ ms$/m);
  expect(report).toMatch(/^failed +wikidata\/items: bad-response; entities\.Q1\.labels;/m);
  expect(report).not.toMatch(/\p{Script=Cyrillic}/u);
});

test("no check passes on valid but empty responses", async () => {
  const { sandbox, runChecks } = createFixture();
  const parse = { title: "", text: "", links: [], categories: [] };
  const query = { pages: [], search: [] };
  sandbox.addFault({ response: { batchcomplete: true, query, parse, entities: {}, search: [] } });
  expect((await runChecks()).filter(({ outcome }) => outcome.status === "passed")).toEqual([]);
});

test("a broken module fails only its own check", async () => {
  const { sandbox, runChecks } = createFixture();
  const page = { title: "Stefan Banach", cirrusdoc: [{ source: {} }] };
  sandbox.addFault({ when: ({ params }) => "cdincludes" in params, response: { query: { pages: [page] } } });
  sandbox.addFault({ when: ({ params }) => params.prop === "tocdata", status: 500 });
  sandbox.addFault({ when: ({ params }) => params.action === "templatedata", response: { pages: [] } });
  expect(getCauses(await runChecks())).toEqual({
    "backlink-count": "unexpected-result",
    headings: "unreachable",
    "template-data": "unexpected-result",
    editor: "no-editor",
  });
});

test.each(["small-span", "item-by-title", "other-languages"])(
  "recognises {{нп}} rendered as %s",
  async (interlanguageMarkup) => {
    const { sandbox, runChecks } = createFixture({ interlanguageMarkup });
    // The other checks are irrelevant here, and failing them is faster.
    sandbox.addFault({
      when: ({ params }) => /generator|srsearch|missing page 0/.test(JSON.stringify(params)),
      html: true,
    });
    const results = await runChecks();
    expect(results.slice(0, 3).map(({ outcome }) => outcome.status)).toEqual(["passed", "passed", "passed"]);
  },
);

test.each([
  [
    "a red link without its class",
    () => document.querySelector("a.new").classList.remove("new"),
    { "red-links": "links-differ" },
  ],
  [
    "a red link to an existing page",
    () => document.querySelector("p a:not(.new)").classList.add("new"),
    { "red-links": "links-differ" },
  ],
  [
    "an unknown form of {{нп}}",
    () => document.querySelector("sup").before("див."),
    { "template-links": "templates-differ" },
  ],
  ["an empty editor", () => openEditor(""), { editor: "editor-text-differs" }],
  [
    "a truncated editor text",
    (wikitext) => openEditor(wikitext.slice(0, 100)),
    { editor: "editor-text-differs" },
  ],
  ["an unknown editor", () => openEditor("").remove(), { editor: "editor-unrecognized" }],
])("reports %s", async (_, changePage, expected) => {
  const { wikitext, runChecks } = createFixture();
  changePage(wikitext);
  expect(getCauses(await runChecks())).toEqual({ editor: "no-editor", ...expected });
});

test("skips what the page or the session does not allow", async () => {
  const { pageContext, runChecks } = createFixture();
  Object.assign(pageContext, { namespace: 4, user: undefined });
  expect(getCauses(await runChecks())).toEqual({
    "red-links": "not-article",
    "template-links": "not-article",
    editor: "no-editor",
    "edit-rights": "signed-out",
  });
});

test.each(["cancelled", "time-limit"])("skips the unfinished checks as %s", async (cause) => {
  const { sandbox, runChecks } = createFixture();
  sandbox.addFault({ hang: true });
  const results = await runChecks(
    cause === "cancelled" ? { signal: AbortSignal.timeout(5) } : { timeLimitMs: 5 },
  );
  expect(new Set(results.map(({ outcome }) => outcome.cause))).toEqual(new Set([cause]));
  expect(sandbox.log.length).toBeLessThanOrEqual(3);
});

test("waits for Mistok's own rate limit, but reports the site's", async () => {
  const { sandbox, context, runChecks } = createFixture();
  let pausedUntil = Number.MAX_SAFE_INTEGER;
  const sharedState = {
    publishState() {},
    readOtherStates: () => [{ sent: [], pausedUntil: Math.min(pausedUntil, Date.now() + 20) }],
  };
  context.api = createApi({
    home: "uk",
    fetch: sandbox.createFetch(USER),
    scheduler: createScheduler({ sharedState }),
  });
  function onRateLimit() {
    pausedUntil = 0;
  }
  expect(getCauses(await runChecks({ onRateLimit }))).toEqual({ editor: "no-editor" });

  const controller = new AbortController();
  sandbox.addFault({ retryAfter: 60 });
  function onProgress(partialResults) {
    if (partialResults.some(({ outcome }) => outcome?.status === "failed")) controller.abort();
  }
  const results = await runChecks({ signal: controller.signal, onProgress });
  expect(results.map(({ outcome }) => outcome)).toContainEqual({
    status: "failed",
    cause: "rate-limited",
    detail: "HTTP 429",
  });
});
