import { describe, expect, test } from "vitest";
import { fetchSummary } from "../../lib/facts/fetch-summary";
import { formatItemFacts } from "../../scripts/eval/facts";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createClaims, createDateValue as date } from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { createQualifiedClaims, createTimeValue } from "./statements";

const valueItems = [];

function addItem(uk, en?, fields = {}) {
  const id = `Q${900_000 + valueItems.length}`;
  valueItems.push({ id, labels: { ...(uk && { uk }), ...(en && { en }) }, ...fields });
  return id;
}

function createApi(values, descriptions = {}, name = "Назва") {
  const subject = { id: "Q1", labels: { uk: name }, descriptions, claims: createQualifiedClaims(values) };
  return createSandboxClient(createSandbox(defineDataset({ items: [...valueItems, subject] })));
}

const getLines = (values, en?, name?) => formatItemFacts(createApi(values, en ? { en } : {}, name), "Q1");
const getSummary = async (values, en?, name?) => (await getLines(values, en, name))[0];

const POLAND = addItem("Польща", "Poland");
const USA = addItem("США", "United States");
const POET = addItem("поет", "poet");
const POLITICIAN = addItem("політик", "politician");
const CITY = addItem("місто", "city");
const STATION = addItem("залізнична станція", "railway station");
const man = { P31: "Q5", P21: "Q6581097", P27: POLAND };
const woman = { ...man, P21: "Q6581072" };

describe("defining occupations and offices", () => {
  const presidency = addItem("Президент Польщі", "President of Poland");
  const createOfficeTerm = (start, end) => [presidency, { P580: date(start), P582: date(end) }];
  test.each([
    [{ ...man, P106: [POET, addItem("хірург", "surgeon")] }, "Polish surgeon", "Назва — польський хірург."],
    [{ ...man, P106: POET }, "founder of a terrorist group", ""],
    [{ ...man, P106: POET }, "Terrorist and poet", ""],
    [{ ...man, P106: POET }, "son of a poet", ""],
    [man, "Polish con artist", ""],
    [man, "German-American physicist", "Назва — німецько-американський фізик."],
    [{ ...man, P27: USA }, "American football player", ""],
    [man, "Polish physician and serial killer", ""],
    [{ ...man, P27: USA }, "Puerto Rican hurdler", "Назва — легкоатлет. Громадянство — США."],
    [{ ...man, P27: addItem("Кенія", "Kenya") }, "Kenyan hurdler", "Назва — кенійський легкоатлет."],
    [{ ...man, P27: USA }, "Medieval French poet", "Назва — французький поет."],
    [woman, "Polish track and field athlete", "Назва — польська легкоатлетка."],
    [{ ...man, P27: [POLAND, USA] }, "Scottish painter (1900-1950)", "Назва — шотландський художник."],
    [{ ...man, P27: [POLAND, USA] }, "Polish and American poet", "Назва — польський та американський поет."],
    [
      { ...man, P27: addItem("Російська імперія") },
      "Russian poet",
      "Назва — поет. Громадянство — Російська імперія.",
    ],
    [
      { ...woman, P106: ["актор", "кіноактор", "телеактор", "актор театру"].map((label) => addItem(label)) },
      undefined,
      "Назва — польська акторка.",
    ],
    [
      {
        ...man,
        P106: [POET, POLITICIAN],
        P39: [createOfficeTerm("1995", "2000"), createOfficeTerm("1990", "1995")],
      },
      "2nd President of Poland",
      "Назва — польський політик, президент Польщі (1990—2000).",
    ],
    [{ ...man, P106: POLITICIAN, P39: presidency }, "Polish politician", "Назва — польський політик."],
    [
      { ...woman, P106: POLITICIAN, P570: createTimeValue("-0030-00-00", 9) },
      "queen of Egypt",
      "Назва (? — 30 до н. е.) — цариця Єгипту.",
    ],
  ])("summary %#", async (values, description, expected) =>
    expect(await getSummary(values, description)).toBe(expected),
  );

  test.each([
    [{}, "британський"],
    [{ de: "österreichischer Ökonom" }, "австрійський"],
    [{ uk: "Австрійський економіст" }, "австрійський"],
  ])("resolves a conflict between description and citizenship with %o", async (descriptions, expected) => {
    const austria = addItem("", "", { labels: { uk: "Австрія", en: "Austria", de: "Österreich" } });
    const api = createApi({ ...man, P27: austria }, { en: "British economist", ...descriptions });
    expect((await formatItemFacts(api, "Q1"))[0]).toBe(`Назва — ${expected} економіст.`);
  });

  test("uses the description in another language if there is none in English", async () => {
    const surgeon = addItem("", "", { labels: { uk: "хірург", de: "Chirurg" } });
    const api = createApi({ ...woman, P106: [POET, surgeon] }, { de: "polnische Chirurgin" });
    expect((await formatItemFacts(api, "Q1"))[0]).toBe("Назва — польська хірургиня.");
  });
});

