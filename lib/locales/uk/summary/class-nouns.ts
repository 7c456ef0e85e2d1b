import type { Topic } from "../../../wiki/locale/summaries";
import type { Gender } from "../declension";
import { decapitalizeWord } from "./grammar";

/** The head nouns of class labels, by topic. If an item has several classes, the earliest topic is used. */
const NOUNS_BY_TOPIC: Partial<Record<Topic, string>> = {
  settlement: "місто містечко село селище хутір присілок пункт місцевість поселення боро таун",
  country: "країна держава імперія королівство республіка князівство герцогство царство ханство колонія",
  administrativeUnit: `комуна муніципалітет громада гміна район округ повіт провінція область регіон департамент кантон штат
графство воєводство губернія префектура волость жупанія одиниця`,
  river: "річка ріка струмок водотік притока",
  mountain: "гора вулкан стратовулкан вершина пагорб хребет",
  film: "фільм мультфільм телефільм телесеріал серіал мультсеріал відеогра",
  book: "роман повість оповідання поема п'єса вірш книга книжка збірка твір",
  album: "альбом мініальбом сингл пісня",
  club: "клуб команда збірна",
  organisation: `університет коледж інститут академія школа ліцей гімназія музей галерея бібліотека театр гурт партія банк
видавництво авіакомпанія компанія підприємство біржа агентство заклад організація газета журнал союз`,
  event: `битва бій революція війна повстання облога землетрус турнір чемпіонат змагання фестиваль кінофестиваль конференція сезон
вибори ігри перегони подія`,
  place: `озеро острів море затока водосховище парк замок фортеця палац собор церква монастир абатство храм міст
стадіон аеропорт аеродром станція вулиця площа цвинтар кладовище хмарочос вежа метрополітен будівля споруда
канал мережа вокзал кратер півострів архіпелаг протока водоспад печера пустеля заповідник пам'ятник синагога мечеть`,
};

export const TOPIC_ORDER = [...Object.keys(NOUNS_BY_TOPIC), "other"];

const TOPIC_BY_NOUN = new Map(
  Object.entries(NOUNS_BY_TOPIC).flatMap(([topic, nouns]) =>
    nouns.split(/\s/).map((noun) => [noun, topic as Topic]),
  ),
);

/** Classes that fit too many subjects to define one. */
export const VAGUE_CLASS_PATTERN =
  /^(колишн\S+ )?(підприємство|(публічна |приватна )?компанія|організація|заклад|будівля|споруда|подія)$/;

export interface ClassNoun {
  text: string;
  topic: Topic;
  /** Set only if the head noun is in `NOUNS_BY_TOPIC`. */
  gender?: Gender;
  /** The label is plural («католицькі ордени»), so it cannot be the predicate of a singular subject. */
  isPlural?: boolean;
}

/** Valid only for the nouns in `NOUNS_BY_TOPIC`. */
function inferGender(noun: string): Gender {
  if (/и$/.test(noun)) return "plural";
  if (/(ння|[ое])$/.test(noun)) return "neuter";
  return /([ая]|сть)$/.test(noun) ? "feminine" : "masculine";
}

const SINGULAR_FORMS: Record<string, string> = {
  бізнес: "підприємство",
  // Whose capital it is comes from P1376.
  столиця: "місто",
  міста: "місто",
  села: "село",
  комуни: "комуна",
  коледжі: "коледж",
  муніципалітети: "муніципалітет",
  райони: "район",
  округи: "округ",
  провінції: "провінція",
  регіони: "регіон",
  департаменти: "департамент",
  штати: "штат",
};

const ADJECTIVE_ENDING = /(ий|ій|[нвкчлтр][аяеєі])$/;

/** Parses `label` into a noun phrase that can follow «X — ». */
export function parseClassNoun(label: string): ClassNoun {
  // The class of songs is labelled «музичний твір/композиція»; its head noun would select the topic "book".
  if (/^музичн(ий твір|а композиція)/.test(label)) {
    const [text = label] = label.split(/ ?\//);
    return { text, topic: "album", gender: inferGender(text) };
  }
  // Singularize a label such as «комуни Франції» only if no word after the noun needs agreement.
  const singularLabel = label.replace(/^\S+(?=$| ([ву] )?\p{Lu}[^,]*$)/u, (word) => {
    const key = decapitalizeWord(word);
    return Object.hasOwn(SINGULAR_FORMS, key) ? (SINGULAR_FORMS[key] ?? word) : word;
  });
  const words = singularLabel.split(" ");
  const normalizedWords = words.map((word) => decapitalizeWord(word).replace(/,$/, ""));
  const headIndex = normalizedWords.findIndex(
    (word) => TOPIC_BY_NOUN.has(word) || !ADJECTIVE_ENDING.test(word),
  );
  const noun = normalizedWords[headIndex] ?? "";
  const topic = TOPIC_BY_NOUN.get(noun.replace(/^(рок|поп|панк|метал|джаз|бізнес|інтернет)-/, ""));
  const gender = inferGender(noun);
  // A word with an adjective ending counts as an adjective only if it agrees with the head noun.
  const agreementEnding = { masculine: /й$/, feminine: /[ая]$/, neuter: /[еє]$/, plural: /і$/ }[gender];
  if (!topic || !normalizedWords.slice(0, headIndex).every((word) => agreementEnding.test(word))) {
    const isPlural = /^(\S+[иії]|міста|села|озера|моря|свята|імена|слова|числа|\S+[сц]тва)( |,|$)/i.test(
      label,
    );
    return { text: label, topic: "other", isPlural };
  }
  // Drop a trailing clause («місто з населенням понад…»), because the pattern appends text to the noun.
  const hasClause =
    singularLabel.includes(",") ||
    (/^(settlement|administrativeUnit)$/.test(topic) && /^(з|зі|із)$/.test(words[headIndex + 1] ?? ""));
  const text = hasClause ? [...words.slice(0, headIndex), noun].join(" ") : singularLabel;
  return { text: decapitalizeWord(text), topic, gender };
}
