import { inflectAdjective } from "../declension";

/** Masculine nouns whose feminine form appends «-ка». */
const NOUNS_WITH_KA = `актор режисер продюсер композитор диригент музикант автор редактор перекладач викладач лікар
адвокат дипломат архітектор скульптор дизайнер ілюстратор інженер тренер спортсмен легкоатлет атлет боксер менеджер
бібліотекар професор оператор репер блогер астронавт космонавт астроном офіцер банкір фермер модельєр
аніматор гімнаст стрибун бігун ковзаняр акушер оглядач коментатор прокурор пілот каскадер колекціонер меценат
депутат аристократ фантаст ютубер стример революціонер місіонер кухар санітар гравер мультиплікатор випробувач
скрипаль кобзар психіатр`;

/** Masculine nouns whose feminine form appends «-иня». */
const NOUNS_WITH_YNIA = `драматург фотограф хореограф географ етнограф біограф хірург педагог філософ політик історик фізик
хімік математик прозаїк критик ботанік медик теоретик генетик механік академік комік графік сатирик логік інформатик картограф`;

const IRREGULAR_PAIRS = `співак співачка,поет поетеса,пісняр піснярка,митець мисткиня,науковець науковиця,учений учена,
вчений вчена,ведучий ведуча,діяч діячка,плавець плавчиня,борець борчиня,гравець гравчиня,стрілець стрільчиня,
виконавець виконавиця,підприємець підприємиця,видавець видавчиня,службовець службовиця,учитель учителька,
вчитель вчителька,гонщик гонщиця,льотчик льотчиця,маляр малярка,живописець живописиця,суддя суддя,чернець черниця,
барабанщик барабанщиця,важкоатлет важкоатлетка`;

/** Masculine occupations without a recognizable suffix, whose feminine form is unused or a different word. */
const MASCULINE_ONLY_PATTERN =
  /^(монарх|король|князь|солдат|генерал|адмірал|(архі)?єпископ|архієрей|кардинал|богослов|рабин|імам|коваль|воїн|діджей|священник)$/;

const splitWords = (list: string) => list.split(/\s/);

const FEMININE_BY_MASCULINE = new Map([
  ...splitWords(NOUNS_WITH_KA).map((word) => [word, `${word}ка`] as const),
  ...splitWords(NOUNS_WITH_YNIA).map((word) => [word, `${word}иня`] as const),
  ...IRREGULAR_PAIRS.split(/,\n?/).map((pair) => splitWords(pair) as [string, string]),
]);

/** Agent suffixes whose feminine form is regular, with their replacements. */
const REGULAR_SUFFIXES = [
  [/(?<=..[иії]ст)$/, "ка"],
  [/(?<=..лог)$/, "иня"],
  [/(?<=..)ник$/, "ниця"],
  [/знавець$/, "знавиця"],
] as const;

const COMPOUND_PATTERN =
  /^(кіно|порно|теле|радіо|фото|відео|звуко|авто|мото|вело|астро|біо|гео|військово|важко)?(.+)$/;

function toFeminineNoun(noun: string): string | undefined {
  const [, prefix = "", base = ""] = COMPOUND_PATTERN.exec(noun) ?? [];
  const feminineBase = FEMININE_BY_MASCULINE.get(base);
  const [suffix, ending] = REGULAR_SUFFIXES.find(([suffix]) => suffix.test(noun)) ?? [];
  return (
    FEMININE_BY_MASCULINE.get(noun) ??
    (feminineBase ? prefix + feminineBase : suffix && ending && noun.replace(suffix, ending))
  );
}

/** Splits `label` («оперний співак», «актор театру») into adjectives, head nouns and uninflected trailing words. */
function parseOccupationLabel(label: string) {
  const words = label.split(" ");
  const headIndex = words.findIndex((word) => !/(ий|ній)$/.test(word) || toFeminineNoun(word));
  const trailingWords = words.slice(headIndex + 1);
  // Reject a comma, slash, parenthesis or conjunction: the words after it would also need agreement.
  if (headIndex < 0 || /[,/(]| (і|й|та|або|чи|що|який) /.test(label)) return undefined;
  return { adjectives: words.slice(0, headIndex), nouns: words[headIndex]?.split("-") ?? [], trailingWords };
}

const MASCULINE_AGENT_SUFFIX = /..(ець|[иії]к|[оеаяиі]р|[ая]ч|[ае]нт|граф|тель|мен|навт|як|ном|вод|ст)$/;

/** Returns `label` if it is a masculine agent noun, which excludes «журналістика» and «модель». */
export function toMasculineOccupation(label: string): string | undefined {
  const noun = parseOccupationLabel(label)?.nouns.at(-1);
  return noun &&
    (toFeminineNoun(noun) || MASCULINE_AGENT_SUFFIX.test(noun) || MASCULINE_ONLY_PATTERN.test(noun))
    ? label
    : undefined;
}

const FEMININE_LABEL_PATTERN =
  /^((фото|топ)?модель|медсестра|балерина|актриса|королева(-консорт)?|\S+(ниця|[иії]стка))$/;

export function toFeminineOccupation(label: string): string | undefined {
  if (FEMININE_LABEL_PATTERN.test(label) || [...FEMININE_BY_MASCULINE.values()].includes(label)) return label;
  const phrase = parseOccupationLabel(label);
  const nouns = phrase?.nouns.map(toFeminineNoun);
  if (!phrase || !nouns?.every(Boolean)) return undefined;
  return [
    ...phrase.adjectives.map((word) => inflectAdjective(word, "feminine")),
    nouns.join("-"),
    ...phrase.trailingWords,
  ].join(" ");
}
