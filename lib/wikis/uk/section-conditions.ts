import type { SectionCondition } from "../../wiki/section-config";

const AUTHOR =
  /поет|письменн|прозаї|драматург|перекладач|публіцист|худож|живопис|графік|скульптор|архітектор|композитор/;
const PERFORMER = /співа[кч]|музикант|актор|актрис|режисер|диригент|гурт/;
const SCHOLAR =
  /(?:^|\s)[ву]чен(?:ий|а|і)[\s,.-]|науков[еи]ц|академік|професор|доктор|математик|фізик|хімік|історик|філософ|знав[еи]ц|[оі]лог(?:и|иня)?(?:[\s,.]|$)/;

const YEAR_BEFORE_1940 = "(?:1[0-8]\\d|19[0-3]|\\d\\d)\\d";
/**
 * Matches a death before 1940, when awards were rare, in a category or in the life dates. Also matches a death
 * in an unknown year: a date template leaves no text after the dash.
 */
const EARLY_DEATH = new RegExp(
  [
    `померли ${YEAR_BEFORE_1940}(?!\\d)`,
    `\\([^—–]*[—–] ?(?:\\d{1,2} \\S+ )?${YEAR_BEFORE_1940}(?: року| р\\.)?[,)]`,
    "^(?!.*померли \\d)[^—–]*[(;] ?,[^—–]*[—–] ?[,)]",
  ].join("|"),
);

/** The subject's lead and categories say which of these sections it can have. */
export const ukrainianSectionConditions: SectionCondition[] = [
  {
    heading: /^(?:творч(?:ість|а|ий шлях)|літературна)/,
    subject: new RegExp(`${AUTHOR.source}|${PERFORMER.source}`),
  },
  {
    heading: /^(?:вибрані )?твори$/,
    subject: AUTHOR,
    alternative: { heading: "Наукові праці", subject: SCHOLAR },
  },
  { heading: /^науков(?:а|ий|і) |праці$/, subject: SCHOLAR },
  { heading: /^(?:поезія|поеми|проза|драматургія)$/, subject: /поет|письменн|прозаї|драматург/ },
  {
    heading: /^(?:фільмографія|дискографія)$/,
    subject: new RegExp(`${PERFORMER.source}|композитор|сценарист|кіно`),
  },
  { heading: /^політична (?:діяльність|кар'єра)/, subject: /політи|депутат|міністр|президент|державн/ },
  {
    heading: /нагород|відзнак|премі/,
    scope: EARLY_DEATH,
    subject:
      /лауреат|кавалер|нагородж|премі|заслужен|народн\S+ (?:арт|худ)|геро[йї] (?:україни|радянськ|соціаліст)/,
  },
  { heading: /еміграці/, subject: /емігра|діаспор/ },
  { heading: /^критика$/, subject: /критик|суперечлив/ },
  { heading: /^(?:анатомія|гістологія)$/, subject: /анатом|орган(?:и|ів|ізм\S*)?[ ,.]|тканин|клітин|тварин/ },
];

export const ukrainianCoreSections: Record<string, string[]> = {
  person: ["Біографія", "Творчість", "Наукова діяльність"],
  settlement: ["Географія", "Історія", "Населення"],
  country: ["Географія", "Історія", "Населення", "Економіка"],
  organization: ["Історія"],
  software: ["Історія"],
  discipline: ["Історія"],
  other: ["Класифікація", "Функції", "Приклади", "Застосування"],
};
