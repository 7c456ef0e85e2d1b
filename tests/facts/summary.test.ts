import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ClaimsSchema } from "../../lib/api/statements";
import { generateSummary } from "../../lib/locales/uk/summary/generate-summary";
import { PATTERNS } from "../../lib/locales/uk/summary/patterns";
import { SLOT_FORMATTERS } from "../../lib/locales/uk/summary/slots/slot-formatters";
import { joinSummaryParts } from "../../lib/wiki/locale/summaries";
import { createDateValue, createQuantityValue } from "../../scripts/sandbox/dataset/claims";
import { createQualifiedClaims, createTimeValue } from "./statements";

const termsByItem = new Map();

/** Registers an item with the Ukrainian `label` and returns its id. */
function addItem(label, terms = {}) {
  const id = `Q${900_000 + termsByItem.size}`;
  termsByItem.set(id, { ...terms, labels: { uk: label, ...terms.labels } });
  return id;
}

const UNLABELLED = "Q404";
const [POLAND, FRANCE, USA, UKRAINE] = ["Польща", "Франція", "Сполучені Штати Америки", "Україна"].map(
  (name) => addItem(name),
);
const man = { P31: "Q5", P21: "Q6581097" };
const woman = { P31: "Q5", P21: "Q6581072" };
const METRE = "Q11573";
termsByItem.set("Q7432", { labels: { uk: "вид" } });

const generateSentences = (values, name = "Назва") =>
  generateSummary(name, {
    id: "Q1",
    claims: v.parse(ClaimsSchema, createQualifiedClaims(values)),
    termsByItem,
  });
const generateText = (values, name?) => generateSentences(values, name).map(joinSummaryParts).join(" ");

