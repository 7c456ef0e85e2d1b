import { defineDataset } from "../../scripts/sandbox/dataset/dataset";

export const PAGE = "Сіре місто";
export const USER = "Редакторка";
export const TEXT = `'''Сіре місто''' стоїть під «[[Grauer Turm|Сірою веж]]ею».

Тут народився [[Вербняк Остап]].

Поруч тече [[Weisse Elster]], а за нею лежить [[Камʼяний Яр]].

== Брама [[Altes Tor]] ==
Кінець.

{{Міста краю}}`;

export const dataset = defineDataset({
  pages: [
    { wiki: "uk", title: PAGE, item: "Q1", wikitext: TEXT },
    { wiki: "uk", title: "Остап Вербняк", item: "Q3", wikitext: "Поет. Бачив [[Weisse Elster]]." },
    { wiki: "uk", title: "Кам'яний Яр", wikitext: "Село." },
    { wiki: "uk", title: "Шаблон:Міста краю", wikitext: "Міста краю: [[Blaue Stadt]]" },
    {
      wiki: "en",
      title: "Grey City",
      item: "Q1",
      links: ["Grauer Turm", "Ostap Verbniak", "Weisse Elster", "Altes Tor", "Blaue Stadt"],
    },
    { wiki: "en", title: "Grauer Turm", item: "Q2" },
    { wiki: "de", title: "Grauer Turm (Burg)", item: "Q2" },
    { wiki: "en", title: "Ostap Verbniak", item: "Q3" },
    { wiki: "en", title: "Weisse Elster", item: "Q4" },
    { wiki: "en", title: "Altes Tor", item: "Q5" },
    { wiki: "en", title: "Blaue Stadt", item: "Q6" },
    { wiki: "gu", title: "મિનારો", item: "Q7" },
    { wiki: "ru", title: "Серая башня", item: "Q7" },
    { wiki: "en", title: "Turm", item: "Q8", disambiguation: true },
    { wiki: "en", title: "Old tower", item: "Q9", redirect: "Grauer Turm" },
    { wiki: "de", title: "Alter Turm", item: "Q9" },
    { wiki: "de", title: "*Turm", item: "Q12" },
    { wiki: "ru", title: "Башня (значения)", item: "Q13", disambiguation: true },
    { wiki: "uk", title: "Марта Вербняк", item: "Q14", redirect: "Остап Вербняк" },
  ],
  deletions: [
    {
      wiki: "uk",
      title: "Вербняк Остап",
      timestamp: "2024-05-01T10:00:00Z",
      user: "Admin",
      comment: "зайве",
    },
  ],
  items: [
    { id: "Q1", labels: { uk: PAGE, en: "Grey City" } },
    { id: "Q2", labels: { en: "Grauer Turm" }, descriptions: { en: "castle tower" } },
    { id: "Q3", labels: { uk: "Остап Вербняк", en: "Ostap Verbniak" } },
    { id: "Q4", labels: { en: "Weisse Elster" }, descriptions: { uk: "річка в Німеччині" } },
    { id: "Q5", labels: { en: "Altes Tor" } },
    { id: "Q6", labels: { en: "Blaue Stadt" } },
    { id: "Q7", labels: { en: "Minaret" } },
    { id: "Q8", labels: { en: "Turm" } },
    { id: "Q9", labels: { en: "Old tower" } },
    { id: "Q10", labels: {}, mergedInto: "Q7" },
    { id: "Q11", labels: {}, deleted: true },
    { id: "Q12", labels: {} },
    { id: "Q13", labels: {} },
    { id: "Q14", labels: {} },
  ],
});
