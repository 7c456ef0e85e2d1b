import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createLexicon } from "../../lib/matching/names/lexicon";
import { loadNameModel } from "../../lib/matching/names/load-name-model";
import { extractNameFeatures } from "../../lib/matching/names/name-features";
import { parseName } from "../../lib/matching/names/parse-name";
import { computeNetworkLogit } from "../../lib/ml/network";
import modelJson from "../../models/names.json";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

const NAME_CASES = [
  ["Коваленко Олена Петрівна", "Elena Kovalenko", "Elena Kovalchuk"],
  ["Джордж Вайтгед", "George Whitehead", "George Whitman"],
  ["Жан-Батист Дюбуа", "Jean-Baptiste Dubois", "Jean-Baptiste Dumas"],
  ["Кшиштоф Щепанський", "Krzysztof Szczepański", "Krzysztof Szymański"],
  ["Ласло Сабо", "László Szabó", "László Szalay"],
  ["Такахасі Сіндзі", "Shinji Takahashi", "Shinji Takeda"],
  ["Чжан Сяоцзюнь", "Zhang Xiaojun", "Zhang Xueliang"],
  ["Ніцца (округ)", "Arrondissement of Nice", "Arrondissement of Nîmes"],
  [
    "Чемпіонат Європи з фехтування 2009",
    "2009 European Fencing Championships",
    "2010 European Fencing Championships",
  ],
  ["Сезон 1998—1999 НБА", "1998–99 NBA season", "1997–98 NBA season"],
  ["Рамсес ІХ", "Ramesses IX", "Ramesses XI"],
  ["Чорне озеро", "Black Lake", "White Lake"],
];

test.each(NAME_CASES)("«%s» matches %s and not %s", async (redTitle, expectedTitle, distractorTitle) => {
  const [match] = await createMatcherFixture({
    redLinks: [redTitle],
    counterpartLinks: [
      createArticle(expectedTitle, "Q2"),
      createArticle(distractorTitle, "Q3"),
      ...createFillerArticles(60),
    ],
  }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
});

test("an event of another year is not claimed when the right year is absent", async () => {
  const counterpartLinks = [
    createArticle("2010 European Fencing Championships", "Q3"),
    ...createFillerArticles(60),
  ];
  const [match] = await createMatcherFixture({
    redLinks: ["Чемпіонат Європи з фехтування 2009"],
    counterpartLinks,
  }).matchPage();
  expect(getClaimedItem(match)).toBeUndefined();
});

test.each(["Пʼєр Ґанье", "П’єр Ганье", "П'є́р  Ганье", "П'єp Гaнье"])(
  "«%s» gives the same match as the normalized spelling",
  (typedTitle) => {
    expect(parseName(typedTitle).words).toEqual(parseName("П'єр Ганье").words);
  },
);

test("a scientific name resolves to the common name through a redirect", async () => {
  const pages = [createArticle("Vanessa cardui", undefined, { redirect: "Painted lady" })];
  const [match] = await createMatcherFixture({
    redLinks: ["Vanessa cardui"],
    counterpartLinks: [createArticle("Painted lady", "Q2"), ...createFillerArticles(60)],
    pages,
  }).matchPage();
  // A species without an article redirects to its genus in the same method, so the match is not "sure".
  expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", "likely"]);
});

test("a scientific name resolves to the common name through an alias", async () => {
  const items = [{ id: "Q2", labels: { en: "painted lady" }, aliases: { mul: ["Vanessa cardui"] } }];
  const match = await createMatcherFixture({
    redLinks: ["Vanessa cardui"],
    counterpartLinks: [createArticle("Painted lady", "Q2"), ...createFillerArticles(60)],
    items,
  }).matchLink();
  expect(getClaimedItem(match)).toBe("Q2");
});

test("a title in a related language matches a word that the dictionary lacks", async () => {
  const counterpartLinks = [createArticle("Hoarfrost", "Q2"), ...createFillerArticles(60)];
  const pages = [createArticle("Изморозь кристаллическая", "Q2", { wiki: "ru" })];
  const redLinks = ["Кристалічна ізморозь"];
  expect(
    getClaimedItem((await createMatcherFixture({ redLinks, counterpartLinks }).matchPage())[0]),
  ).toBeUndefined();
  expect(
    getClaimedItem((await createMatcherFixture({ redLinks, counterpartLinks, pages }).matchPage())[0]),
  ).toBe("Q2");
});

test("a blue link supplies an analogy", async () => {
  const counterpartLinks = [2003, 2004, 2005].map((year) =>
    createArticle(`${year} Wobblethorpe Derby`, `Q${year}`),
  );
  const pages = [createHomeArticle("Осінні забави 2004", "Q2004")];
  const [match] = await createMatcherFixture({
    redLinks: ["Осінні забави 2005"],
    blueLinks: [pages[0].title],
    counterpartLinks: [...counterpartLinks, ...createFillerArticles(60)],
    pages,
  }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2005");
  expect(getReasonKinds(match)).toContain("analogy");
});

test("a home language without a name model matches by edit distance", async () => {
  const counterpartLinks = [
    createArticle("Pyotr Wrangel", "Q2"),
    createArticle("Pyotr Stolypin", "Q3"),
    ...createFillerArticles(60),
  ];
  const [match] = await createMatcherFixture({
    home: "de",
    redLinks: ["Pjotr Wrangel"],
    counterpartLinks,
  }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
});

test("a home language in another alphabet matches by the link graph", async () => {
  const otherPages = [1, 2, 3, 4].flatMap((pageNumber) => [
    createArticle(`Σελίδα ${pageNumber}`, `Q1${pageNumber}`, { wiki: "el", links: ["Ζάκυνθος"] }),
    createArticle(`Other ${pageNumber}`, `Q1${pageNumber}`, { links: ["Zante"] }),
  ]);
  const counterpartLinks = [createArticle("Zante", "Q2", { links: ["Page"] }), createArticle("Corfu", "Q3")];
  const [match] = await createMatcherFixture({
    home: "el",
    redLinks: ["Ζάκυνθος"],
    counterpartLinks,
    pages: otherPages,
  }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
  expect(getReasonKinds(match)).toContain("shared-inlinks");
});

test("any two strings have finite log-odds", () => {
  const model = loadNameModel();
  const lexicon = createLexicon(model.lexicon);
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.stringMatching(/^[а-яіA-Za-z0-9 (),'-]{0,60}$/),
    fc.constant("constructor"),
  );
  fc.assert(
    fc.property(text, text, (a, b) =>
      Number.isFinite(
        computeNetworkLogit(model.network, extractNameFeatures(lexicon, parseName(a), parseName(b))),
      ),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("the shipped model satisfies its schema, size limit and licence constraints", () => {
  const model = loadNameModel();
  const features = extractNameFeatures(createLexicon(model.lexicon), parseName("а"), parseName("a"));
  expect(model.network.hidden[0].weights).toHaveLength(features.length);
  expect(gzipSync(readFileSync("models/names.json")).length).toBeLessThanOrEqual(44_000);
  expect(modelJson.credits.join()).toContain("Data from Who's On First");
});