describe("people", () => {
  test.each([
    [
      { ...woman, P27: POLAND, P106: addItem("тенісист"), P569: createDateValue("1921-05-03") },
      "Назва (нар. 3 травня 1921) — польська тенісистка.",
    ],
    [
      {
        ...man,
        P27: [POLAND, USA],
        P106: [addItem("поет"), addItem("історик")],
        P569: createDateValue("1900"),
        P19: addItem("Львів"),
        P570: createDateValue("1950"),
        P20: addItem("Париж"),
      },
      "Назва (1900, Львів — 1950, Париж) — польський та американський поет та історик.",
    ],
    [
      { ...woman, P106: ["оперний співак", "фізик-теоретик", "кіноактор"].map((label) => addItem(label)) },
      "Назва — оперна співачка, фізикиня-теоретикиня та кіноакторка.",
    ],
    [{ ...woman, P106: addItem("художній керівник театру") }, "Назва — художня керівниця театру."],
    [{ ...woman, P106: addItem("коваль", { femaleForms: ["ковалиха"] }) }, "Назва — ковалиха."],
    [
      { ...woman, P106: addItem("коваль"), P27: POLAND },
      "Назва — громадянка Польщі. Рід діяльності — коваль.",
    ],
    [
      { ...man, P106: addItem("журналістика"), P27: POLAND },
      "Назва — громадянин Польщі. Рід діяльності — журналістика.",
    ],
    [
      { P31: "Q5", P106: addItem("поет"), P27: POLAND },
      "Назва — людина. Рід діяльності — поет; громадянство — Польща.",
    ],
    [
      { ...man, P106: addItem("поет"), P27: addItem("Російська імперія", { demonyms: ["російський"] }) },
      "Назва — поет. Громадянство — Російська імперія.",
    ],
    [
      {
        ...woman,
        P106: addItem("поет"),
        P27: addItem("Тувалу", { demonyms: ["тувалуанець", "тувалуанський"] }),
      },
      "Назва — тувалуанська поетеса.",
    ],
    [
      { ...man, P106: addItem("поет"), P27: [POLAND, UNLABELLED] },
      "Назва — поет. Громадянство — Польща та інші.",
    ],
    [{ ...man, P106: addItem("розвідник"), P27: FRANCE }, "Назва — розвідник. Громадянство — Франція."],
    [
      { ...man, P106: addItem("поет"), P569: createDateValue("1900"), P570: "somevalue" },
      "Назва (1900 — ?) — поет.",
    ],
    [
      { ...man, P106: addItem("поет"), P569: "somevalue", P570: createDateValue("1900") },
      "Назва (? — 1900) — поет.",
    ],
    [
      { ...man, P106: addItem("поет"), P569: createDateValue("1900"), P570: "novalue" },
      "Назва (нар. 1900) — поет.",
    ],
    [
      { ...woman, P569: [[createDateValue("1450"), { P1480: "Q5727902" }]], P570: createDateValue("1516") },
      "Назва народилася приблизно 1450 року, померла 1516 року.",
    ],
    [{ ...man, P569: createTimeValue("-0100-00-00", 9) }, "Назва народився 100 року до н. е."],
  ])("generates summary %#", (values, expected) => expect(generateText(values)).toBe(expected));

  test("does not select occupations by statement order", () => {
    const [astronomer, poet] = [addItem("астроном"), addItem("поет")];
    const generateWithOccupations = (P106) => generateText({ ...man, P27: POLAND, P106 });
    expect(generateWithOccupations([UNLABELLED, astronomer])).toBe("Назва — громадянин Польщі.");
    expect(generateWithOccupations([poet, UNLABELLED, "Q405", astronomer])).toBe(
      "Назва — громадянин Польщі. Рід діяльності — поет тощо.",
    );
    expect(generateWithOccupations([addItem("сейю"), UNLABELLED])).toBe(
      "Назва — громадянин Польщі. Рід діяльності — сейю тощо.",
    );
  });

  test("includes ended citizenships only for a dead person, and ended occupations always", () => {
    const createEndedValue = (id) => [id, { P582: createDateValue("1933") }];
    const person = {
      ...man,
      P106: [createEndedValue(addItem("фізик")), addItem("скрипаль")],
      P27: [createEndedValue(POLAND), FRANCE],
    };
    expect(generateText(person)).toBe("Назва — французький фізик і скрипаль.");
    expect(generateText({ ...person, P570: createDateValue("1955") })).toContain(
      "польський і французький фізик",
    );
    expect(generateText({ ...man, P569: createDateValue("1920"), P27: [createEndedValue(POLAND)] })).toBe(
      "Назва народився 1920 року.",
    );
  });

  test.each([
    [{ ...man, P106: addItem("поет"), P27: addItem("СРСР") }, "Назва — поет. Громадянство — СРСР."],
    [{ ...woman, P27: addItem("Російська імперія") }, "Назва — піддана Російської імперії."],
    [{ ...man, P27: addItem("Римська імперія") }, "Назва — громадянин Римської імперії."],
    [{ ...man, P106: addItem("монарх"), P27: FRANCE }, "Назва — монарх. Громадянство — Франція."],
    [{ ...woman, P106: [addItem("поетеса"), addItem("актор/акторка")] }, "Назва — поетеса та акторка."],
    [
      { ...man, P106: addItem("поет"), P570: [createDateValue("1950"), createDateValue("1951")] },
      "Назва (? — 1950 або 1951) — поет.",
    ],
    [
      { ...man, P106: addItem("поет"), P570: ["1950", "1951", "1952"].map((year) => createDateValue(year)) },
      "Назва — поет.",
    ],
    [
      { ...man, P569: [[createDateValue("1450"), { P1326: createDateValue("1460") }]] },
      "Назва народився приблизно 1450 року.",
    ],
    [
      { ...man, P31: ["Q5", addItem("легендарна особа")], P106: addItem("воїн") },
      "Назва — легендарна особа.",
    ],
  ])("selects the word forms of summary %#", (values, expected) =>
    expect(generateText(values)).toBe(expected),
  );

  test("formats a birth date at century precision and omits a deprecated date", () => {
    const P569 = [createTimeValue("+2000-00-00", 7), [createDateValue("1954-07-11"), { rank: "deprecated" }]];
    expect(generateText({ ...man, P106: addItem("поет"), P569 })).toBe(
      "Назва — поет. Дата народження — XX століття.",
    );
  });
});

