import { expect, onTestFinished, test, vi } from "vitest";
import { getPageRequestBudget } from "../../lib/matching/retrieval/candidate-retriever";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

const person = createArticle("Ostap Verbniak", "Q2");
const redLinks = ["Остап Вербняк"];
const createUnknownTitles = (count) => Array.from({ length: count }, (_, i) => `Невідоме ${i}`);

test("nothing is requested until a link is hovered, and its verdict takes five requests", async () => {
  const { sandbox, matcher, matchLink } = createMatcherFixture({
    redLinks: [...redLinks, ...createUnknownTitles(49)],
    counterpartLinks: [person, ...createFillerArticles(400)],
  });
  expect(sandbox.log).toEqual([]);
  const snapshots = [];
  matcher.subscribe(() => snapshots.push({ ...matcher.getMatch(redLinks[0]), requests: sandbox.log.length }));
  // The response to the homonym check waits for the provisional match.
  const hasCandidates = () => expect(snapshots.some(({ candidates }) => candidates.length > 0)).toBe(true);
  const isHomonymCheck = ({ params }) => /disambiguation/.test(params.titles);
  sandbox.addFault({ when: isHomonymCheck, until: vi.waitFor(hasCandidates, 20_000) });
  await matchLink();
  expect(snapshots.find(({ candidates }) => candidates.length > 0)).toMatchObject({
    isSettled: false,
    verdict: "unsure",
  });
  const verdict = snapshots.find(({ isSettled }) => isSettled);
  expect(verdict.verdict).toBe("sure");
  expect(verdict.requests).toBe(5);
  await matcher.matchPage();
  expect(sandbox.log.length).toBeLessThanOrEqual(24);
});

test.each([1, 12, 200])(
  "a page of %i unmatched links stays within its request budget, and matchLink adds five requests",
  async (count) => {
    const { sandbox, matchPage, matchLink } = createMatcherFixture({
      redLinks: createUnknownTitles(count),
      counterpartLinks: createFillerArticles(1200),
    });
    expect((await matchPage()).every(({ isSettled, error }) => isSettled && !error)).toBe(true);
    const requestCount = sandbox.log.length;
    expect(requestCount).toBeLessThanOrEqual(getPageRequestBudget(count));
    await matchPage();
    expect(sandbox.log).toHaveLength(requestCount);
    await matchLink();
    await matchLink();
    expect(sandbox.log.length).toBeLessThanOrEqual(requestCount + 5);
  },
);

test.each(["matchPage", "matchLink"])(
  "the last of a counterpart's 3,000 links is found by a %s",
  async (method) => {
    const dataset = createMatcherFixture({
      redLinks,
      counterpartLinks: [...createFillerArticles(2999), person],
    });
    const [match] = [await dataset[method]()].flat();
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", "sure"]);
    expect(dataset.sandbox.log.length).toBeLessThanOrEqual(
      getPageRequestBudget(1) + (method === "matchLink" ? 5 : 0),
    );
  },
);

test("a navbox title on 5,000 pages is counted up to a cap, and starves no other link", async () => {
  const pages = Array.from({ length: 5000 }, (_, i) =>
    createHomeArticle(`Село ${i}`, undefined, { links: ["Абетка сіл"] }),
  );
  const { matchPage, sandbox } = createMatcherFixture({
    redLinks: ["Абетка сіл", ...redLinks],
    counterpartLinks: [person],
    pages,
  });
  const [navboxMatch, otherMatch] = await matchPage();
  expect(navboxMatch.linkingPages).toEqual({ count: 500, capped: true });
  expect(otherMatch).toMatchObject({ verdict: "sure", linkingPages: { count: 1, capped: false } });
  expect(sandbox.log.length).toBeLessThanOrEqual(getPageRequestBudget(2));
});

test("redirects on both sides lead to one candidate", async () => {
  const counterpartLinks = [
    createArticle("O. Verbniak", undefined, { redirect: person.title }),
    person,
    createArticle("Club", "Q5"),
  ];
  const pages = [createHomeArticle("ФК", undefined, { redirect: "Клуб" }), createHomeArticle("Клуб", "Q5")];
  const [match] = await createMatcherFixture({
    redLinks,
    blueLinks: ["ФК"],
    counterpartLinks,
    pages,
  }).matchPage();
  expect([match.verdict, getCandidateItems(match)]).toEqual(["sure", ["Q2"]]);
  expect(match.candidates[0].article).toEqual({ language: "en", title: person.title });
});

