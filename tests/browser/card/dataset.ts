import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";

export const PAGE = "Замки";
export const MARKUP = `<img src=x onerror="window.hacked=1"><script>window.hacked=1</script>`;

const formatTemplateLink = (title: string, item: string) => `{{нп|${title}||d|${item}}}`;

/** All names are fictional. */
export const dataset = defineDataset({
  pages: [
    {
      wiki: "uk",
      title: PAGE,
      item: "Q1",
      wikitext: `Поблизу [[Долинськ]]а стоять [[Вартбергер Турм]] і [[Остап Вербняк]].

${formatTemplateLink("Перша вежа", "Q11")}, ${formatTemplateLink("Друга вежа", "Q12")}, ${formatTemplateLink("Безіменна вежа", "Q13")}, ${formatTemplateLink("Підступна вежа", "Q14")}, ${formatTemplateLink("Східна вежа", "Q15")}, {{нп|Східна вежа|її тезка|d|Q12}}.

[[Камʼяний Яр]], [[Кам’яний Яр]], [[Кaм'яний Яр]], [[Шаблон:Замки|шаблон]].

${Array.from({ length: 30 }, (_, index) => `[[Мур ${index}]]`).join(" ")}`,
    },
    { wiki: "uk", title: "Долинськ", item: "Q2", wikitext: "Місто." },
    { wiki: "uk", title: "Кам'яний Яр", item: "Q3", wikitext: "Село." },
    { wiki: "en", title: "Castles", item: "Q1", links: ["Dolynsk", "Wartberger Turm", "Ostap Verbniak"] },
    { wiki: "en", title: "Dolynsk", item: "Q2", links: ["Wartberger Turm"] },
    { wiki: "en", title: "Wartberger Turm", item: "Q4", links: ["Dolynsk", "Castles"] },
    { wiki: "en", title: "Ostap Verbniak", item: "Q5", links: ["Castles"] },
    {
      wiki: "en",
      title: `Tower "onmouseover='window.hacked=1' & ?x=1`,
      item: "Q14",
      image: `a" onerror="b.png`,
    },
  ],
  items: [
    { id: "Q4", labels: { en: "Wartberger Turm" }, descriptions: { en: "a tower" } },
    { id: "Q5", labels: { en: "Ostap Verbniak" } },
    { id: "Q11", labels: { en: "First Tower" }, articles: { en: "First Tower" } },
    { id: "Q12", labels: { en: "Second Tower" }, articles: { en: "Second Tower" } },
    { id: "Q13", labels: { ar: "برج", mul: "Turris" } },
    { id: "Q14", labels: { uk: MARKUP }, descriptions: { uk: MARKUP } },
    {
      id: "Q15",
      labels: { ru: "Восточная башня", en: "East Tower", pl: "Wieża Wschodnia" },
      articles: { ru: "Восточная башня", en: "East Tower", pl: "Wieża Wschodnia" },
    },
  ],
});
