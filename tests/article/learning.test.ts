import { describe, expect, test } from "vitest";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { FAMILY_FACTORIES } from "../../scripts/datasets/families/generate-family";
import { fetchItemDraft } from "../../scripts/eval/draft";
import { evaluateFamily } from "../../scripts/eval/draft-fields";
import { createSandboxClient } from "../../scripts/sandbox/client";
import {
  createClaims,
  createDateValue,
  createQualifiedClaim,
  createQuantityValue,
} from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const VILLAGE_NAMES = ["Борки", "Лази", "Мостки", "Рудник"];
const VALUE_ITEMS = [
  { id: "Q532", labels: { uk: "село" } },
  { id: "Q515", labels: { uk: "місто" } },
  { id: "Q36", labels: { uk: "Польща" }, articles: { uk: "Польща" } },
  { id: "Q213", labels: { uk: "Чехія" } },
  { id: "Q20", labels: { uk: "Ковельський район" }, claims: createClaims({ P31: "Q30" }) },
  { id: "Q21", labels: { uk: "Луцький район" }, claims: createClaims({ P31: "Q30" }) },
  { id: "Q22", labels: { uk: "Волинська область" }, claims: createClaims({ P31: "Q31" }) },
  { id: "Q23", labels: { uk: "Полісся" }, claims: createClaims({ P31: "Q30" }) },
  { id: "Q24", labels: { uk: "Іван Мельник" } },
  { id: "Q26", labels: { uk: "Ратнівський район" }, claims: createClaims({ P31: "Q30", P131: "Q22" }) },
  { id: "Q25", labels: { uk: "Ігор|x=1 <ref>''~~~~" } },
];
const VILLAGE_VALUES = { P31: "Q532", P17: "Q36", P131: "Q20" };

/** Drafts «Пцім» from four similar articles, which `formatArticle` writes. */
function createDraftFixture(
  formatArticle,
  { subject = {}, claims = {}, descriptions = {}, getExampleValues = (_index) => ({}), pages = [] } = {},
) {
  const sandbox = createSandbox(
    defineDataset({
      pages: [
        {
          wiki: "en",
          title: "Pcim",
          item: "Q1",
          wikitext: "[[Category:Villages]][[Category:Villages by the Raba]]",
        },
        { wiki: "en", title: "Category:Villages", item: "Q2", wikitext: "A." },
        { wiki: "uk", title: "Категорія:Села", item: "Q2", wikitext: "А." },
        ...VILLAGE_NAMES.map((title, index) => ({
          wiki: "uk",
          title,
          item: `Q${100 + index}`,
          wikitext: `${formatArticle(title, index)}\n[[Категорія:Села]]`,
        })),
        ...pages,
      ],
      items: [
        {
          id: "Q1",
          labels: {},
          descriptions,
          claims: { ...createClaims({ ...VILLAGE_VALUES, ...subject }), ...claims },
        },
        ...VILLAGE_NAMES.map((_, index) => ({
          id: `Q${100 + index}`,
          labels: {},
          claims: createClaims({ ...VILLAGE_VALUES, ...getExampleValues(index) }),
        })),
        ...VALUE_ITEMS,
      ],
    }),
  );
  return { sandbox, fetchDraft: () => fetchItemDraft(createSandboxClient(sandbox), "Пцім", "Q1") };
}

const fetchDraftText = async (formatArticle, options) =>
  (await createDraftFixture(formatArticle, options).fetchDraft()).text;
const formatInfobox = (fields) => `{{Село|a=|b=|c=|${fields}}}\nТекст.`;
const getPopulation = (index) => ({ P1082: createQuantityValue(105 + index) });