describe("places", () => {
  const village = addItem("село");
  test.each([
    [{ P31: village, P17: POLAND, P131: addItem("Гміна Ґрабув") }, "Назва — село в Польщі, у гміні Ґрабув."],
    [
      { P31: village, P17: UKRAINE, P131: addItem("Ковельський район") },
      "Назва — село в Україні, у Ковельському районі.",
    ],
    [
      { P31: addItem("комуна Франції"), P17: FRANCE, P131: addItem("Жер") },
      "Назва — комуна у Франції (Жер).",
    ],
    [{ P31: village, P131: addItem("Ковельський район") }, "Назва — село в Ковельському районі."],
    [{ P31: village, P17: [POLAND, UKRAINE] }, "Назва — село."],
    [{ P31: addItem("стародавнє місто"), P576: createDateValue("1200") }, "Назва — стародавнє місто."],
    [
      { P31: addItem("князівство"), P571: createDateValue("1199-05-03"), P576: createDateValue("1392") },
      "Назва — колишнє князівство (1199 — 1392).",
    ],
    [{ P31: addItem("місто"), P17: addItem("Кіпр") }, "Назва — місто на Кіпрі."],
    [{ P31: addItem("місто з населенням понад 100 тис. осіб"), P17: USA }, "Назва — місто у США."],
    [{ P31: village, P17: addItem("Тувалу") }, "Назва — село. Країна — Тувалу."],
    [
      { P31: village, P17: [[POLAND, { P582: createDateValue("1939") }], UKRAINE] },
      "Назва — село в Україні.",
    ],
    [{ P31: village, P17: [[POLAND, { P582: createDateValue("1939") }]] }, "Назва — село."],
    [{ P31: village, P17: [[POLAND, { P582: createDateValue("2999") }]] }, "Назва — село в Польщі."],
    [{ P31: village, P17: [POLAND, [UKRAINE, { rank: "preferred" }]] }, "Назва — село в Україні."],
    [{ P31: village, P17: [[POLAND, { P1310: FRANCE }], UKRAINE] }, "Назва — село."],
    [{ P31: village, P17: POLAND, P576: createDateValue("1947") }, "Назва — колишнє село в Польщі."],
    [
      {
        P31: village,
        P576: createDateValue("1947"),
        P1082: [[createQuantityValue(21), { P585: createDateValue("2011") }]],
      },
      "Назва — село. Населення — 21 особа (2011).",
    ],
    [
      {
        P31: village,
        P1082: [
          [createQuantityValue(12), { P585: createDateValue("2011") }],
          [createQuantityValue(40), { P585: createDateValue("1990") }],
        ],
      },
      "Назва — село. Населення — 12 осіб (2011).",
    ],
    [{ P31: village, P1082: [createQuantityValue(12), createQuantityValue(40)] }, "Назва — село."],
    [
      {
        P31: addItem("повіт"),
        P17: POLAND,
        P36: addItem("Ясло"),
        P2046: createQuantityValue(830.5, "Q712226"),
      },
      "Назва — повіт у Польщі. Адміністративний центр — Ясло; площа — 830,5 км².",
    ],
    [
      {
        P31: addItem("річка"),
        P17: [POLAND, UKRAINE],
        P2043: createQuantityValue(52, "Q828224"),
        P403: addItem("Сян"),
      },
      "Назва — річка в Польщі та Україні. Довжина — 52 км; гирло — Сян.",
    ],
    [
      { P31: addItem("гора"), P17: [FRANCE, UNLABELLED], P2044: createQuantityValue(900, METRE) },
      "Назва — гора. Висота — 900 м; країни — Франція та інші.",
    ],
    [{ P31: addItem("гора"), P2044: createQuantityValue(900, "Q3710") }, "Назва — гора."],
  ])("generates summary %#", (values, expected) => expect(generateText(values)).toBe(expected));
});

