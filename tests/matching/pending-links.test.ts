import { afterEach, expect, test, vi } from "vitest";
import {
  MAX_LINKS_PER_BATCH,
  PAUSE_PER_REQUEST_MS,
  searchPendingLinks,
} from "../../lib/matching/search-pending-links";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
} from "./fixtures";

const createPianistFixture = () =>
  createMatcherFixture({
    redLinks: ["Піаністка (роман)", "Гуґо Штайнгауз"],
    counterpartLinks: [
      createArticle("Піаністка", "Q2", { description: "film" }),
      createArticle("Hugo Steinhaus", "Q4"),
      ...createFillerArticles(60),
    ],
    pages: [createArticle("The Piano Teacher (novel)", "Q3", { description: "novel" })],
    items: [
      { id: "Q2", labels: { uk: "Піаністка" }, descriptions: { uk: "фільм", en: "film" } },
      { id: "Q3", labels: { uk: "Піаністка" }, descriptions: { uk: "роман", en: "novel" } },
    ],
  });

/** A matcher whose batches end at once and spend ten requests. `failingTitle` gets an error. */
function createStubMatcher(linkCount, failingTitle) {
  const links = Array.from({ length: linkCount }, (_, i) => ({ title: `T${i}` }));
  const searchedTitles = [];
  const matcher = {
    subscribe: () => () => {},
    async searchLinks(batch) {
      searchedTitles.push(...batch.map(({ title }) => title));
      return 10;
    },
    getMatch: (title) =>
      searchedTitles.includes(title)
        ? { error: title === failingTitle ? { kind: "unreachable" } : undefined }
        : { isSearchPending: true, verdict: title === "T30" ? "likely" : "unsure" },
  };
  const controller = new AbortController();
  vi.useFakeTimers();
  searchPendingLinks(matcher, links, controller.signal);
  return { searchedTitles, controller };
}

/** Each of the first four links needs another search of the card. `items` are added to Wikidata. */
const createSearchFixture = (items = []) =>
  createMatcherFixture({
    redLinks: [
      "Піаністка (роман)",
      "Вербняк Остап Іванович",
      "Гуго Штайнгаус",
      "Тиха заводь",
      "Невідоме перше",
      "Невідоме друге",
    ],
    counterpartLinks: [
      createArticle("Піаністка", "Q2", { description: "film" }),
      ...createFillerArticles(60),
    ],
    pages: [
      createArticle("The Piano Teacher (novel)", "Q3", { description: "novel" }),
      createArticle("The Bard of Halych", "Q4"),
      createHomeArticle("Гуго Штейнгаус", "Q5"),
      createArticle("Backwater", "Q6"),
      createHomeArticle("Річка", "Q7", {
        links: ["Тиха заводь"],
        wikitext: "{{нп|Тиха заводь||en|Backwater}}",
      }),
    ],
    items: [
      { id: "Q2", labels: { uk: "Піаністка" }, descriptions: { uk: "фільм", en: "film" } },
      { id: "Q3", labels: { uk: "Піаністка" }, descriptions: { uk: "роман", en: "novel" } },
      { id: "Q4", labels: { uk: "Остап Вербняк" } },
      ...items,
    ],
  });

/** Runs the page pass and one batch. Returns the matches and the requests of the batch. */
async function searchAllLinks({ matcher, links, sandbox }) {
  await matcher.matchPage({ isBatchSearchPlanned: true });
  expect(sandbox.log.filter(({ site }) => site === "wikidata")).toEqual([]);
  sandbox.log.length = 0;
  await matcher.searchLinks(links, new AbortController().signal);
  return { matches: links.map(({ title }) => matcher.getMatch(title)), requests: [...sandbox.log] };
}

const getOutcome = (match) => [getCandidateItems(match)[0], match.verdict, match.isSearchPending];

afterEach(() => vi.useRealTimers());

test("a pending match stays settled during its search, and then equals the match of a hover", async () => {
  const { matcher, links, matchPage } = createPianistFixture();
  const getMatch = () => matcher.getMatch(links[0].title);
  expect((await matchPage()).map(({ isSearchPending }) => isSearchPending)).toEqual([true, undefined]);
  const settledStates = new Set();
  matcher.subscribe(() => settledStates.add(getMatch().isSettled));
  searchPendingLinks(matcher, links, new AbortController().signal);
  await vi.waitFor(() => expect(getMatch().isSearchPending).toBeUndefined(), 20_000);
  const hoverMatch = await createPianistFixture().matchLink();
  expect(getCandidateItems(getMatch())).toContain("Q3");
  expect([...settledStates]).toEqual([true]);
  expect([getCandidateItems(getMatch())[0], getMatch().verdict]).toEqual([
    getCandidateItems(hoverMatch)[0],
    hoverMatch.verdict,
  ]);
});