describe("other subjects", () => {
  const warsaw = addItem("Варшава", "Warsaw", { descriptions: { en: "capital and largest city of Poland" } });
  const inWarsaw = { P17: POLAND, P131: warsaw };
  const business = addItem("бізнес", "business");
  const formerState = addItem("колишня держава", "historical country");
  test.each([
    [{ ...inWarsaw, P31: addItem("музей") }, undefined, "Назва — музей у місті Варшава (Польща)."],
    [{ ...inWarsaw, P31: addItem("район міста") }, undefined, "Назва — район міста Варшава (Польща)."],
    [
      { P31: addItem("політична партія"), P17: POLAND, P159: warsaw },
      undefined,
      "Назва — політична партія в Польщі. Штаб-квартира — Варшава.",
    ],
    [
      { P31: addItem("військовий союз"), P17: POLAND, P571: date("1955") },
      undefined,
      "Назва — військовий союз, заснований 1955 року.",
    ],
    [{ P31: addItem("футбольний клуб") }, "Italian football club", "Назва — італійський футбольний клуб."],
    [{ P31: addItem("вулиця"), P17: POLAND }, "street in Gdańsk", ""],
    [{ P31: business, P17: POLAND }, "commuter rail line", ""],
    [
      { P31: [business, addItem("страхова компанія")], P17: POLAND },
      undefined,
      "Назва — страхова компанія в Польщі.",
    ],
    [
      { P31: formerState, P30: [addItem("Європа"), addItem("Азія")] },
      undefined,
      "Назва — колишня держава в Європі та Азії.",
    ],
    [
      { P31: formerState, P279: formerState, P576: date("1919"), P30: addItem("Африка") },
      "former German colony",
      "Назва — колишня колонія в Африці.",
    ],
    [{ P31: addItem("книга"), P50: [addItem("", "Diderot"), addItem("Вольтер")] }, "encyclopedia", ""],
    [{ P105: addItem("вид"), P225: "Aus bus" }, "species of hedgehog", ""],
    [{ P31: addItem("столиця"), P17: POLAND, P1376: POLAND }, undefined, "Назва — столиця Польщі."],
    [{ P31: CITY, P17: POLAND, P1376: POLAND }, "city in Poland", "Назва — місто в Польщі."],
    [
      { P31: CITY, P17: POLAND, P1376: [[POLAND, { P582: date("1596") }]] },
      undefined,
      "Назва — місто в Польщі.",
    ],
    [{ P31: CITY, P17: USA }, "city in Washington County, Maine", "Назва — місто у США, у штаті Мен."],
    [{ P31: addItem("вулиця", "street"), P17: POLAND }, "canal in Gdańsk", "Назва — канал у Польщі."],
    [{ P31: STATION, P17: POLAND }, "proposed railway station", ""],
    [
      { P31: STATION, P17: POLAND },
      "disused railway station",
      "Назва — колишня залізнична станція в Польщі.",
    ],
    [{ P31: addItem("корабель"), P1441: addItem("Титанік") }, "ocean liner", ""],
    [{ P105: addItem("рід"), P225: "Aus" }, "genus of insects", "Назва (лат. Aus) — рід комах."],
    [{ P31: addItem("хвороба") }, "viral disease", ""],
  ])("summary %#", async (values, description, expected) =>
    expect(await getSummary(values, description)).toBe(expected),
  );

  test("returns no summary if the name contains the class noun", async () => {
    expect(await getSummary({ P31: addItem("море") }, undefined, "Північне море")).toBe("");
    const ghetto = { P31: addItem("гетто часів Голокосту") };
    expect(await getSummary(ghetto, "ghetto in Poland", "Варшавське гетто")).toBe("");
  });

  test("adds the first-level region only to a town with homonyms", async () => {
    const voivodeship = addItem("Лодзинське воєводство", "", { claims: createClaims({ P131: POLAND }) });
    const county = addItem("Ленчицький повіт", "", { claims: createClaims({ P131: voivodeship }) });
    const town = { P31: CITY, P17: POLAND, P131: county };
    expect(await getSummary(town)).toBe("Назва — місто в Польщі, у Ленчицькому повіті.");
    expect(await getSummary(town, undefined, "Назва (місто)")).toBe(
      "Назва — місто в Польщі, у Ленчицькому повіті (Лодзинське воєводство).",
    );
  });

  test.each([
    [{ P3999: date("1987") }, true],
    [{ P730: "somevalue" }, true],
    [{ P5817: "Q11639308" }, true],
    [{ P5816: addItem("зруйновано") }, true],
    [{ P793: [["Q331483", { P585: date("1987") }]] }, true],
    [{ P3999: date("2999") }, false],
    [{ P3999: date("1987"), P1619: date("2005") }, false],
    [{ P5817: [["Q11639308", { P582: date("2005") }]] }, false],
    [
      {
        P793: [
          ["Q331483", { P585: date("1944") }],
          ["Q2478058", { P585: date("1971") }],
        ],
      },
      false,
    ],
  ])("closure %#", async (values, isClosed) =>
    expect(await getSummary({ P31: STATION, P17: POLAND, ...values })).toBe(
      `Назва — ${isClosed ? "колишня " : ""}залізнична станція в Польщі.`,
    ),
  );
});