describe("other topics", () => {
  test.each([
    [
      {
        P31: addItem("фільм"),
        P495: FRANCE,
        P577: [createDateValue("2000-01-05"), createDateValue("1999-11-01")],
        P57: addItem("Люк Бессон"),
        P136: addItem("драма"),
      },
      "«Назва» — французький фільм 1999 року. Режисер — Люк Бессон; жанр — драма.",
    ],
    [
      { P31: addItem("повість"), P495: POLAND, P50: [addItem("Ян Кох"), UNLABELLED] },
      "«Назва» — польська повість. Автори — Ян Кох та інші.",
    ],
    [
      {
        P31: addItem("студійний альбом"),
        P577: createDateValue("1975"),
        P175: addItem(undefined, { labels: { mul: "Queen" } }),
      },
      "«Назва» — студійний альбом 1975 року. Виконавець — Queen.",
    ],
    [
      { P31: addItem("бізнес"), P17: USA, P571: createDateValue("1976-04-01") },
      "Назва — підприємство у США, засноване 1976 року.",
    ],
    [
      {
        P31: addItem("футбольний клуб"),
        P17: POLAND,
        P571: createTimeValue("+1920-00-00", 8),
        P118: addItem("Екстракляса"),
      },
      "Назва — футбольний клуб у Польщі, заснований у 1920-х роках. Ліга — Екстракляса.",
    ],
    [
      { P31: addItem("президентські вибори"), P17: FRANCE, P585: createDateValue("2002-04-21") },
      "Назва — президентські вибори у Франції. Дата — 21 квітня 2002.",
    ],
    [
      {
        P31: addItem("війна"),
        P580: createDateValue("1914"),
        P582: createDateValue("1918"),
        P585: createDateValue("1914"),
      },
      "Назва — війна. Період: 1914 — 1918.",
    ],
    [
      {
        P31: "Q16521",
        P105: "Q7432",
        P225: "Panthera leo",
        P171: addItem("Пантера", { labels: { en: "Panthera" } }),
      },
      "Назва (лат. Panthera leo) — вид роду Пантера.",
    ],
    [
      { P31: addItem("літературний твір"), P7937: addItem("повість"), P495: POLAND },
      "«Назва» — польська повість.",
    ],
    [
      { P31: addItem("музичний твір/композиція"), P175: addItem("Бітлз") },
      "«Назва» — музичний твір. Виконавець — Бітлз.",
    ],
    [{ P31: addItem("турнір"), P576: createDateValue("2010") }, "Назва — колишній турнір."],
    [
      { P31: addItem("рок-гурт"), P495: FRANCE, P576: createDateValue("1982") },
      "Назва — колишній рок-гурт у Франції.",
    ],
    [
      {
        P31: addItem("бій"),
        P580: createDateValue("1914-05-16"),
        P582: createDateValue("1914-05-16"),
        P576: createDateValue("1914"),
      },
      "Назва — бій. Дата — 16 травня 1914.",
    ],
    [
      {
        P31: "Q23038290",
        P105: "Q7432",
        P225: "Panthera atrox",
        P171: addItem("пантера", { labels: { en: "Panthera" } }),
      },
      "Назва (лат. Panthera atrox) — викопний вид роду Пантера.",
    ],
    [{ P31: "Q16521", P105: "Q7432", P225: "Zika virus" }, "Назва (лат. Zika virus) — вид."],
    [
      { P31: "Q16521", P105: addItem("рід"), P225: "Panthera", P171: addItem("Котові") },
      "Назва (лат. Panthera) — рід, що належить до таксона «Котові».",
    ],
    [{ P31: addItem("Міжнародний договір", { labels: { en: "treaty" } }) }, "Назва — міжнародний договір."],
    [{ P31: addItem("католицькі ордени") }, ""],
    [{ P279: addItem("велосипед") }, ""],
  ])("generates summary %#", (values, expected) => expect(generateText(values)).toBe(expected));

  test.each(["village", "населённый пункт", "городское поселение", "Q123"])(
    "a class labelled «%s» is not used",
    (label) => {
      expect(generateText({ P31: addItem(label), P17: POLAND })).toBe("");
    },
  );
});

test("strips the qualifier from the title and normalizes its typography", () => {
  expect(generateText({ P31: addItem("село") }, "Камʼя́ний  Яр (Польща)")).toBe("Кам'яний Яр — село.");
});

test("the slot types in PATTERNS equal the keys of SLOT_FORMATTERS", () => {
  const slotTypes = JSON.stringify(PATTERNS).match(/(?<=\{P\d+:)[a-zA-Z]+/g);
  expect(new Set(slotTypes)).toEqual(new Set(Object.keys(SLOT_FORMATTERS)));
});

test("arbitrary statements give well-formed sentences that mention only their values", () => {
  const classIds = [
    "Q5",
    ...["село", "повіт", "країна", "річка", "фільм", "клуб", "війна", "музей", "хвороба", "ордени"].map(
      (label) => addItem(label),
    ),
  ];
  const value = fc.constantFrom(
    POLAND,
    USA,
    addItem("Кіпр"),
    addItem("поет"),
    "Q6581072",
    UNLABELLED,
    createDateValue("1921-05-03"),
    createTimeValue("-0500-00-00", 7),
    createQuantityValue(5, METRE),
    "somevalue",
    "novalue",
    "Panthera leo",
  );
  const properties = [...new Set(JSON.stringify(PATTERNS).match(/P\d+/g)), "P21", "P576"];
  const values = fc.dictionary(
    fc.constantFrom(...properties),
    fc.array(value, { minLength: 1, maxLength: 3 }),
    { minKeys: 10, maxKeys: 30 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...classIds), values, (P31, otherValues) => {
      const allValues = { ...otherValues, P31 };
      const text = generateText(allValues);
      expect(text).toMatch(/^(«?Назва.*\.)?$/);
      expect(text).not.toMatch(
        /[QP]\d|[{}[\]|\p{Cc}]|undefined|NaN| [,.;)]|[,;—] ?[,.;)]|\([ ,)]| {2}|\.\./u,
      );
      for (const { item, property } of generateSentences(allValues).flat())
        if (item) expect([allValues[property]].flat()).toContain(item);
    }),
    { seed: 7, numRuns: 300 },
  );
});