test("a batch gives each link the match of a hover on a cold page, in fewer than two requests a link", async () => {
  const fixture = createSearchFixture();
  const { matches, requests } = await searchAllLinks(fixture);
  expect(matches.map((match) => getCandidateItems(match)[0])).toEqual([
    "Q3",
    "Q4",
    "Q5",
    "Q6",
    undefined,
    undefined,
  ]);
  for (const [i, link] of fixture.links.entries())
    expect(getOutcome(matches[i])).toEqual(getOutcome(await createSearchFixture().matchLink(link)));
  expect(requests.length).toBeLessThan(2 * fixture.links.length);
  expect(requests.filter(({ params }) => params.action === "wbsearchentities")).toEqual([]);
});

test("a batch finds an item by its label in another Cyrillic language, as a hover does", async () => {
  const items = [{ id: "Q8", labels: { ru: "Невідоме перше" }, descriptions: { en: "film" } }];
  const fixture = createSearchFixture(items);
  const match = (await searchAllLinks(fixture)).matches[4];
  expect(match.candidates[0]).toMatchObject({ item: "Q8" });
  expect(getOutcome(match)).toEqual(getOutcome(await createSearchFixture(items).matchLink(fixture.links[4])));
});

test("a batch finds an item by an alias at any index, as a hover does", async () => {
  const aliases = [...Array.from({ length: 12 }, (_, i) => `Назва ${i}`), "Невідоме перше"];
  const items = [
    { id: "Q8", labels: { uk: "Стрічка" }, aliases: { uk: aliases }, descriptions: { en: "film" } },
  ];
  const { matches } = await searchAllLinks(createSearchFixture(items));
  expect(matches[4].candidates[0]).toMatchObject({ item: "Q8" });
});

test("a hover that is aborted during a batch keeps the batch's error", async () => {
  const { matcher, links, sandbox } = createSearchFixture();
  await matcher.matchPage({ isBatchSearchPlanned: true });
  const removeFault = sandbox.addFault({ site: "wikidata", html: true });
  let releaseRequests;
  const until = new Promise((resolve) => {
    releaseRequests = resolve;
  });
  // The home search follows the failed Wikidata search.
  const isHomeSearch = vi.fn(({ params }) => Boolean(params.gsrsearch));
  sandbox.addFault({ site: "uk", when: isHomeSearch, until });
  const batch = matcher.searchLinks(links, new AbortController().signal);
  await vi.waitFor(() => expect(isHomeSearch).toHaveReturnedWith(true), { timeout: 10_000 });
  removeFault();
  const controller = new AbortController();
  const hover = matcher.matchLink(links[0], controller.signal);
  controller.abort();
  await hover;
  releaseRequests();
  await batch;
  expect(matcher.getMatch(links[0].title)).toMatchObject({
    verdict: "unsure",
    error: { kind: "bad-response" },
  });
});

test("each link gets its own Wikidata search if their common query has more hits than one response", async () => {
  const items = Array.from({ length: 60 }, (_, i) => ({
    id: `Q${900 + i}`,
    labels: { uk: `Книга ${i}: невідоме перше, невідоме друге, піаністка` },
  }));
  const fixture = createSearchFixture(items);
  const { matches } = await searchAllLinks(fixture);
  for (const [i, link] of fixture.links.entries())
    expect(getOutcome(matches[i])).toEqual(getOutcome(await createSearchFixture(items).matchLink(link)));
});

test("a failed batch claims nothing, and the next page pass makes its links pending again", async () => {
  const { matcher, links, matchPage, sandbox } = createSearchFixture();
  await matchPage();
  const removeFault = sandbox.addFault({ site: "uk", html: true });
  await matcher.searchLinks(links, new AbortController().signal);
  expect(matcher.getMatch("Гуго Штайнгаус")).toMatchObject({
    verdict: "unsure",
    error: { kind: "bad-response" },
  });
  removeFault();
  expect((await matchPage())[2]).toMatchObject({ isSearchPending: true, error: undefined });
});

test("claimed matches are searched first, with a pause after each batch, until the signal aborts", async () => {
  const { searchedTitles, controller } = createStubMatcher(100);
  await vi.advanceTimersByTimeAsync(10 * PAUSE_PER_REQUEST_MS - 1);
  expect([searchedTitles[0], searchedTitles.length]).toEqual(["T30", MAX_LINKS_PER_BATCH]);
  await vi.advanceTimersByTimeAsync(1);
  controller.abort();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(searchedTitles).toHaveLength(2 * MAX_LINKS_PER_BATCH);
});

test("a failed search stops the remaining ones", async () => {
  const { searchedTitles } = createStubMatcher(100, "T0");
  await vi.advanceTimersByTimeAsync(120_000);
  expect(searchedTitles).toHaveLength(MAX_LINKS_PER_BATCH);
});
