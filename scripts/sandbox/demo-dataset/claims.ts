import { createClaims, createDateValue, createSnakGroups } from "../dataset/claims";
import type { DatasetItem, DatasetPart } from "../dataset/dataset";
import { ITEM } from "./items";

const PROPERTIES = {
  P17: "країна",
  P19: "місце народження",
  P20: "місце смерті",
  P21: "стать",
  P27: "громадянство",
  P31: "є одним із",
  P69: "заклад освіти",
  P101: "галузь діяльності",
  P106: "рід діяльності",
  P112: "засновник",
  P131: "адміністративна одиниця",
  P138: "названо на честь",
  P166: "нагороди",
  P184: "науковий керівник",
  P495: "країна походження",
  P569: "дата народження",
  P570: "дата смерті",
  P571: "дата створення",
  P921: "головна тема",
};

/** Ids from Q900001001 upwards are fictitious. */
const VALUE_IDS = {
  human: "Q5",
  male: "Q6581097",
  poland: "Q36",
  sweden: "Q34",
  usa: "Q30",
  mathematician: "Q170790",
  pianist: "Q486748",
  notebook: "Q900001001",
  journal: "Q900001002",
  censusPlace: "Q900001003",
  jaslo: "Q900001004",
  warsaw: "Q900001005",
  kremenets: "Q900001006",
  santaFe: "Q900001007",
  stockholm: "Q900001008",
  poznan: "Q900001009",
  okocim: "Q900001010",
  goettingen: "Q900001011",
  hilbert: "Q900001012",
  losAlamosCounty: "Q900001013",
  santaBarbaraCounty: "Q900001014",
  banachPrize: "Q900001015",
};

/** Two values have no Ukrainian label, to demonstrate the label fallback and adding a label. */
const LABELS: Record<keyof typeof VALUE_IDS, [uk: string, en: string]> = {
  human: ["людина", "human"],
  male: ["чоловіча", "male"],
  poland: ["Польща", "Poland"],
  sweden: ["Швеція", "Sweden"],
  usa: ["Сполучені Штати Америки", "United States"],
  mathematician: ["математик", "mathematician"],
  pianist: ["піаніст", "pianist"],
  notebook: ["рукописний збірник задач", "manuscript collection of problems"],
  journal: ["науковий журнал", "scientific journal"],
  censusPlace: ["переписна місцевість", "census-designated place"],
  jaslo: ["Ясло", "Jasło"],
  warsaw: ["Варшава", "Warsaw"],
  kremenets: ["Кременець", "Kremenets"],
  santaFe: ["Санта-Фе", "Santa Fe"],
  stockholm: ["Стокгольм", "Stockholm"],
  poznan: ["Познань", "Poznań"],
  okocim: ["", "Okocim"],
  goettingen: ["", "University of Göttingen"],
  hilbert: ["Давид Гільберт", "David Hilbert"],
  losAlamosCounty: ["округ Лос-Аламос", "Los Alamos County"],
  santaBarbaraCounty: ["округ Санта-Барбара", "Santa Barbara County"],
  banachPrize: ["Премія імені Стефана Банаха", "Stefan Banach Prize"],
};

type Values = Parameters<typeof createClaims>[0];

const createItem = (id: string, values: Values): DatasetItem => ({
  id,
  labels: {},
  claims: createClaims(values),
});

const createMathematician = (id: string, birthDate: string, birthplace: string, extraClaims: Values) =>
  createItem(id, {
    P31: VALUE_IDS.human,
    P21: VALUE_IDS.male,
    P106: VALUE_IDS.mathematician,
    P27: VALUE_IDS.poland,
    P569: createDateValue(birthDate),
    P19: birthplace,
    ...extraClaims,
  });

/** Gives every statement of `item` one reference, so that its draft and its placeholder cite a source. */
function addReference(item: DatasetItem, snakValues: Parameters<typeof createSnakGroups>[0]): DatasetItem {
  const references = [{ snaks: createSnakGroups(snakValues) }];
  const entries = Object.entries(item.claims ?? {}).map(([property, claims]) => [
    property,
    claims.map((claim) => ({ ...claim, references })),
  ]);
  return { ...item, claims: Object.fromEntries(entries) };
}

