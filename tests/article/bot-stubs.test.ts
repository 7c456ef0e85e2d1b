import { describe, expect, test } from "vitest";
import { STUB_KINDS } from "../../scripts/datasets/bot-stubs/build-dataset";
import { readInfoboxFields } from "../../scripts/eval/draft-fields";
import { fetchStubDraft } from "../../scripts/eval/draft-stubs";
import { createClaims } from "../../scripts/sandbox/dataset/claims";

const { communes, polishVillages, ukrainianVillages, asteroids, species, footballers, films } = STUB_KINDS;
/** The last stub of each kind lies outside the region, family or country that all other stubs share. */
const OUTLIER_INDEX = 7;

function replaceClaims(kind, index, values) {
  const stub = kind.stubs[index];
  return {
    ...kind,
    stubs: kind.stubs.with(index, { ...stub, claims: { ...stub.claims, ...createClaims(values) } }),
  };
}

function editStubs(kind, getChanges) {
  return { ...kind, stubs: kind.stubs.map((stub, index) => ({ ...stub, ...getChanges(stub, index) })) };
}

async function fetchFields(kind, index, isMinimal = false) {
  return Object.fromEntries(
    readInfoboxFields(await fetchStubDraft(kind, index, isMinimal), kind.infoboxNames[0]),
  );
}

describe("infobox", () => {
  test.each([
    [
      "parallel divisions, rounded coordinates and underscores",
      communes,
      OUTLIER_INDEX,
      {
        регіон: "[[Окситанія (регіон)|Окситанія]]",
        департамент: "[[Жер]]",
        широта: "50.2123",
        зображення: "Aubiet mairie.jpg",
      },
    ],
    [
      "a flag, map parameters and a title with a qualifier",
      polishVillages,
      0,
      {
        країна: "{{POL}}",
        воєводство: "[[Підляське воєводство|Підляське]]",
        координати: polishVillages.stubs[0].fields.координати[0],
      },
    ],
    ["a capitalized class noun", polishVillages, 1, { гміна: "[[Ґміна Щучин|Щучин]]" }],
    [
      "two notations of a year",
      ukrainianVillages,
      OUTLIER_INDEX,
      { засноване: expect.stringContaining("1762") },
    ],
    [
      "a rounded quantity and a link with another label",
      asteroids,
      OUTLIER_INDEX,
      {
        "велика піввісь": "2,913 [[Астрономічна одиниця|а. о.]]",
        категорія: "[[троянські астероїди Юпітера]]",
      },
    ],
    ["the scientific name of an ancestor", species, OUTLIER_INDEX, { familia: "[[Вусачі]] (Cerambycidae)" }],
    [
      "several release dates, a red link and an identifier without its prefix",
      films,
      3,
      { рік: "[[1937 у кіно|1937]]", актори: "[[Мері Астор]]<br>Ліла Лі", imdb: "0021003" },
    ],
  ])("learns from %s, without categories or home labels", async (_, kind, index, expectedFields) => {
    expect(await fetchFields(kind, index, true)).toMatchObject(expectedFields);
  });

  test("does not copy the flag of another country", async () => {
    expect(await fetchFields(films, OUTLIER_INDEX)).not.toHaveProperty("країна");
  });

  test("does not fill a field that happens to equal the month of birth", async () => {
    expect(await fetchFields(footballers, 0)).not.toHaveProperty("номер");
  });

  test("does not state the citizenship as the country of birth", async () => {
    expect((await fetchFields(footballers, 0))["місце народження"]).toBe("[[Севілья]], [[Іспанія]]");
    const bornAbroad = replaceClaims(footballers, 0, { P19: "Q9503" });
    expect((await fetchFields(bornAbroad, 0))["місце народження"]).toBe("[[Брага (місто)|Брага]]");
    const withCountryField = editStubs(bornAbroad, ({ fields }) => ({
      fields: { ...fields, "країна народження": ["[[Іспанія]]"] },
    }));
    expect(await fetchFields(withCountryField, 0)).not.toHaveProperty("країна народження");
  });

  test("does not list undated clubs as the current one", async () => {
    expect(
      await fetchFields(replaceClaims(footballers, 0, { P54: ["Q9506", "Q9507"] }), 0),
    ).not.toHaveProperty("клуб");
  });

  test("names no division if the subject lies in two of its class", async () => {
    const fields = await fetchFields(replaceClaims(polishVillages, 0, { P131: ["Q9101", "Q9102"] }), 0);
    expect([fields.гміна, fields.повіт]).toEqual([undefined, "[[Граєвський повіт|Граєвський]]"]);
  });

  test("identifies divisions without a class by their depth in a chain of equal length", async () => {
    const valueItems = ukrainianVillages.valueItems.map((item) => ({
      ...item,
      claims: { ...item.claims, P31: [] },
    }));
    const kind = { ...ukrainianVillages, valueItems };
    expect(await fetchFields(kind, OUTLIER_INDEX)).toMatchObject({ область: "[[Львівська область]]" });
    expect(await fetchFields(replaceClaims(kind, 0, { P131: "Q9205" }), 0)).not.toHaveProperty("район");
  });

  test("keeps a URL in one positional argument", async () => {
    const kind = editStubs(communes, ({ fields, claims }, index) => {
      const url = `https://example.org/${index || "?a=1"}`;
      const [claim] = createClaims({ P856: url }).P856;
      return {
        fields: { ...fields, сайт: [`{{URL|${url}}}`] },
        claims: { ...claims, P856: [{ ...claim, mainsnak: { ...claim.mainsnak, datatype: "url" } }] },
      };
    });
    expect((await fetchFields(kind, 0)).сайт).toBe("{{URL|https://example.org/?a&#61;1}}");
  });

  test("learns from the articles that use a redirect to the infobox", async () => {
    const kind = { ...asteroids, stubs: asteroids.stubs.slice(0, 4) };
    expect(await fetchFields(kind, 0)).toMatchObject({ позначення: "1971 QA" });
  });
});

describe("lead", () => {
  test.each([
    [
      "replaces the shared divisions",
      polishVillages,
      OUTLIER_INDEX,
      "[[Мисленицький повіт|Мисленицького повіту]] [[Малопольське воєводство|Малопольського воєводства]].",
    ],
    ["cites after the parentheses", communes, 0, "212 осіб (2021)<ref"],
    ["keeps a quotation mark outside a link", footballers, 0, "клубу «[[Хетафе (футбольний клуб)|Хетафе]]»."],
    [
      "has one definition with an italic name",
      species,
      0,
      "}}\n'''''Agonum alpinum'''''&nbsp;— [[вид]] [[Твердокрилі|жуків]] родини [[Туруни|турунів]] (Carabidae).\n",
    ],
    ["italicizes a scientific name in the pattern", species, OUTLIER_INDEX, "'''''Dorcadion tauricum'''''"],
  ])("%s", async (_, kind, index, expectedText) => {
    expect(await fetchStubDraft(kind, index)).toContain(expectedText);
  });

  test("does not learn the nominative from an indeclinable name", async () => {
    const kind = editStubs(footballers, ({ claims }, index) => ({
      body: "Народився у [[Віго (місто)|Віго]].",
      claims: { ...claims, ...createClaims({ P19: index === 0 ? "Q9501" : "Q9502" }) },
    }));
    expect(await fetchStubDraft(kind, 0)).not.toContain("Народився");
  });
});