describe("sentences", () => {
  const formatDefinition = (name) => `'''${name}''' — село Ковельського району в [[Польща|Польщі]].`;

  test("treats a region that all examples share as a slot", async () => {
    expect(await fetchDraftText(formatDefinition, { subject: { P131: "Q21" } })).toContain(
      "'''Пцім'''&nbsp;— село Луцького району в [[Польща|Польщі]].",
    );
  });

  test.each([
    ["has no known word form", "Q23"],
    ["is of another class", "Q22"],
  ])("falls back to the pattern if a value %s", async (_, P131) => {
    expect(await fetchDraftText(formatDefinition, { subject: { P131 } })).toContain(
      "— село в [[Польща|Польщі]]",
    );
  });

  test.each([
    "Населення становить $1 осіб, переважно католики.",
    "Населення не становить $1 осіб.",
    "Населення на Волині становить $1 осіб.",
    "Населення у 2001 році становило $1 осіб.",
    "За переписом населення становить $1 осіб.",
    "Населення становить $1 осіб {{UKR}}.",
    "[[Населення Франції|Населення]] становить $1 осіб.",
  ])("rejects the unsupported words of «%s»", async (sentence) => {
    const options = { subject: { P1082: createQuantityValue(21) }, getExampleValues: getPopulation };
    expect(await fetchDraftText((_, index) => sentence.replace("$1", 105 + index), options)).not.toContain(
      "станови",
    );
  });

  test("omits a sentence that repeats a value of the pattern definition", async () => {
    const text = await fetchDraftText(() => "Розташоване в [[Польща|Польщі]].");
    expect(text.match(/Польщі/g)).toHaveLength(1);
  });

  test("keeps a sentence about another division than the definition names", async () => {
    const P131 = "Q26";
    const text = await fetchDraftText(
      (name) => `'''${name}''' — село Волинської області. Входить до складу Ратнівського району.`,
      { subject: { P131 }, getExampleValues: () => ({ P131 }) },
    );
    expect(text).toContain("село Волинської області. Входить до складу Ратнівського району.");
  });

  test.each([
    [3, "'''''Пцім'''''&nbsp;"],
    [2, "'''Пцім'''&nbsp;"],
  ])("if %i of 4 examples italicize their name, starts with %s", async (count, expected) => {
    const text = await fetchDraftText((name, index) =>
      index < count ? `'''''${name}''''' — давнє село.` : "Текст.",
    );
    expect(text.slice(0, expected.length)).toBe(expected);
  });

  test("learns a sentence with an opening date", async () => {
    const text = await fetchDraftText((_, index) => `Відкрито у ${1901 + index} році.`, {
      subject: { P1619: createDateValue("1950") },
      getExampleValues: (index) => ({ P1619: createDateValue(String(1901 + index)) }),
    });
    expect(text).toContain("Відкрито в 1950 році.");
  });

  test("requires three examples, and inflects the counted noun", async () => {
    const options = { subject: { P1082: createQuantityValue(21) }, getExampleValues: getPopulation };
    const createArticleFormatter = (count) => (_, index) =>
      index < count ? `Населення становить ${105 + index} осіб.` : "Текст.";
    expect(await fetchDraftText(createArticleFormatter(3), options)).toContain(
      "Населення становить 21 особу.",
    );
    expect(await fetchDraftText(createArticleFormatter(2), options)).toContain("Населення&nbsp;— 21 особа.");
  });

  test("omits a quantity whose point in time the sentence lacks", async () => {
    const P1082 = [
      createQualifiedClaim("P1082", createQuantityValue(500), { P585: createDateValue("1897") }),
    ];
    const options = { claims: { P1082 }, getExampleValues: getPopulation };
    expect(await fetchDraftText((_, index) => `Населення становить ${105 + index} осіб.`, options)).toContain(
      "500 осіб (1897)",
    );
  });

  test.each([
    ["a year", () => "Перепис 2001 року"],
    ["a proper name", () => "У складі Волині"],
    ["one article's own words", (index) => ["Люди", "Мешканці", "Громада", "Побут"][index]],
  ])("does not copy a heading with %s", async (_, getHeading) => {
    const options = { subject: { P1082: createQuantityValue(21) }, getExampleValues: getPopulation };
    const formatArticle = (_, index) =>
      `== ${getHeading(index)} ==\nНаселення становить ${105 + index} осіб.`;
    const text = await fetchDraftText(formatArticle, options);
    expect(text).toContain("Населення становить 21 особу.");
    expect(text).not.toContain("==");
  });

  test("learns no sentence from articles of another class", async () => {
    const text = await fetchDraftText((name) => `'''${name}''' розташоване в [[Польща|Польщі]].`, {
      subject: { P31: "Q515" },
    });
    expect(text).not.toContain("розташоване");
  });
});