export const statements: DatasetPart = {
  pages: [
    {
      wiki: "uk",
      title: "Шаблон:Cite web",
      wikitext:
        '[{{{url}}} {{{title}}}]<noinclude><templatedata>{"params":{"url":{},"title":{}}}</templatedata></noinclude>',
    },
  ],
  items: [
    ...Object.entries(PROPERTIES).map(([id, uk]) => ({ id, labels: { uk } })),
    ...Object.entries(LABELS).map(([key, [uk, en]]) => ({
      id: VALUE_IDS[key as keyof typeof VALUE_IDS],
      labels: { en, ...(uk && { uk }) },
    })),
    createMathematician(ITEM.banach, "1892-03-30", ITEM.krakow, {
      P570: createDateValue("1945-08-31"),
      P20: ITEM.lviv,
    }),
    createMathematician(ITEM.steinhaus, "1887-01-14", VALUE_IDS.jaslo, {
      P570: createDateValue("1972-02-25"),
      P20: ITEM.wroclaw,
      P69: VALUE_IDS.goettingen,
      P184: VALUE_IDS.hilbert,
      P101: ITEM.functionalAnalysis,
    }),
    addReference(
      createMathematician(ITEM.mazur, "1905-01-01", ITEM.lviv, {
        P570: createDateValue("1981-11-05"),
        P20: VALUE_IDS.warsaw,
        P69: ITEM.university,
        P166: VALUE_IDS.banachPrize,
        P184: ITEM.banach,
      }),
      {
        P854: "https://mathshistory.st-andrews.ac.uk/Biographies/Mazur/",
        P1476: { type: "monolingualtext", value: { text: "Stanisław Mazur (MacTutor)", language: "en" } },
      },
    ),
    createMathematician(ITEM.schauder, "1899-09-21", ITEM.lviv, {
      P570: createDateValue("1943"),
      P184: ITEM.steinhaus,
    }),
    createMathematician(ITEM.orlicz, "1903-05-24", VALUE_IDS.okocim, {
      P570: createDateValue("1990-08-09"),
      P20: VALUE_IDS.poznan,
    }),
    createMathematician(ITEM.ulam, "1909-04-13", ITEM.lviv, {
      P570: createDateValue("1984-05-13"),
      P20: VALUE_IDS.santaFe,
      P27: [VALUE_IDS.poland, VALUE_IDS.usa],
    }),
    createMathematician(ITEM.kac, "1914-08-03", VALUE_IDS.kremenets, {
      P570: createDateValue("1984-10-26"),
      P27: [VALUE_IDS.poland, VALUE_IDS.usa],
      P184: ITEM.steinhaus,
    }),
    createMathematician(ITEM.enflo, "1944-05-20", VALUE_IDS.stockholm, {
      P27: VALUE_IDS.sweden,
      P106: [VALUE_IDS.mathematician, VALUE_IDS.pianist],
    }),
    createItem(ITEM.scottishBook, {
      P31: VALUE_IDS.notebook,
      P571: createDateValue("1935"),
      P138: ITEM.scottishCafe,
    }),
    createItem(ITEM.studia, {
      P31: VALUE_IDS.journal,
      P495: VALUE_IDS.poland,
      P571: createDateValue("1929"),
      P112: [ITEM.banach, ITEM.steinhaus],
      P921: ITEM.functionalAnalysis,
    }),
    createItem(ITEM.losAlamosNewMexico, {
      P31: VALUE_IDS.censusPlace,
      P17: VALUE_IDS.usa,
      P131: VALUE_IDS.losAlamosCounty,
    }),
    createItem(ITEM.losAlamosCalifornia, {
      P31: VALUE_IDS.censusPlace,
      P17: VALUE_IDS.usa,
      P131: VALUE_IDS.santaBarbaraCounty,
    }),
  ],
};
