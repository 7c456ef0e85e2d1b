import type { DatasetPart } from "../dataset/dataset";

export const COUNTRY_CATEGORY = "Країни Європи";

const createArticle = (title: string, category: string, ...blocks: string[]) => ({
  wiki: "uk",
  title,
  wikitext: [...blocks, `[[Категорія:${category}]]`].join("\n\n"),
});

function createCountry(title: string, lead: string, sections: Record<string, string>) {
  const blocks = Object.entries(sections).map(([heading, text]) => `== ${heading} ==\n${text}`);
  return createArticle(title, COUNTRY_CATEGORY, `'''${title}''' — ${lead}`, ...blocks);
}

/** The English title and description of items that have no Ukrainian label. */
const UNLABELLED_ITEMS = [
  ["Lahemaa National Park", "national park in Estonia"],
  ["Gauja National Park", "national park in Latvia"],
  ["Baltic Klint", "limestone escarpment on the Baltic Sea"],
  ["Curonian Lagoon", "lagoon of the Baltic Sea"],
] as const;

/** Categories for the workspace's relation search and labels. The item ids are fictitious. */
export const countries: DatasetPart = {
  pages: [
    createCountry("Естонія", "держава в Північній Європі. Столиця — [[Таллінн]].", {
      Історія: "1991 року [[Співоча революція]] завершилася відновленням незалежності.",
      Географія:
        "Уздовж північного узбережжя тягнеться {{нп|Балтійський глінт||en|Baltic Klint}}. Тут лежить {{нп|Лахемаа (національний парк)|Лахемаа|en|Lahemaa National Park}}.",
      Економіка: "Валюта — євро.",
    }),
    createCountry("Латвія", "держава в Північній Європі. Столиця — [[Рига]].", {
      Історія: "Незалежність повернула [[Співоча революція]].",
      Географія:
        "Найбільший національний парк — {{нп|Гауя (національний парк)|Гауя|en|Gauja National Park}}.",
    }),
    createCountry("Литва", "держава в Північній Європі. Столиця — [[Вільнюс]].", {
      Географія:
        "На заході лежить {{нп|Куршська затока||en|Curonian Lagoon}}. {{нп|Куронська лагуна|Її|en|Curonian Lagoon}} відділяє від моря піщана коса.",
      Економіка: "Валюта — євро.",
    }),
    createCountry("Португалія", "держава на Піренейському півострові. Столиця — [[Лісабон]].", {
      Історія: "1974 року [[Революція гвоздик]] поклала край диктатурі.",
      Економіка: "Валюта — євро.",
    }),
    createCountry("Словенія", "держава в Центральній Європі. Столиця — Любляна.", {
      Історія: "Незалежність проголошено 1991 року.",
      Географія: "Найвища вершина — Триглав.",
    }),
    createArticle(
      "Таллінн",
      "Столиці Європи",
      "'''Таллінн''' — столиця [[Естонія|Естонії]], порт. Через місто проходить {{нп|Балтійський глінт||en|Baltic Klint}}.",
    ),
    createArticle("Рига", "Столиці Європи", "'''Рига''' — столиця [[Латвія|Латвії]], порт."),
    createArticle("Вільнюс", "Столиці Європи", "'''Вільнюс''' — столиця [[Литва|Литви]]."),
    createArticle("Лісабон", "Столиці Європи", "'''Лісабон''' — столиця [[Португалія|Португалії]], порт."),
    createArticle("Любляна", "Столиці Європи", "'''Любляна''' — столиця [[Словенія|Словенії]]."),
    createArticle(
      "Співоча революція",
      "Революції",
      "'''Співоча революція''' — мирний рух 1987—1991 років в [[Естонія|Естонії]], [[Латвія|Латвії]] та [[Литва|Литві]].",
    ),
    createArticle(
      "Революція гвоздик",
      "Революції",
      "'''Революція гвоздик''' — військовий переворот 1974 року в [[Португалія|Португалії]].",
    ),
    { wiki: "uk", title: `Категорія:${COUNTRY_CATEGORY}`, wikitext: "[[Категорія:Країни]]" },
  ],
  items: UNLABELLED_ITEMS.map(([title, description], index) => ({
    id: `Q${900000701 + index}`,
    labels: { en: title },
    descriptions: { en: description },
    articles: { en: title },
  })),
};
