import { expect, test } from "vitest";
import { fetchSourcedSentences } from "../../lib/facts/sourced-sentences";
import { inflectName } from "../../lib/locales/uk/prose/inflect-name";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { createSandboxClient } from "../../scripts/sandbox/client";
import {
  createClaims,
  createDateValue,
  createQualifiedClaim,
  createQuantityValue,
} from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const VALUE_ITEMS = [
  { id: "Q10", labels: { uk: "Львівський університет" }, articles: { uk: "Львівський університет" } },
  { id: "Q11", labels: { uk: "Сорбонна" } },
  { id: "Q12", labels: { uk: "Премія Вольфа" } },
  { id: "Q13", labels: { uk: "Ковельський район" } },
  { id: "Q14", labels: { uk: "Енциклопедія сучасної України" } },
  { id: "Q328", labels: { en: "English Wikipedia" } },
  { id: "Q532", labels: { uk: "село" } },
];

function generateSentences(claims, baseClaims = { P31: "Q5", P21: "Q6581072" }) {
  const subject = { id: "Q1", labels: {}, claims: { ...createClaims(baseClaims), ...claims } };
  const api = createSandboxClient(createSandbox(defineDataset({ items: [subject, ...VALUE_ITEMS] })));
  return fetchSourcedSentences(api, "Q1", "Назва");
}

const generateAward = async (reference) =>
  (await generateSentences({ P166: [createQualifiedClaim("P166", "Q12", {}, [reference])] }))[0];

test("states education with its period, a link and a citation", async () => {
  const period = { P580: createDateValue("1905"), P582: createDateValue("1911") };
  const reference = { P854: "https://example.org/a", P1476: "Життєпис", P813: createDateValue("2020-05-03") };
  const [sentence] = await generateSentences({
    P69: [createQualifiedClaim("P69", "Q10", period, [reference])],
  });
  expect(sentence).toMatchObject({ concept: "education", isFullySourced: true });
  expect(sentence.wikitext.replace(/wd-\w+/, "wd")).toBe(
    'Навчалася у [[Львівський університет|Львівському університеті]] (1905—1911)<ref name="wd">{{Cite web |url=https://example.org/a |title=Життєпис |access-date=2020-05-03}}</ref>.',
  );
});

test("cites a source once in a sentence, after the last value that it supports", async () => {
  const [shared, other] = [{ P854: "https://example.org/shared" }, { P854: "https://example.org/other" }];
  const [{ wikitext }] = await generateSentences({
    P69: [
      createQualifiedClaim("P69", "Q10", {}, [shared, other]),
      createQualifiedClaim("P69", "Q11", {}, [shared]),
    ],
  });
  expect(wikitext.replace(/<ref .*?example\.org\/(\w+).*?<\/ref>/g, "($1)")).toBe(
    "Серед місць навчання&nbsp;— [[Львівський університет]](other), Сорбонна(shared).",
  );
});

test("uses the nominative if a name cannot be inflected", async () => {
  const [sentence] = await generateSentences(createClaims({ P69: ["Q10", "Q11"] }));
  expect(sentence.text).toBe("Серед місць навчання — Львівський університет, Сорбонна.");
});

test("states the division and the latest population of a village", async () => {
  const P1082 = [
    createQualifiedClaim("P1082", createQuantityValue(902), { P585: createDateValue("2021") }),
    createQualifiedClaim("P1082", createQuantityValue(1200), { P585: createDateValue("2001") }),
  ];
  const sentences = await generateSentences({ P1082 }, { P31: "Q532", P131: "Q13" });
  expect(sentences.map(({ text }) => text)).toEqual([
    "Входить до складу Ковельського району.",
    "Населення — 902 особи (2021).",
  ]);
});

test("omits a disputed statement and a post that starts in the future", async () => {
  const claims = {
    P166: [createQualifiedClaim("P166", "Q12", { P1310: "Q11" })],
    P39: [createQualifiedClaim("P39", "Q12", { P580: createDateValue("2999") })],
  };
  expect(await generateSentences(claims)).toEqual([]);
});

test.each([
  { P143: "Q328" },
  { P248: "Q328" },
  { P854: "https://en.wikipedia.org/wiki/A" },
  { P854: "javascript:alert(1)" },
  { P248: "Q14", P887: "Q11" },
  { P813: createDateValue("2020-05-03") },
])("does not cite the reference %j", async (reference) => {
  expect(await generateAward(reference)).toMatchObject({
    wikitext: "Серед відзнак&nbsp;— Премія Вольфа.",
    isFullySourced: false,
  });
});

test("cites a publication without a URL by its name", async () => {
  expect((await generateAward({ P248: "Q14" })).wikitext).toContain(">Енциклопедія сучасної України</ref>");
});

test("escapes markup in the URL and the title of a source", async () => {
  const markup = "|x=}}</ref>{{db}}[[A]]~~~~";
  const { wikitext } = await generateAward({ P854: `https://example.org/?${markup}`, P1476: markup });
  const { templates, links, tags } = scanWikitext(wikitext, getWikiConfig("uk"));
  expect(templates.map(({ parameters }) => parameters.map(({ name }) => name))).toEqual([["url", "title"]]);
  expect([links.length, tags.length, wikitext.includes("~~~")]).toEqual([0, 1, false]);
});

test.each([
  ["Київська духовна академія", "locative", "Київській духовній академії"],
  ["Університет імені Адама Міцкевича", "locative", "Університеті імені Адама Міцкевича"],
  ["Мазовецьке воєводство", "genitive", "Мазовецького воєводства"],
  ["гміна Ґрабув", "genitive", "гміни Ґрабув"],
  ["Польща", "locative", "Польщі"],
  ["Баварія", "genitive", undefined],
])("inflectName(%s, %s) is %s", (name, grammaticalCase, expected) => {
  expect(inflectName(name, grammaticalCase)).toBe(expected);
});
