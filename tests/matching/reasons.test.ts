import { expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createMatcherFixture,
  getCandidateItems,
  getReasonKinds,
} from "./fixtures";

test("a name reason quotes the name that matched, not the item's first name", async () => {
  const match = await createMatcherFixture({
    redLinks: ["Гуґо Штайнгауз"],
    counterpartLinks: [createArticle("Child prodigy", "Q2"), ...createFillerArticles(60)],
    pages: [createArticle("Гуго Штейнгауз", "Q2", { wiki: "ru" })],
    items: [{ id: "Q2", labels: { en: "child prodigy" }, aliases: { en: ["Hugo Steinhaus"] } }],
  }).matchLink();
  expect(match.candidates[0].reasons[0].kind).toBe("similar-name");
  expect(JSON.stringify(match.candidates[0].reasons)).not.toMatch(/prodigy/);
});

test.each([[["Child prodigy"]], [["Child prodigy", "Violin", "Composer"]]])(
  "a counterpart's link to %j is no evidence for an unrelated title",
  async (titles) => {
    const counterpartLinks = titles.map((title, i) => createArticle(title, `Q${i + 2}`));
    const match = await createMatcherFixture({
      redLinks: ["Віденська консерваторія"],
      counterpartLinks,
    }).matchLink();
    expect(getCandidateItems(match)).toEqual([]);
  },
);

test("a name with one shared word gets the reason partial-name", async () => {
  const [match] = await createMatcherFixture({
    redLinks: ["Збиточник Штайнгауз"],
    counterpartLinks: [createArticle("Prankster Steinhaus", "Q2"), ...createFillerArticles(5)],
  }).matchPage();
  expect(getReasonKinds(match)[0]).toBe("partial-name");
});