describe("infobox", () => {
  test.each([
    ["Q11574", "| тривалість = 2:05\n"],
    ["Q7727", "| тривалість = \n"],
  ])("writes minutes and seconds only for a duration in seconds (unit %s)", async (unit, expected) => {
    const text = await fetchDraftText((_, index) => formatInfobox(`тривалість=40:0${index}`), {
      subject: { P2047: createQuantityValue(125, unit) },
      getExampleValues: (index) => ({ P2047: createQuantityValue(2400 + index, "Q11574") }),
    });
    expect(text).toContain(expected);
  });

  const formatHead = () => formatInfobox("голова=Іван Мельник");

  test("leaves a field empty if two properties explain it and they differ for the subject", async () => {
    const getExampleValues = () => ({ P6: "Q24", P112: "Q24" });
    expect(await fetchDraftText(formatHead, { subject: { P112: "Q24" }, getExampleValues })).toContain(
      "| голова = \n",
    );
    expect(
      await fetchDraftText(formatHead, { subject: { P6: "Q24", P112: "Q24" }, getExampleValues }),
    ).toContain("| голова = Іван Мельник\n");
  });

  test("escapes markup in a value", async () => {
    const text = await fetchDraftText(formatHead, {
      subject: { P6: "Q25" },
      getExampleValues: () => ({ P6: "Q24" }),
    });
    const { templates, links, tags } = scanWikitext(text, getWikiConfig("uk"));
    expect(templates[0].parameters[0].value).toMatch(/^Ігор.*~$/);
    expect([links.map(({ title }) => title), tags, text.includes("~~~")]).toEqual([
      ["Польща", "Села"],
      [],
      false,
    ]);
  });

  test("converts a quantity to the field's unit, or leaves the field empty", async () => {
    const fetchAreaField = (unit) =>
      fetchDraftText((_, index) => formatInfobox(`площа=${index + 2},5`), {
        subject: { P2046: createQuantityValue(730, unit) },
        getExampleValues: (index) => ({ P2046: createQuantityValue(index + 2.5, "Q712226") }),
      });
    expect(await fetchAreaField("Q35852")).toContain("| площа = 7,3\n");
    expect(await fetchAreaField("Q81292")).toContain("| площа = \n");
  });

  test("follows TemplateData's aliases, order, and required and deprecated parameters", async () => {
    const params = {
      код: { required: true },
      країна: { aliases: ["держава"] },
      назва: { deprecated: "так" },
    };
    const pages = [
      {
        wiki: "uk",
        title: "Шаблон:Село",
        wikitext: `<templatedata>${JSON.stringify({ params })}</templatedata>`,
      },
    ];
    const formatArticle = (name, index) =>
      formatInfobox(`назва=${name}|${index % 2 ? "країна" : "держава"}=Польща`);
    expect(await fetchDraftText(formatArticle, { pages })).toContain(
      "{{Село\n| код = \n| країна = Польща\n}}",
    );
  });

  test("gives a self-filling infobox no fields and adds no image", async () => {
    const text = await fetchDraftText((name) => `{{Універсальна картка|назва=${name}}}`, {
      subject: { P18: "A.jpg" },
    });
    expect(text).toMatch(/^\{\{Універсальна картка\}\}\n'''/);
  });
});

describe("footer", () => {
  const pages = ["Шаблон:Poland-stub", "Шаблон:Доробити", "Категорія:Села Луцького району"].map((title) => ({
    wiki: "uk",
    title,
    wikitext: "А.",
  }));
  const formatArticle = (name) =>
    `{{Село|a=1|b=|c=|d=}}\n'''${name}'''\n{{Poland-stub}}\n[[Категорія:Села Ковельського району]]`;

  test("uses the examples' stub tag and infobox only for a subject of their country", async () => {
    expect(await fetchDraftText(formatArticle, { pages })).toMatch(/^\{\{Село.*\{\{Poland-stub\}\}/s);
    expect(await fetchDraftText(formatArticle, { pages, subject: { P17: "Q213" } })).toMatch(
      /^'''.*\{\{Доробити\}\}/s,
    );
  });

  test("adds a category from a statement only if it exists", async () => {
    expect(await fetchDraftText(formatArticle, { pages, subject: { P131: "Q21" } })).toContain(
      "Категорія:Села Луцького району",
    );
    expect(await fetchDraftText(formatArticle, { pages })).not.toContain(
      "Категорія:Села Ковельського району",
    );
  });

  test("replaces a category without a counterpart with a parent that holds similar articles", async () => {
    const categoryPages = [
      {
        wiki: "en",
        title: "Category:Villages by the Raba",
        wikitext: "[[Category:Riverside]][[Category:Rivers]]",
      },
      ...[
        ["Riverside", "Надрічкові поселення"],
        ["Rivers", "Річки"],
      ].flatMap(([en, uk], index) => [
        { wiki: "en", title: `Category:${en}`, item: `Q${50 + index}`, wikitext: "A." },
        { wiki: "uk", title: `Категорія:${uk}`, item: `Q${50 + index}`, wikitext: "А." },
      ]),
    ];
    expect(
      await fetchDraftText(() => "[[Категорія:Надрічкові поселення]]", { pages: categoryPages }),
    ).toMatch(/\n\n\[\[Категорія:Села\]\]\n\[\[Категорія:Надрічкові поселення\]\]\n$/);
  });
});