test.each([
  [{ P1319: date("1941"), P1326: date("1944") }, "між 1941 і 1944"],
  [{ P1319: date("1941-05-03") }, "не раніше 3 травня 1941"],
  [{ P1326: createTimeValue("+1940-00-00", 8) }, "не пізніше 1940-х"],
])("shows the bounds of an unknown date %#", async (qualifiers, bounds) => {
  const lines = await getLines({ ...man, P106: POET, P569: date("1880"), P570: [["somevalue", qualifiers]] });
  expect(lines[0]).toBe(`Назва (1880 — ${bounds}) — польський поет.`);
  expect(lines).toContain(`P570: невідомо (${bounds})`);
});

test("counts a merged value once", async () => {
  const director = addItem("Остап Вербняк");
  const lines = await getLines({
    P31: addItem("фільм"),
    P57: [director, addItem("", "", { mergedInto: director })],
  });
  expect(lines[0]).toBe("«Назва» — фільм. Режисер — Остап Вербняк.");
  expect(lines).toContain("P57: Остап Вербняк");
});

test("names a globe other than the Earth, or omits the coordinates", async () => {
  const getRows = async (globe) => {
    const value = { latitude: 1, longitude: 2, globe: `http://www.wikidata.org/entity/${globe}` };
    return (await getLines({ P625: { type: "globecoordinate", value } })).slice(1);
  };
  expect(await getRows("Q2")).toEqual(["P625: 1° пн. ш., 2° сх. д."]);
  expect(await getRows(addItem("Марс"))).toEqual(["P625: 1° пн. ш., 2° сх. д. (Марс)"]);
  expect(await getRows("Q404")).toEqual([]);
});

test.each([
  [undefined, true],
  ["польський поет", true],
  ["польський поет, автор гімну", false],
])("the summary replaces the Ukrainian description «%s»: %s", async (uk, expected) => {
  const api = createApi(
    { ...man, P106: POET, P569: date("1880-05-03"), P570: date("1944") },
    uk ? { uk } : {},
  );
  expect(await fetchSummary(api, "Q1", "Назва")).toMatchObject({
    replacesDescription: expected,
    lifeYears: "1880—1944",
  });
});
