import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";

/**
 * Model-written pages. `answers` maps a red title to its English article, or to "" if the dataset has no item for
 * it. The English counterpart links to every answer and to every title of `distractors`.
 */
const PAGES = [
  {
    titles: ["Історія джазу", "History of jazz"],
    answers: {
      "Колман Гокінс": "Coleman Hawkins",
      "Флетчер Гендерсон": "Fletcher Henderson",
      "Сідней Беше": "Sidney Bechet",
      "Бікс Байдербек": "Bix Beiderbecke",
      "Лестер Янг": "Lester Young",
      "Кліффорд Браун": "Clifford Brown",
      "Декстер Гордон": "Dexter Gordon",
      "Ерік Долфі": "Eric Dolphy",
      "Горас Гендерсон": "",
      "Бенні Мотен": "",
    },
    distractors:
      "Joe Henderson|Erskine Hawkins|Ornette Coleman|Ray Brown|Benny Carter|Benny Goodman|Horace Silver|Lester Bowie|Snooky Young|Wycliffe Gordon|Clifford Jordan|Paul Motian",
  },
  {
    titles: ["Замки Словаччини", "Castles of Slovakia"],
    answers: {
      "Оравський замок": "Orava Castle",
      "Бойницький замок": "Bojnice Castle",
      "Тренчинський замок": "Trenčín Castle",
      "Зволенський замок": "Zvolen Castle",
      Кежмарок: "Kežmarok",
      "Стара Любовня": "Stará Ľubovňa",
      Смолениці: "Smolenice",
      "Будатинський замок": "",
      "Нова Любовня": "",
    },
    distractors:
      "Bojnice|Trenčín|Zvolen|Orava (river)|Devín Castle|Beckov Castle|Bratislava Castle|Spiš Castle|Budmerice|Stará Turá|Nová Baňa|Smolník",
  },
  {
    titles: ["Лижні перегони в Норвегії", "Cross-country skiing in Norway"],
    answers: {
      "Оддвар Бро": "Oddvar Brå",
      "Вегард Ульванг": "Vegard Ulvang",
      "Томас Альсгорд": "Thomas Alsgaard",
      "Фруде Естіль": "Frode Estil",
      "Бенте Скарі": "Bente Skari",
      "Гаральд Греннінген": "Harald Grønningen",
      "Чемпіонат світу з лижних видів спорту 1982": "FIS Nordic World Ski Championships 1982",
      "Чемпіонат світу з лижних видів спорту 1966": "",
      "Тур Арне Гетланд": "",
    },
    distractors:
      "FIS Nordic World Ski Championships 1997|FIS Nordic World Ski Championships 2011|Frode Andresen|Thomas Wassberg|Vegard Opaas|Odd Martinsen|Harald Økern|Tor Håkon Holte|Arne Rustadstuen|Holmenkollen|Bjørn Dæhlie|Granåsen",
  },
  {
    titles: ["Історія кристалографії", "History of crystallography"],
    answers: {
      "Рене Жюст Гаюї": "René Just Haüy",
      "Огюст Браве": "Auguste Bravais",
      "Артур Шенфліс": "Arthur Moritz Schoenflies",
      "Кетлін Лонсдейл": "Kathleen Lonsdale",
      "Пауль Нігглі": "Paul Niggli",
      Гоніометр: "Goniometer",
      Квазікристал: "Quasicrystal",
      "Пауль Шеррер": "",
      "Карл Германн": "",
    },
    distractors:
      "Paul Peter Ewald|Paul von Groth|Hermann Minkowski|Carl Friedrich Naumann|Auguste Laurent|Bravais lattice|Lonsdaleite|Diffractometer|Liquid crystal|Crystal system|Arthur Lindo Patterson|René Descartes",
  },
  {
    titles: ["Архітектура Фінляндії", "Architecture of Finland"],
    answers: {
      "Еліель Саарінен": "Eliel Saarinen",
      "Ларс Сонк": "Lars Sonck",
      "Армас Ліндгрен": "Armas Lindgren",
      "Вільйо Ревелл": "Viljo Revell",
      "Рейма Пієтіля": "Reima Pietilä",
      "Ерік Брюггман": "Erik Bryggman",
      Віттреск: "Hvitträsk",
      "Айно Аалто": "",
      "Кайя Сірен": "",
    },
    distractors:
      "Eero Saarinen|Alvar Aalto|Elissa Aalto|Heikki Siren|Yrjö Lindegren|Raili Pietilä|Herman Gesellius|Carl Ludvig Engel|Aarne Ervi|Tapiola|Paimio Sanatorium|Säynätsalo Town Hall",
  },
];

const itemsByTitle = new Map();
const pages = [];

function addEnglishArticle(title, links) {
  const item = `Q${itemsByTitle.size + 100}`;
  itemsByTitle.set(title, item);
  pages.push({ wiki: "en", title, item, links });
  return item;
}

for (const { titles, answers, distractors } of PAGES) {
  const [homeTitle, counterpartTitle] = titles;
  // Sorted, so that neither item ids nor link order reveal the answers.
  const links = [...Object.values(answers).filter(Boolean), ...distractors.split("|")].sort();
  for (const title of links) addEnglishArticle(title, [counterpartTitle]);
  const item = addEnglishArticle(counterpartTitle, links);
  pages.push({ wiki: "uk", title: homeTitle, item, links: Object.keys(answers) });
}

export const matchDataset = defineDataset({
  pages,
  items: [...itemsByTitle].map(([title, id]) => ({ id, labels: { en: title } })),
});

/** `answer` is an item id, or "" if the red link has no correct answer. */
export const matchCaseList = PAGES.flatMap(({ titles: [page], answers }) =>
  Object.entries(answers).map(([redTitle, title]) => ({
    page,
    redTitle,
    answer: itemsByTitle.get(title) ?? "",
  })),
);
