import { describe, expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

/** An article of both editions, with `memberCount` English backlinks. */
const createGroup = (homeTitle, title, item, memberCount) => [
  createHomeArticle(homeTitle, item),
  createArticle(title, item),
  ...Array.from({ length: memberCount }, (_, i) =>
    createArticle(`Zzyzx ${item} ${i}`, `${item}000${i}`, { links: [title] }),
  ),
];
const groups = [
  ...createGroup("Сяноцький повіт", "Sanok County", "Q10", 40),
  ...createGroup("Битівський повіт", "Bytów County", "Q11", 40),
  ...createGroup("Польща", "Poland", "Q12", 700),
];
const localVillage = createArticle("Jamno, Podkarpackie Voivodeship", "Q2", {
  links: ["Sanok County", "Poland"],
});
const remoteVillage = createArticle("Jamno, Pomeranian Voivodeship", "Q3", {
  links: ["Bytów County", "Poland"],
});
const blueLinks = ["Польща", "Сяноцький повіт"];

describe.each(["matchPage", "matchLink"])("%s", (mode) => {
  async function runMatcher({ fault = undefined, ...options }) {
    const fixture = createMatcherFixture(options);
    if (fault) fixture.sandbox.addFault(fault);
    const [match] = [await fixture[mode]()].flat();
    return { match, log: fixture.sandbox.log };
  }

  test("a page without a counterpart retrieves the backlinks of its most specific blue link", async () => {
    const pages = [...groups, localVillage, remoteVillage];
    const { match, log } = await runMatcher({ redLinks: ["Ямно"], blueLinks, pages });
    expect(getClaimedItem(match)).toBe("Q2");
    expect(match.proposal.reasons).toContainEqual({ kind: "anchor", page: "Сяноцький повіт" });
    const listedTitles = log.flatMap(({ params }) => (params.generator === "linkshere" ? params.titles : []));
    expect(listedTitles).toEqual(["Sanok County"]);
  });

  test("the anchor overrules a counterpart that links to a homonym, which is named", async () => {
    const { match } = await runMatcher({
      redLinks: ["Ямно"],
      blueLinks,
      counterpartLinks: [remoteVillage],
      pages: [...groups, localVillage],
    });
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", "likely"]);
    expect(match.proposal.reasons).toContainEqual({ kind: "ruled-out", name: remoteVillage.title });
  });

  test("a homonym outside the anchor is not claimed when the subject has no item", async () => {
    const { match } = await runMatcher({
      redLinks: ["Ямно"],
      blueLinks,
      counterpartLinks: [remoteVillage],
      pages: groups,
    });
    expect(match.verdict).toBe("unsure");
  });

  test.each([
    ["an API error", { error: { code: "badvalue" } }],
    ["an HTML page", { html: true }],
    [
      "no counts",
      { response: { query: { pages: [{ pageid: 1, ns: 0, title: "Sanok County", cirrusdoc: [] }] } } },
    ],
  ])("if cirrusdoc returns %s, a homonym is not sure and the match has no error", async (_, effect) => {
    const { match, log } = await runMatcher({
      redLinks: ["Ямно"],
      blueLinks,
      counterpartLinks: [{ ...remoteVillage, links: [...remoteVillage.links, "Page"] }],
      pages: groups,
      fault: { when: ({ params }) => Boolean(params.cdincludes), ...effect },
    });
    expect(log.some(({ params }) => params.cdincludes)).toBe(true);
    expect([match.error, match.verdict]).toEqual([undefined, "likely"]);
    expect(getReasonKinds(match)).toContain("homonym");
  });

  test("a homonym that links to only one of the page's anchors is not sure", async () => {
    const { match } = await runMatcher({
      redLinks: ["Ямно"],
      blueLinks: [...blueLinks, "Битівський повіт"],
      counterpartLinks: [remoteVillage],
      pages: groups,
    });
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q3", "likely"]);
  });

  test("a merely similar name in the anchor's group is not sure", async () => {
    const { match } = await runMatcher({
      redLinks: ["Ґолеєво"],
      blueLinks,
      counterpartLinks: [createArticle("Golejewko", "Q2", { links: ["Sanok County", "Poland", "Page"] })],
      pages: groups,
    });
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", "likely"]);
  });

  test("other pages with the red link do not overrule the counterpart's link to a homonym", async () => {
    const pages = Array.from({ length: 10 }, (_, i) => [
      createHomeArticle(`Місто ${i}`, `Q${20 + i}`, { links: ["Grauer Turm"] }),
      createArticle(`Town ${i}`, `Q${20 + i}`, { links: ["Grauer Turm"] }),
    ]).flat();
    const { match } = await runMatcher({
      redLinks: ["Grauer Turm"],
      counterpartLinks: [createArticle("Grauer Turm (film)", "Q3")],
      pages: [...pages, createArticle("Grauer Turm", "Q2", { links: ["Town 0", "Town 1"] })],
      items: ["Q2", "Q3"].map((id) => ({ id, labels: { en: "Grauer Turm" } })),
    });
    expect(getCandidateItems(match).sort()).toEqual(mode === "matchLink" ? ["Q2", "Q3"] : ["Q3"]);
    expect(getClaimedItem(match)).not.toBe("Q2");
  });

  test.each([
    ["likely", []],
    ["sure", ["Sanok County"]],
  ])("one other page's counterpart makes a match %s if its article links to %j", async (verdict, links) => {
    const { match } = await runMatcher({
      redLinks: ["Гуґо Вербняк", "Ямно (село)"],
      blueLinks,
      pages: [
        ...groups,
        createHomeArticle("Інша", "Q5", { links: ["Гуґо Вербняк", "Сяноцький повіт"] }),
        createArticle("Other", "Q5", { links: ["Hugo Werbniak"] }),
        createArticle("Hugo Werbniak", "Q2", { links: ["Other", "Poland", ...links] }),
      ],
    });
    expect([getClaimedItem(match), match.verdict]).toEqual(["Q2", verdict]);
  });

  test("the type in the qualifier separates two works of one author", async () => {
    const { match } = await runMatcher({
      redLinks: ["Ironclad (пісня Grey Harbour)"],
      counterpartLinks: [
        createArticle("Ironclad (Grey Harbour song)", "Q2", { description: "1970 single by Grey Harbour" }),
        createArticle("Ironclad (album)", "Q3", { description: "1970 studio album by Grey Harbour" }),
      ],
      items: [
        { id: "Q2", labels: { en: "Ironclad" }, descriptions: { en: "1970 single by Grey Harbour" } },
        { id: "Q3", labels: { en: "Ironclad" }, descriptions: { en: "1970 studio album by Grey Harbour" } },
      ],
    });
    expect(getClaimedItem(match)).toBe("Q2");
  });

  test("the article that a qualifier names is an anchor, although the page does not link to it", async () => {
    const pages = [...groups, localVillage, remoteVillage];
    const { match } = await runMatcher({ redLinks: ["Ямно (Битівський повіт)"], pages });
    expect(getClaimedItem(match)).toBe("Q3");
    expect(getReasonKinds(match)).toContain("qualifier");
  });

  test("an agreeing qualifier does not compensate for a different name", async () => {
    const counterpartLinks = [createArticle("Nowa Wieś, Sanok County", "Q2", { links: ["Sanok County"] })];
    const { match } = await runMatcher({
      redLinks: ["Янувек (Сяноцький повіт)"],
      blueLinks,
      counterpartLinks,
      pages: groups,
    });
    expect(match.verdict).toBe("unsure");
  });

  test("one request checks every link for a disambiguation page", async () => {
    const { log } = await runMatcher({
      redLinks: ["Остап Вербняк", "Гуґо Штайнгауз"],
      counterpartLinks: [createArticle("Ostap Verbniak", "Q2"), createArticle("Hugo Steinhaus", "Q3")],
    });
    const checks = log.filter(({ params }) => params.titles?.includes("Ostap Verbniak (disambiguation)"));
    expect(checks).toHaveLength(1);
    if (mode === "matchPage") expect(checks[0].params.titles).toContain("Hugo Steinhaus (disambiguation)");
  });

  test("a disambiguation page leads to the homonym that fits the page", async () => {
    const { match } = await runMatcher({
      redLinks: ["Кросьценко"],
      blueLinks,
      counterpartLinks: [createArticle("Krościenko", "Q3", { links: ["Bytów County"] })],
      pages: [
        ...groups,
        createArticle("Krościenko (disambiguation)", "Q4", { disambiguation: true }),
        createArticle("Krościenko, Sanok County", "Q2", { links: ["Sanok County"] }),
      ],
    });
    expect(match.candidates[0].item).toBe("Q2");
  });

  test.each([
    ["a subject", { instanceOf: ["Q12136"] }, "Q2"],
    ["a scholarly article", { instanceOf: ["Q13442814"] }, undefined],
    ["a family name", { instanceOf: ["Q101352"] }, undefined],
    ["a described publication", { descriptions: { en: "scientific article published in 2011" } }, undefined],
  ])("the only item with the title as its label is %s", async (_, fields, expectedItem) => {
    const items = [{ id: "Q2", labels: { uk: "Торфова лихоманка" }, ...fields }];
    const { match } = await runMatcher({
      redLinks: ["Торфова лихоманка"],
      counterpartLinks: createFillerArticles(5),
      items,
    });
    expect(getClaimedItem(match)).toBe(expectedItem);
  });
});