test.each(["uk", "en", "wikidata"])(
  "with %s unavailable every match has an error and no claim, and a second matchLink recovers",
  async (site) => {
    const items = [{ id: "Q2", labels: { uk: redLinks[0] } }];
    const { sandbox, matchLink } = createMatcherFixture({
      redLinks,
      counterpartLinks: [person, ...createFillerArticles(60)],
      items,
    });
    const removeFault = sandbox.addFault({ site, html: true });
    const partialMatch = await matchLink();
    expect(partialMatch).toMatchObject({
      isSettled: true,
      verdict: "unsure",
      error: { kind: "bad-response" },
    });
    expect(getCandidateItems(partialMatch)).toEqual(["Q2"]);
    expect(getReasonKinds(partialMatch)).toContain("evidence-missing");
    removeFault();
    expect(await matchLink()).toMatchObject({ verdict: "sure", error: undefined });
  },
);

/** Advances the clock past the longest backoff after network errors. */
function skipBackoff() {
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => vi.useRealTimers());
}

test("a failed page pass is retried", async () => {
  const { sandbox, matchPage } = createMatcherFixture({ redLinks, counterpartLinks: [person] });
  const removeFault = sandbox.addFault({ drop: true });
  expect((await matchPage())[0]).toMatchObject({ candidates: [], error: { kind: "unreachable" } });
  removeFault();
  skipBackoff();
  expect((await matchPage())[0]).toMatchObject({ verdict: "sure", error: undefined });
});

test("an aborted match is not settled, and can be restarted", async () => {
  const { sandbox, matcher, links, matchLink } = createMatcherFixture({
    redLinks,
    counterpartLinks: [person],
  });
  const controller = new AbortController();
  const removeFault = sandbox.addFault({ site: "wikidata", hang: true });
  const pendingMatch = matcher.matchLink(links[0], controller.signal);
  await vi.waitFor(() => expect(getCandidateItems(matcher.getMatch(redLinks[0]))).toEqual(["Q2"]));
  controller.abort();
  await pendingMatch;
  expect(matcher.getMatch(redLinks[0])).toMatchObject({ isSettled: false, error: undefined });
  removeFault();
  expect((await matchLink()).verdict).toBe("sure");
});

test("added links are matched, and earlier matches keep their object identity", async () => {
  const { matcher, matchPage } = createMatcherFixture({
    redLinks,
    counterpartLinks: [person, createArticle("Hugo Steinhaus", "Q3")],
  });
  const [before] = await matchPage();
  matcher.addLinks([{ title: "Гуґо Штайнгауз" }]);
  expect((await matchPage())[0]).toBe(before);
  expect(getClaimedItem(matcher.getMatch("Гуґо Штайнгауз"))).toBe("Q3");
});

test("search operators in a title are searched as plain words", async () => {
  const { sandbox, matchLink } = createMatcherFixture({
    redLinks: ['Insource:/а.*/ OR -"б" prefix:В*?'],
    counterpartLinks: createFillerArticles(5),
  });
  expect((await matchLink()).error).toBeUndefined();
  const queries = sandbox.log.flatMap(({ params }) => params.gsrsearch ?? []);
  expect(queries.length).toBeGreaterThan(0);
  for (const query of queries) expect(query).not.toMatch(/[:/*"?-]/);
});

test("a long outage does not exhaust the request budget of the pool", async () => {
  const { sandbox, links, matchLink } = createMatcherFixture({
    redLinks: [...createUnknownTitles(14), ...redLinks],
    counterpartLinks: [person],
  });
  const removeFault = sandbox.addFault({ site: "en", drop: true });
  for (const link of links.slice(0, -1)) {
    expect((await matchLink(link)).error).toBeDefined();
    skipBackoff();
  }
  removeFault();
  expect((await matchLink(links.at(-1))).verdict).toBe("sure");
});

test("fuzzy search for a title of many words stays within the query length limit", async () => {
  const { sandbox, matchLink } = createMatcherFixture({
    redLinks: [`Abcd${" efgh".repeat(49)}`],
    counterpartLinks: createFillerArticles(5),
  });
  expect((await matchLink()).error).toBeUndefined();
  expect(sandbox.log.some(({ params }) => params.gsrsearch?.startsWith("abcd~1 efgh~1"))).toBe(true);
});
