import type { DatasetItem, DatasetPart } from "../dataset/dataset";

/** The items describe real subjects, but these ids are fictitious. */
export const ITEM = {
  school: "Q900000001",
  banach: "Q900000002",
  steinhaus: "Q900000003",
  mazur: "Q900000004",
  schauder: "Q900000005",
  ulam: "Q900000006",
  kac: "Q900000007",
  enflo: "Q900000008",
  orlicz: "Q900000009",
  scottishBook: "Q900000010",
  scottishCafe: "Q900000011",
  studia: "Q900000012",
  lviv: "Q900000013",
  university: "Q900000014",
  functionalAnalysis: "Q900000015",
  banachSpace: "Q900000016",
  losAlamosNewMexico: "Q900000017",
  losAlamosCalifornia: "Q900000018",
  wroclaw: "Q900000019",
  krakow: "Q900000020",
} as const;

function createMathematicianItem(
  id: string,
  name: string,
  descriptions: Record<string, string>,
): DatasetItem {
  return { id, labels: { en: name, pl: name }, descriptions, instanceOf: ["Q5"] };
}

export const items: DatasetPart = {
  items: [
    {
      id: ITEM.school,
      labels: {
        uk: "Львівська математична школа",
        en: "Lwów School of Mathematics",
        pl: "lwowska szkoła matematyczna",
      },
      descriptions: {
        uk: "коло математиків міжвоєнного Львова",
        en: "circle of mathematicians in interwar Lviv",
      },
    },
    {
      ...createMathematicianItem(ITEM.banach, "Stefan Banach", {
        uk: "польський математик",
        en: "Polish mathematician",
      }),
      labels: { uk: "Стефан Банах", en: "Stefan Banach", pl: "Stefan Banach" },
      aliases: { uk: ["Банах Стефан"] },
    },
    createMathematicianItem(ITEM.steinhaus, "Hugo Steinhaus", { en: "Polish mathematician (1887–1972)" }),
    createMathematicianItem(ITEM.mazur, "Stanisław Mazur", { en: "Polish mathematician (1905–1981)" }),
    createMathematicianItem(ITEM.schauder, "Juliusz Schauder", { en: "Polish mathematician (1899–1943)" }),
    createMathematicianItem(ITEM.ulam, "Stanisław Ulam", {
      en: "Polish and American mathematician (1909–1984)",
    }),
    createMathematicianItem(ITEM.orlicz, "Władysław Orlicz", { en: "Polish mathematician (1903–1990)" }),
    createMathematicianItem(ITEM.kac, "Mark Kac", { en: "Polish and American mathematician (1914–1984)" }),
    {
      id: ITEM.enflo,
      labels: { mul: "Per Enflo", uk: "Пер Енфло" },
      descriptions: { en: "Swedish mathematician and pianist" },
      instanceOf: ["Q5"],
    },
    {
      id: ITEM.scottishBook,
      labels: { uk: "Шотландська книга", en: "Scottish Book", pl: "Księga Szkocka" },
      descriptions: {
        uk: "зошит, у який львівські математики записували нерозв'язані задачі",
        en: "notebook of open problems kept by the mathematicians of Lviv",
      },
    },
    {
      id: ITEM.scottishCafe,
      labels: { uk: "Шотландська кав'ярня", en: "Scottish Café", pl: "Kawiarnia Szkocka" },
      descriptions: { uk: "кав'ярня у Львові, де збиралися математики", en: "café in Lviv" },
    },
    {
      id: ITEM.studia,
      labels: { mul: "Studia Mathematica" },
      descriptions: { uk: "польський математичний журнал", en: "Polish mathematical journal" },
    },
    {
      id: ITEM.lviv,
      labels: { uk: "Львів", en: "Lviv", pl: "Lwów" },
      descriptions: { uk: "місто на заході України", en: "city in western Ukraine" },
    },
    {
      id: ITEM.university,
      labels: { uk: "Львівський університет", en: "University of Lviv", pl: "Uniwersytet Lwowski" },
      descriptions: { uk: "університет у Львові, заснований 1661 року" },
    },
    {
      id: ITEM.functionalAnalysis,
      labels: { uk: "функціональний аналіз", en: "functional analysis", pl: "analiza funkcjonalna" },
      descriptions: { uk: "розділ математики" },
    },
    {
      id: ITEM.banachSpace,
      labels: { uk: "банахів простір", en: "Banach space", pl: "przestrzeń Banacha" },
      descriptions: { uk: "повний нормований векторний простір" },
    },
    {
      id: ITEM.losAlamosNewMexico,
      labels: { uk: "Лос-Аламос", en: "Los Alamos" },
      descriptions: { uk: "місто в штаті Нью-Мексико, США" },
    },
    {
      id: ITEM.losAlamosCalifornia,
      labels: { uk: "Лос-Аламос", en: "Los Alamos" },
      descriptions: { uk: "переписна місцевість у штаті Каліфорнія, США" },
    },
    {
      id: ITEM.wroclaw,
      labels: { uk: "Вроцлав", en: "Wrocław", pl: "Wrocław" },
      descriptions: { uk: "місто на південному заході Польщі" },
    },
    {
      id: ITEM.krakow,
      labels: { uk: "Краків", en: "Kraków", pl: "Kraków" },
      descriptions: { uk: "місто на півдні Польщі" },
    },
  ],
  files: [
    {
      name: "Notebook.svg",
      width: 250,
      height: 280,
      svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 280">
        <rect width="250" height="280" fill="#6b4a32"/>
        <g transform="rotate(-5 125 140)">
          <rect x="34" y="24" width="186" height="236" rx="4" fill="#f6eeda"/>
          <path d="M62 24v236" stroke="#d98b7b" stroke-width="2"/>
          <path d="M34 80h186M34 110h186M34 140h186M34 170h186M34 200h186M34 230h186" stroke="#b9c7d6"/>
          <g fill="#26386b" font-family="serif" font-style="italic" font-size="25">
            <text x="70" y="74">153. Mazur</text><text x="70" y="134">f(x, y) = ?</text><text x="70" y="194">6.XI.1936</text>
          </g>
        </g></svg>`,
    },
  ],
};
