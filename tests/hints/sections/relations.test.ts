import { expect, it } from "vitest";
import { computeConnectivity, findMissingRelations } from "../../../lib/hints/relations/connectivity";
import { fetchRelations } from "../../../lib/hints/relations/fetch-relations";
import { fetchArticleSample } from "../../../lib/similar-articles/sample";
import { createArray, createArticle, createFixture, wikiConfig } from "./fixtures";

const RIVERS = createArray(12, (i) => `[[Річка ${i}]]`).join(" ");
const PAGES = [
  ...createArray(6, (i) =>
    createArticle(
      `Країна ${i}`,
      `Держава. ${i < 5 ? `[[Місто ${i}]]` : ""} ${i < 2 ? RIVERS : ""}`,
      [],
      ["Країни"],
    ),
  ),
  ...createArray(7, (i) =>
    createArticle(`Місто ${i}`, i < 4 ? `[[Країна ${i}]]` : "Місто.", [], ["Столиці"]),
  ),
  ...createArray(12, (i) => createArticle(`Річка ${i}`, "Річка.", [], ["Річки"])),
  { wiki: "uk", title: "Стара назва", redirect: "Місто 6" },
];

async function fetchMissingRelations(lead, linkedTitles = [], extraPages = []) {
  const { api } = createFixture([...PAGES, ...extraPages, createArticle("Тема", lead, [], ["Країни"])]);
  const relations = await fetchRelations(
    api,
    wikiConfig,
    await fetchArticleSample(api, wikiConfig, { title: "Тема" }),
  );
  return findMissingRelations(relations, linkedTitles).map(
    ({ direction, targetCategory, connections, memberCount, linkCount }) => [
      direction,
      targetCategory,
      `${connections.length}/${memberCount}`,
      linkCount,
    ],
  );
}

it("counts pages for the ratio and links for the count, without self-links", () => {
  const links = { а: ["x", "y", "а"], б: ["б"], в: ["x"], г: [] };
  expect(computeConnectivity(Object.keys(links), (title) => links[title])).toMatchObject({
    ratio: 0.5,
    linkCount: 3,
  });
});

it("ranks a category that most members link with above one that has more links", async () => {
  expect((await fetchMissingRelations("Держава.")).slice(0, 3)).toEqual([
    ["outgoing", "Столиці", "5/6", 5],
    ["incoming", "Столиці", "4/6", 4],
    ["outgoing", "Річки", "2/6", 24],
  ]);
});

it("is satisfied by a link through a redirect, a link in the draft, or an incoming link", async () => {
  const getCapitalDirections = (rows) =>
    rows.filter(([, targetCategory]) => targetCategory === "Столиці").map(([direction]) => direction);
  expect(getCapitalDirections(await fetchMissingRelations("Держава. [[Стара назва]]"))).toEqual(["incoming"]);
  expect(getCapitalDirections(await fetchMissingRelations("Держава.", ["Місто 6"]))).toEqual(["incoming"]);
  expect(
    getCapitalDirections(
      await fetchMissingRelations("Держава.", [], [createArticle("Місто 6", "[[Тема]]", [], ["Столиці"])]),
    ),
  ).toEqual(["outgoing"]);
});

it("counts a link to the article through a redirect, and gives no incoming hint if there are too many to check", async () => {
  const createRedirects = (count) =>
    createArray(count, (i) => ({ wiki: "uk", title: `Назва ${i}`, redirect: "Тема" }));
  const hasIncomingHint = async (pages) =>
    (await fetchMissingRelations("Держава.", [], pages)).some(
      ([direction, targetCategory]) => direction === "incoming" && targetCategory === "Столиці",
    );
  expect(await hasIncomingHint(createRedirects(29))).toBe(true);
  expect(
    await hasIncomingHint([...createRedirects(1), createArticle("Місто 6", "[[Назва 0]]", [], ["Столиці"])]),
  ).toBe(false);
  expect(await hasIncomingHint(createRedirects(30))).toBe(false);
});
