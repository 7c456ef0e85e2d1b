import { expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

const poet = createArticle("Ostap Verbniak (poet)", "Q2", { description: "Ukrainian poet" });
const footballer = createArticle("Ostap Verbniak (footballer)", "Q3", {
  description: "Ukrainian footballer",
});
const labelledItems = ["Q2", "Q3"].map((id) => ({
  id,
  labels: { uk: "Остап Вербняк", en: "Ostap Verbniak" },
}));
const redLinks = ["Остап Вербняк"];

test.each([
  ["the pool", { counterpartLinks: [poet, footballer, ...createFillerArticles(60)] }],
  ["search results", { counterpartLinks: createFillerArticles(60), pages: [poet, footballer] }],
  ["search results, on a page with no counterpart", { pages: [poet, footballer] }],
])("homonyms in %s are both shown, and neither is claimed", async (_, dataset) => {
  const match = await createMatcherFixture({ redLinks, items: labelledItems, ...dataset }).matchLink();
  expect(match.verdict).toBe("unsure");
  expect(getCandidateItems(match).sort()).toEqual(["Q2", "Q3"]);
  expect([getReasonKinds(match, 0), getReasonKinds(match, 1)]).toEqual([
    expect.arrayContaining(["homonym"]),
    expect.arrayContaining(["homonym"]),
  ]);
});

test.each([
  [["Page"], "sure"],
  [[], "likely"],
])(
  "of two homonyms, the one that the counterpart links to, with the links %j, is %s",
  async (links, verdict) => {
    const match = await createMatcherFixture({
      redLinks,
      items: labelledItems,
      counterpartLinks: [{ ...footballer, links }, ...createFillerArticles(60)],
      pages: [poet],
    }).matchLink();
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q3", verdict]);
    expect(getCandidateItems(match)).toContain("Q2");
  },
);

test("a candidate found only by search never gets the verdict sure", async () => {
  const match = await createMatcherFixture({
    redLinks,
    items: labelledItems.slice(0, 1),
    counterpartLinks: createFillerArticles(60),
    pages: [poet],
  }).matchLink();
  expect(match.verdict).toBe("likely");
  expect(getReasonKinds(match)).toEqual(["same-name", "search-only", "homonym"]);
});

test("a similar name that a non-sparse counterpart does not link to is listed but not claimed", async () => {
  const match = await createMatcherFixture({
    redLinks: ["Джон Сміт"],
    counterpartLinks: createFillerArticles(300),
    pages: [createArticle("John Smyth", "Q2")],
  }).matchLink();
  expect([match.verdict, getCandidateItems(match)]).toEqual(["unsure", ["Q2"]]);
});

test("the title's qualifier disambiguates by description", async () => {
  const counterpartLinks = [
    { ...poet, title: "Ostap Verbniak (born 1901)" },
    { ...footballer, title: "Ostap Verbniak (born 1988)" },
    ...createFillerArticles(60),
  ];
  const match = await createMatcherFixture({
    redLinks: ["Остап Вербняк (футболіст)"],
    counterpartLinks,
  }).matchLink();
  expect(getClaimedItem(match)).toBe("Q3");
  expect(getReasonKinds(match)).toContain("qualifier");
});

test("backlinks of the red title disambiguate homonyms", async () => {
  const pages = [1, 2, 3].flatMap((pageNumber) => [
    createHomeArticle(`Клуб ${pageNumber}`, `Q1${pageNumber}`, { links: redLinks }),
    createArticle(`Club ${pageNumber}`, `Q1${pageNumber}`, { links: [footballer.title] }),
  ]);
  const match = await createMatcherFixture({
    redLinks,
    counterpartLinks: [poet, footballer, ...createFillerArticles(60)],
    pages,
  }).matchLink();
  expect(getClaimedItem(match)).toBe("Q3");
  expect(match.linkingPages).toEqual({ count: 4, capped: false });
});

test("the position between two blue links disambiguates homonyms", async () => {
  const match = await createMatcherFixture({
    redLinks: [{ title: redLinks[0], blueBefore: "Перед", blueAfter: "Після" }],
    blueLinks: ["Перед", "Після"],
    counterpartLinks: [
      poet,
      footballer,
      createArticle("Before", "Q8"),
      createArticle("After", "Q9"),
      ...createFillerArticles(60),
    ],
    counterpartText: `[[${poet.title}]] wrote of it.\n* [[Before]]\n* [[${footballer.title}]]\n* [[After]]`,
    pages: [createHomeArticle("Перед", "Q8"), createHomeArticle("Після", "Q9")],
  }).matchLink();
  expect([getClaimedItem(match), match.verdict]).toEqual(["Q3", "likely"]);
});

test("an {{нп}} for the same title on another page disambiguates homonyms", async () => {
  const pages = [
    poet,
    footballer,
    { wiki: "uk", title: "Інша", wikitext: `Грав {{нп|Остап Вербняк||en|${footballer.title}}}.` },
  ];
  const match = await createMatcherFixture({
    redLinks,
    items: labelledItems,
    counterpartLinks: createFillerArticles(60),
    pages,
  }).matchLink();
  expect([getClaimedItem(match), match.verdict]).toEqual(["Q3", "likely"]);
  expect(match.candidates[0].reasons[0]).toEqual({ kind: "backlink-template", page: "Інша" });
});

test("an ambiguous title gets its disambiguation page as a flagged candidate", async () => {
  const disambiguationPage = createArticle("Ostap Verbniak", "Q4", { disambiguation: true });
  const match = await createMatcherFixture({
    redLinks,
    items: labelledItems,
    counterpartLinks: createFillerArticles(60),
    pages: [poet, footballer, disambiguationPage],
  }).matchLink();
  expect(match.candidates[0]).toMatchObject({ item: "Q4", disambiguation: true });
  expect(match.verdict).toBe("unsure");
});

test("a disambiguation page does not displace the meaning that the counterpart links to", async () => {
  const pages = [poet, createArticle("Ostap Verbniak", "Q4", { disambiguation: true })];
  expect(
    getClaimedItem(
      await createMatcherFixture({
        redLinks,
        counterpartLinks: [footballer, ...createFillerArticles(60)],
        pages,
      }).matchLink(),
    ),
  ).toBe("Q3");
});

test("of two red links that resemble one item, only the more similar one claims it", async () => {
  const [closerMatch, weakerMatch] = await createMatcherFixture({
    redLinks: ["Макс Брод", "Макс Брух"],
    counterpartLinks: [createArticle("Max Brod", "Q2"), ...createFillerArticles(60)],
  }).matchPage();
  expect([getClaimedItem(closerMatch), getClaimedItem(weakerMatch)]).toEqual(["Q2", undefined]);
});

test("a rejection removes the candidate without a request, and undoing it restores the candidate", async () => {
  const { matcher, sandbox, rejectedItems, matchPage } = createMatcherFixture({
    redLinks,
    counterpartLinks: [poet, footballer, ...createFillerArticles(60)],
  });
  await matchPage();
  const requests = sandbox.log.length;
  rejectedItems.add("Q2");
  matcher.rescore();
  expect(getCandidateItems(matcher.getMatch(redLinks[0]))).toEqual(["Q3"]);
  rejectedItems.clear();
  matcher.rescore();
  expect(getCandidateItems(matcher.getMatch(redLinks[0]))).toHaveLength(2);
  expect(sandbox.log).toHaveLength(requests);
});

test.each([
  ["поет", "Q2"],
  ["футболіст", undefined],
])("the only item with a name, a poet, is claimed for «(%s)»: %s", async (qualifier, claim) => {
  const items = [{ ...labelledItems[0], descriptions: { uk: "український поет" } }];
  const match = await createMatcherFixture({
    redLinks: [`Остап Вербняк (${qualifier})`],
    counterpartLinks: createFillerArticles(60),
    items,
  }).matchLink();
  expect(getClaimedItem(match)).toBe(claim);
});

test("a hover fetches the terms of a pool item both before and after the page pass", async () => {
  const options = {
    redLinks,
    counterpartLinks: [createArticle("Ostap Verbniak", "Q2"), createArticle("Ostap Verbnyak", "Q3")],
    items: labelledItems,
  };
  const coldFixture = createMatcherFixture(options);
  const warmFixture = createMatcherFixture(options);
  await warmFixture.matchPage();
  const matches = [await coldFixture.matchLink(), await warmFixture.matchLink()];
  for (const { sandbox } of [coldFixture, warmFixture])
    expect(sandbox.log.filter(({ params }) => params.action === "wbgetentities")).toHaveLength(1);
  expect(matches[1].candidates).toEqual(matches[0].candidates);
});

test.each([
  ["Полтава", "FC Poltava", "likely"],
  ["Брентфорд", "Brentford F.C.", "likely"],
  ["Полтава (футбольний клуб)", "FC Poltava", "sure", "Ukrainian football club"],
  ["Степниця (Чудовський повіт)", "Stepnica, Chudów Voivodeship", "likely"],
  ["Степниця (Чудовський повіт)", "Stepnica, Chudów County", "sure"],
  ["Спрингфілд (штат Огайо)", "Springfield, Ohio", "sure"],
])(
  '«%s» and "%s", which links to the counterpart, are %s',
  async (redTitle, title, verdict, description?) => {
    const [match] = await createMatcherFixture({
      redLinks: [redTitle],
      counterpartLinks: [
        createArticle(title, "Q2", { links: ["Page"], description }),
        ...createFillerArticles(45),
      ],
    }).matchPage();
    expect(match.verdict).toBe(verdict);
  },
);
