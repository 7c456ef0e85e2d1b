import { expect, test, vi } from "vitest";
import { createLexicon } from "../../lib/matching/names/lexicon";
import { loadNameModel } from "../../lib/matching/names/load-name-model";
import { parseName } from "../../lib/matching/names/parse-name";
import { createTranslationLoader } from "../../lib/matching/names/translation-loader";
import { createRetrievalState } from "../../lib/matching/retrieval/retrieval-state";
import { createShortlists } from "../../lib/matching/scoring/shortlists";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import {
  createArticle,
  createFillerArticles,
  createMatcherFixture,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

async function matchTitle(redTitle, foreignTitles) {
  const articles = foreignTitles.map((title, i) => createArticle(title, `Q${i + 2}`));
  const counterpartLinks = [...articles, ...createFillerArticles(60)];
  return getClaimedItem(await createMatcherFixture({ redLinks: [redTitle], counterpartLinks }).matchLink());
}

/** Returns the number of shards that the shortlists of `titles` load. */
async function countLoadedShards(...titles) {
  const model = loadNameModel();
  const loadTranslations = vi.fn(model.loadTranslations);
  const page = {
    title: "Сторінка",
    counterparts: {},
    redLinks: titles.map((title) => ({ title })),
    blueLinks: [],
  };
  const state = createRetrievalState(getWikiConfig("uk"), page);
  const shortlists = createShortlists(state, { ...model, loadTranslations });
  await shortlists.updateLinks([...state.links.values()]);
  await shortlists.updateLinks([...state.links.values()]);
  return loadTranslations.mock.calls.length;
}

test.each([
  ["Джон Вайтгед", 0],
  ["Вербняк Остап Іванович", 0],
  ["Вербняк, Іван", 0],
  ["Vanessa cardui", 0],
  ["Карл Лисий", 1],
  ["Джон Сміт (футболіст)", 2],
  ["Золоті Ворота", 2],
  ["Магазин", 1],
  ["Важка вода", 2],
])("«%s» loads %i shards of the translations", async (title, shardCount) => {
  expect(await countLoadedShards(title)).toBe(shardCount);
});

test("several links load every shard, unless none of them requires translation", async () => {
  expect(await countLoadedShards("Джон Вайтгед", "Магазин")).toBe(48);
  expect(await countLoadedShards("Джон Вайтгед", "Вербняк, Іван")).toBe(0);
});

test("an analogy loads the shards of its words, and so does a link that lacks at most one aligned word", async () => {
  const model = loadNameModel();
  const lexicon = createLexicon(model.lexicon);
  const getNames = ({ title }) => [parseName(title)];
  const loader = createTranslationLoader({
    lexicon,
    loadShard: model.loadTranslations,
    getNames,
    onChange() {},
  });
  const pageLinks = ["Червоне море", "Жовте море", "Зелене озеро"].map((title) => ({ title }));
  const [link] = pageLinks;
  const listTranslatedWords = () =>
    ["море", "біле", "жовте", "озеро"].filter((word) => lexicon.getTranslations(word).length > 0);
  const loadCompetitors = (candidateName) =>
    loader.loadCompetitorTranslations(link, [parseName(link.title), parseName(candidateName)], pageLinks);
  await loader.loadTranslations([link]);
  expect(listTranslatedWords()).toEqual(["море"]);
  await loader.loadAnalogyTranslations(link, [
    { home: parseName("Біле море"), foreign: parseName("White Sea") },
  ]);
  expect(listTranslatedWords()).toEqual(["море", "біле"]);
  await loadCompetitors("Red Sea");
  expect(listTranslatedWords()).toEqual(["море", "біле", "жовте"]);
  await loadCompetitors("Green Lake");
  expect(listTranslatedWords()).toEqual(["море", "біле", "жовте", "озеро"]);
});

test("a red title with a synonym competes on a cold hover, as it does in the page pass", async () => {
  const createFixture = () =>
    createMatcherFixture({
      redLinks: ["Затока Гросвальд", "Бухта Гросвальд"],
      counterpartLinks: [
        createArticle("Groswald Bay", "Q2", { links: ["Page"] }),
        ...createFillerArticles(60),
      ],
    });
  const [pageMatch] = await createFixture().matchPage();
  for (const match of [pageMatch, await createFixture().matchLink()]) {
    expect(match.verdict).toBe("likely");
    expect(getReasonKinds(match)).toContain("competing-title");
  }
});

test.each([
  ["Важка вода", "Heavy water", "Heavy metal"],
  ["Червоний вовк", "Red wolf", "Red fox"],
  ["Магазин", "Shop", "Magazine"],
])("«%s» matches %s and not %s", async (redTitle, ...foreignTitles) => {
  expect(await matchTitle(redTitle, foreignTitles)).toBe("Q2");
});

test.each([
  ["Магазин", "Magazine"],
  ["Фабрика", "Fabric"],
])("«%s» does not match its false friend %s", async (redTitle, foreignTitle) => {
  expect(await matchTitle(redTitle, [foreignTitle])).toBeUndefined();
});
