import { expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
  getReasonKinds,
  PAGE,
} from "./fixtures";

const tower = createArticle("Grauer Turm", "Q2", { wiki: "de" });
const createTemplateFixture = (templateTarget, dataset) =>
  createMatcherFixture({
    redLinks: [{ title: "Сіра вежа", templateTarget }],
    counterpartLinks: createFillerArticles(5),
    ...dataset,
  });

test("a template target is used, and no further request is made", async () => {
  const { matchLink, sandbox } = createTemplateFixture(
    { language: "de", title: "Grauer Turm" },
    { pages: [tower] },
  );
  const match = await matchLink();
  expect([getClaimedItem(match), match.verdict, getReasonKinds(match)]).toEqual([
    "Q2",
    "sure",
    ["template-target"],
  ]);
  expect(sandbox.log).toHaveLength(1);
});

test("a template target is followed through a redirect, but not into a section", async () => {
  const redirects = [
    ["Turm", "Grauer Turm"],
    ["Tor", "Grauer Turm#Tor"],
  ].map(([title, redirect]) => ({ wiki: "de", title, redirect }));
  const pages = [tower, ...redirects];
  const match = await createTemplateFixture({ language: "de", title: "Turm" }, { pages }).matchLink();
  expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", "likely"]);
  expect(
    (await createTemplateFixture({ language: "de", title: "Tor" }, { pages }).matchLink()).verdict,
  ).not.toBe("sure");
});

test("a merged item resolves to its merge target, whose home article is reported", async () => {
  const dataset = {
    pages: [createHomeArticle("Сива башта", "Q2")],
    items: [{ id: "Q7", labels: {}, mergedInto: "Q2" }],
  };
  const match = await createTemplateFixture({ item: "Q7" }, dataset).matchLink();
  expect([getClaimedItem(match), match.existing?.title]).toEqual(["Q2", "Сива башта"]);
});

test("a link whose template target is missing is matched by name", async () => {
  const [match] = await createTemplateFixture(
    { language: "de", title: "Nirgends" },
    { counterpartLinks: [createArticle("Grey Tower", "Q2")] },
  ).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
  expect(getReasonKinds(match)).not.toContain("template-target");
});

test("an item labelled only in German is found or not found", async () => {
  const match = await createMatcherFixture({
    redLinks: ["Грауер Турм"],
    items: [{ id: "Q2", labels: { de: "Grauer Turm" } }],
  }).matchLink();
  expect(match).toMatchObject({ isSettled: true, verdict: "unsure", error: undefined });
  expect(getCandidateItems(match).filter((item) => item !== "Q2")).toEqual([]);
});

test("matches by the foreign name in brackets", async () => {
  const redLinks = [{ title: "Стара вартівня", foreignName: "Grauer Turm" }];
  const match = await createMatcherFixture({
    redLinks,
    items: [{ id: "Q2", labels: { de: "Grauer Turm" } }],
  }).matchLink();
  expect([getClaimedItem(match), getReasonKinds(match)[0]]).toEqual(["Q2", "bracketed-name"]);
});

test("matches by the link text if the title does not match", async () => {
  const counterpartLinks = [createArticle("Hedy Lamarr", "Q2"), ...createFillerArticles(60)];
  const title = "Кіслер Гедвіга";
  expect(
    getClaimedItem((await createMatcherFixture({ redLinks: [title], counterpartLinks }).matchPage())[0]),
  ).toBeUndefined();
  expect(
    getClaimedItem(
      (
        await createMatcherFixture({
          redLinks: [{ title, text: "Геді Ламарр" }],
          counterpartLinks,
        }).matchPage()
      )[0],
    ),
  ).toBe("Q2");
});

test("a page with no counterpart uses those of other pages with the link", async () => {
  const pages = [
    createHomeArticle("Інша", "Q5", { links: ["Гуґо Вербняк"] }),
    createArticle("Other", "Q5", { links: ["Hugo Werbniak"] }),
    createArticle("Hugo Werbniak", "Q2"),
  ];
  expect(getClaimedItem(await createMatcherFixture({ redLinks: ["Гуґо Вербняк"], pages }).matchLink())).toBe(
    "Q2",
  );
});

test("a page is not reported as the existing article of its own title", async () => {
  const { matchLink } = createMatcherFixture({ redLinks: [], items: [{ id: "Q1", labels: { uk: PAGE } }] });
  expect((await matchLink({ title: PAGE })).existing).toBeUndefined();
});

test("unrelated links of a small counterpart are not offered", async () => {
  const counterpartLinks = [createArticle("Hugo Steinhaus", "Q2"), createArticle("Stanisław Ulam", "Q3")];
  expect(
    getCandidateItems(
      await createMatcherFixture({ redLinks: ["Рома (кав'ярня)"], counterpartLinks }).matchLink(),
    ),
  ).toEqual([]);
});

test.each([
  [["en", "pl"], { language: "en", title: "Ostap Verbniak" }],
  [["pl", "en"], { language: "pl", title: "Ostap Werbniak" }],
  [["ru", "en"], { language: "ru", title: "Вербняк, Остап" }],
])("with languages %j the article is %j", async (languages, expected) => {
  const pages = [
    createArticle("Вербняк, Остап", "Q2", { wiki: "ru" }),
    createArticle("Ostap Werbniak", "Q2", { wiki: "pl" }),
    createArticle("Ostap Verbniak", "Q2"),
  ];
  const items = [{ id: "Q2", labels: { mul: "Остап Вербняк" } }];
  const match = await createMatcherFixture({
    redLinks: ["Остап Вербняк"],
    pages,
    items,
    languages,
  }).matchLink();
  expect(match.candidates[0].article).toEqual(expected);
});

test("a Russian counterpart is evidence, but supplies no name or article unless Russian is preferred", async () => {
  const pages = [
    createArticle("Страница", "Q1", { wiki: "ru", links: ["Вербняк, Остап"] }),
    createArticle("Вербняк, Остап", "Q2", { wiki: "ru" }),
  ];
  const [match] = await createMatcherFixture({ redLinks: ["Остап Вербняк"], pages }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
  expect(match.candidates[0]).toMatchObject({ name: "Остап Вербняк", article: undefined });
});

test("a title with two template targets uses that of the hovered link", async () => {
  const { matchLink } = createTemplateFixture(
    { language: "de", title: "Grauer Turm" },
    { pages: [tower, createArticle("Grey Tower", "Q3")] },
  );
  expect(getClaimedItem(await matchLink())).toBe("Q2");
  expect(
    getClaimedItem(
      await matchLink({ title: "Сіра вежа", templateTarget: { language: "en", title: "Grey Tower" } }),
    ),
  ).toBe("Q3");
});
