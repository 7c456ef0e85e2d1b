import type { DatasetPart } from "../dataset/dataset";

export const CASTLE_CATEGORY = "Категорія:Замки Шотландії";

const FOOTER = `\n\n{{Замки Шотландії}}\n[[${CASTLE_CATEGORY}]]`;

/** The English title, the description and the wikitext of the counterpart; then the home title and wikitext. */
const SUBJECTS: [
  english: string,
  description: string,
  englishText?: string,
  title?: string,
  text?: string,
][] = [
  [
    "Edinburgh Castle",
    "castle in Edinburgh",
    "[[Thomas Randolph]] took it for [[Robert the Bruce]]. [[Mary of Guise]] died there. It displays [[Mons Meg]].",
    "Единбурзький замок",
    `'''Единбурзький замок''' — фортеця на скелі посеред столиці Шотландії. 1314 року його здобув [[Томас Рендолф]], небіж [[Роберт Брюс|Роберта Брюса]]. 1560 року тут померла [[Марія де Гіз]]. У замку стоїть гармата {{нп|Монс Меґ||en|Mons Meg}}.${FOOTER}`,
  ],
  [
    "Stirling Castle",
    "castle in Stirling",
    "[[Robert the Bruce]] and [[Thomas Randolph]] fought nearby, as did [[William Wallace]]. [[Mary of Guise]] lived there.",
    "Стерлінзький замок",
    `'''Стерлінзький замок''' — резиденція шотландських королів. Після облоги 1314 року він здався {{нп|Роберт Брюс|Робертові Брюсу|en|Robert the Bruce}}, з яким воював [[Томас Рендольф]]. Раніше ним володів [[Вільям Воллес]]. Згодом тут жила [[Марія де Гіз]]. Під мурами зберігся [[Королівський вузол (сад)|парк]].${FOOTER}`,
  ],
  [
    "Dumbarton Castle",
    "castle in Dumbarton",
    "[[Mary of Guise]] brought her daughter there. [[Thomas Crawford]] captured it in 1571.",
    "Дамбартонський замок",
    `'''Дамбартонський замок''' — фортеця над Клайдом. 1548 року [[Марія де Гіз]] привезла сюди доньку. 1571 року замок здобув {{нп|Томас Кроуфорд||en|Tomas Crawford}}.${FOOTER}`,
  ],
  [
    "Robert the Bruce",
    "King of Scots from 1306 to 1329",
    "His nephew was [[Thomas Randolph]].",
    "Роберт I Брюс",
    "'''Роберт I Брюс''' (1274—1329) — король Шотландії з 1306 року.",
  ],
  ["Mary of Guise", "regent of Scotland from 1554 to 1560"],
  ["Thomas Randolph", "Scottish soldier, first Earl of Moray"],
  ["Thomas Crawford", "Scottish soldier"],
  ["William Wallace", "Scottish knight"],
  ["Mons Meg", "medieval bombard"],
];

const getItemId = (index: number) => `Q${900_000_900 + index}`;

/** A category whose report has a row for each filter, two titles of one item, and a navbox. */
export const castles: DatasetPart = {
  pages: [
    ...SUBJECTS.flatMap(([englishTitle, description, englishText = "", title, wikitext], index) => [
      {
        wiki: "en",
        title: englishTitle,
        item: getItemId(index),
        wikitext: `'''${englishTitle}''': ${description}. ${englishText}`,
      },
      ...(title ? [{ wiki: "uk", title, item: getItemId(index), wikitext }] : []),
    ]),
    { wiki: "uk", title: CASTLE_CATEGORY, wikitext: "Замки й фортеці Шотландії." },
    {
      wiki: "uk",
      title: "Шаблон:Замки Шотландії",
      wikitext:
        "[[Единбурзький замок]] · [[Стерлінзький замок]] · [[Дамбартонський замок]] · [[Замок Данноттар]]",
    },
  ],
  items: SUBJECTS.map(([englishTitle, description, , title], index) => ({
    id: getItemId(index),
    labels: { en: englishTitle, ...(title && { uk: title }) },
    descriptions: { en: description },
  })),
};
