import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";

export const CATEGORY = "Міста краю";
export const TOWNS = Array.from({ length: 10 }, (_, index) => `Місто ${"АБВГДЕЖЗКЛ"[index]}`);
/** Its counterpart links to another item named «Grauer Turm». */
export const HOMONYM_TOWN = "Місто Р";
export const PROTECTED_TOWN = "Місто С";
/** It has no counterpart. */
export const UNCONNECTED_PAGE = "Замки краю";
export const NAVBOX_PAGE = "Край";

export const createTownText = (title: string) =>
  `'''${title}''' стоїть біля [[Grauer Turm]].\n\nПоруч тече [[Weisse Elster]].\n\n[[Категорія:${CATEGORY}]]`;

export const convertLinks = (text: string) =>
  text.replace(/\[\[(Grauer Turm|Weisse Elster)\]\]/g, "{{нп|$1||en|$1}}");

const towns = [...TOWNS, HOMONYM_TOWN, PROTECTED_TOWN].map((title, index) => ({
  title,
  item: `Q${100 + index}`,
}));

export const dataset = defineDataset({
  pages: [
    ...towns.flatMap(({ title, item }, index) => [
      {
        wiki: "uk",
        title,
        item,
        wikitext: createTownText(title),
        protection: title === PROTECTED_TOWN ? "sysop" : undefined,
      },
      {
        wiki: "en",
        title: `Town ${index}`,
        item,
        links: [title === HOMONYM_TOWN ? "Grauer Turm (film)" : "Grauer Turm", "Weisse Elster"],
      },
    ]),
    { wiki: "uk", title: `Категорія:${CATEGORY}`, wikitext: "Міста." },
    {
      wiki: "uk",
      title: UNCONNECTED_PAGE,
      wikitext: "Є [[Grauer Turm]]. Знову [[Grauer Turm]]. І {{нп|Брама||en|Altes Tor}}.",
    },
    { wiki: "uk", title: NAVBOX_PAGE, wikitext: "{{Вежі}}" },
    { wiki: "uk", title: "Шаблон:Вежі", wikitext: "[[Grauer Turm]]" },
    // A name with a homonym needs a second edge for a sure verdict.
    { wiki: "en", title: "Grauer Turm", item: "Q2", links: TOWNS.map((_, index) => `Town ${index}`) },
    { wiki: "en", title: "Grauer Turm (film)", item: "Q3" },
    { wiki: "en", title: "Weisse Elster", item: "Q4" },
    { wiki: "en", title: "Altes Tor", item: "Q5" },
  ],
  items: [
    ...towns.map(({ title, item }) => ({ id: item, labels: { uk: title } })),
    { id: "Q2", labels: { en: "Grauer Turm" }, descriptions: { en: "castle tower" } },
    { id: "Q3", labels: { en: "Grauer Turm" }, descriptions: { en: "1950 film" } },
    { id: "Q4", labels: { en: "Weisse Elster" } },
    { id: "Q5", labels: { en: "Altes Tor" }, descriptions: { en: "city gate" } },
  ],
});
