import type { PosthumousConfig, SubjectTypeConfig } from "../../wiki/section-config";
import { LETTERS } from "./letters";

const OCCUPATIONS =
  "поет|письменни|прозаїк|драматург|перекладач|журналіст|худож|скульптор|архітектор|композитор|співа[кч]|музикант|актор|актрис|режисер|політик|політичн\\S+ дія|громадськ\\S+ дія|дипломат|військовик|генерал|княз|корол|вчен|учен|науков[еи]ц|математик|фізик|хімік|біолог|історик|філософ|лікар|інженер|футболіст|спортсмен|тренер";
const DAY_AND_YEAR = "\\d{1,2} \\p{L}+ \\d{3,4}";

/** Matches any of the whole words `alternatives`. */
const createWordPattern = (alternatives: string) =>
  new RegExp(`(?<![${LETTERS}-])(?:${alternatives})(?![${LETTERS}-])`, "u");

export const ukrainianSubjectTypes: SubjectTypeConfig = {
  definitionPatterns: {
    person: new RegExp(`[сцз]ьк(?:ий|а) (?:\\S+ )?(?:${OCCUPATIONS})`, "u"),
    settlement: createWordPattern(
      "місто|містечко|село|селище|смт|хутір|столиця|населений пункт|муніципалітет|комуна|(?:адміністративний|обласний|районний)[^.]{0,40} центр",
    ),
    country: createWordPattern("держава|країна|королівство|імперія"),
    region: createWordPattern("область|район|провінція|повіт|воєводство|округ|штат|регіон|громада"),
    naturalFeature: createWordPattern("річка|озеро|море|затока|гора|вершина|хребет|острів|півострів"),
    organization: createWordPattern(
      "університет|інститут|академія|заклад|установа|організація|товариство|компанія|підприємство|партія|клуб|гурт",
    ),
    work: createWordPattern("фільм|серіал|телесеріал|роман|повість|поема|п'єса|опера|альбом|пісня|відеогра"),
    event: createWordPattern(
      "битва|війна|конфлікт|повстання|операція|катастрофа|аварія|теракт|терористичний акт|трагедія|вбивство|розстріл|геноцид",
    ),
    taxon: createWordPattern(
      "(?:вид|рід|родина|ряд) (?:\\S+ ){0,2}(?:рослин|тварин|птахів|риб|ссавців|комах|грибів)",
    ),
    software: createWordPattern(
      "мова програмування|операційн\\S+ систем\\S*|систем\\S* (?:керування|управління) базами|скбд|субд|програмне забезпечення|застосунок",
    ),
    // The genitive «наук» alone also occurs in a person's degree and in an academy's name.
    discipline: createWordPattern(
      "наука|(?:одна і?з|комплекс|система|сукупність|група|цикл) (?:\\S+ ){0,3}наук|розділ|галузь|дисципліна",
    ),
    number: /^(?:\S+ )?число(?!\p{L})/u,
  },
  personCategory: /^(?:Народил|Померл|Похован|Уродженці|Випускники|Нині живі|Живі люди)/,
  // A date template leaves no text, so a comma directly follows the parenthesis or the semicolon.
  birthDate: new RegExp(`${DAY_AND_YEAR}|нар\\.|[*†]|[(;] ?, \\S`, "u"),
};

export const ukrainianPosthumousSections: PosthumousConfig = {
  heading:
    /(?<!\p{L})(?:смерт[ьі]|загибел[ьі]|похорон|похован|посмертн|пам'ят[ьі]|[ву]шанування|увічнення|останні (?:роки|дні)|^(?:творча |наукова |літературна )?спадщина)/u,
  deathCategory: /^(?:Померл|Похован|Загибл)/,
  // A birth year or place, then a dash before a date or before the comma that follows a date template.
  // «нар.» and an open range, «(1946 — )», denote a living person.
  deathDate: /†|пом\.|^(?!.*нар\.).*(?:\d{3,4}|, \p{L})[^—–;]*[—–] ?(?:\d|, ?\p{L})|[(;] ?, [^—–;]*[—–] ?\)/u,
};