test("lists a person's posts although the definition names one of them", async () => {
  const claims = createClaims({
    P31: "Q5",
    P21: "Q6581097",
    P106: "Q82955",
    P27: "Q36",
    P570: createDateValue("1950"),
    P39: ["Q40", "Q41"],
  });
  const sandbox = createSandbox(
    defineDataset({
      pages: [{ wiki: "uk", title: "Сейм", wikitext: "Текст." }],
      items: [
        { id: "Q1", labels: {}, claims },
        { id: "Q82955", labels: { uk: "політик" } },
        { id: "Q40", labels: { uk: "президент Польщі", en: "President of Poland" } },
        { id: "Q41", labels: { uk: "депутат Сейму" } },
        ...VALUE_ITEMS,
      ],
    }),
  );
  expect((await fetchItemDraft(createSandboxClient(sandbox), "Ян Новак", "Q1")).text).toMatch(
    /політик, президент Польщі\. Серед посад.*депутат Сейму/,
  );
});

test("starts with the name if no statement defines the subject", async () => {
  const options = { claims: { P31: [], P17: [] }, subject: { P1082: createQuantityValue(21) } };
  expect(await fetchDraftText(() => "Текст.", options)).toMatch(/^'''Пцім'''&nbsp;— \n\n.*Населення/);
  expect(
    await fetchDraftText(() => "Текст.", { ...options, descriptions: { uk: "село {{на}} Рабі" } }),
  ).toMatch(/^'''Пцім'''&nbsp;— село &#123;&#123;на&#125;&#125; Рабі\. /);
});

test("lists the properties that are stated without a source", async () => {
  const claims = { P17: [createQualifiedClaim("P17", "Q36", {}, [{ P854: "https://example.org/" }])] };
  const { unsourcedProperties } = await createDraftFixture(() => "Текст.", { claims }).fetchDraft();
  expect(unsourcedProperties).toEqual(["P31", "P131"]);
});

test("keeps the summary and reports the error if the examples' items cannot be fetched", async () => {
  const { sandbox, fetchDraft } = createDraftFixture(() => "Текст.");
  sandbox.addFault({ when: ({ params }) => params.sites === "ukwiki", error: { code: "permissiondenied" } });
  const { text, error } = await fetchDraft();
  expect(text).toContain("село в [[Польща|Польщі]]");
  expect(error).toBeDefined();
});

test.each(Object.keys(FAMILY_FACTORIES))(
  "fills the fields of generated %s within 20 requests",
  async (kind) => {
    const { counts, errors } = await evaluateFamily(kind, 1, 3);
    expect(counts.correct, errors.join("\n")).toBe(counts.written);
    expect(counts.filled / counts.fillable, errors.join("\n")).toBeGreaterThanOrEqual(0.9);
    expect(counts.unsupported).toBe(0);
    expect(counts.maxRequests).toBeLessThanOrEqual(20);
  },
  60_000,
);
