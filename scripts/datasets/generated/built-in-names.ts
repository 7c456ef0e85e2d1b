import type { NamePair, NameSource } from "./graph/names";

/** `list` is comma-separated; each entry is `Ukrainian/English`. */
function parseNamePairs(list: string): NamePair[] {
  return list.split(/,\s+/).map((entry) => {
    const [uk = "", en = ""] = entry.split("/");
    return { uk, en };
  });
}

const GENERA = [
  ["Turdus", "Turdidae", "Дрізд", "thrush"],
  ["Catharus", "Turdidae", "Дрізд-короткодзьоб", "nightingale-thrush"],
  ["Picus", "Picidae", "Дятел", "woodpecker"],
  ["Passer", "Passeridae", "Горобець", "sparrow"],
  ["Corvus", "Corvidae", "Крук", "raven"],
  ["Falco", "Falconidae", "Сокіл", "falcon"],
  ["Accipiter", "Accipitridae", "Яструб", "goshawk"],
  ["Buteo", "Accipitridae", "Канюк", "buzzard"],
  ["Circus", "Accipitridae", "Лунь", "harrier"],
  ["Larus", "Laridae", "Мартин", "gull"],
] as const;

const EPITHETS = [
  ["niger", "чорний", "Black"],
  ["albus", "білий", "White"],
  ["cinereus", "сірий", "Grey"],
  ["rufus", "рудий", "Rufous"],
  ["major", "великий", "Great"],
  ["minor", "малий", "Lesser"],
  ["montanus", "гірський", "Mountain"],
  ["cubensis", "кубинський", "Cuban"],
  ["tibetanus", "тибетський", "Tibetan"],
  ["andinus", "андійський", "Andean"],
] as const;

/** A small model-written vocabulary for tests. Its species are combinations, and most do not exist. */
export const BUILT_IN_NAMES: NameSource = {
  givenNames: parseNamePairs(`Джон/John, Карлос/Carlos, Петер/Peter, Мартін/Martin, Луїс/Luis, Томас/Thomas,
    Марко/Marco, Пол/Paul, Ян/Jan, Роберт/Robert, Андре/André, Віктор/Victor`),
  surnames: parseNamePairs(`Сміт/Smith, Браун/Brown, Гарсія/García, Сілва/Silva, Мюллер/Müller, Россі/Rossi,
    Новак/Novak, Дюпон/Dupont, Єнсен/Jensen, Ковач/Kovács, Вілсон/Wilson, Торрес/Torres, Вебер/Weber,
    Морено/Moreno, Берг/Berg, Келлі/Kelly, Коста/Costa, Ларссон/Larsson, Фішер/Fischer, Мартен/Martin`),
  places: {
    PL: parseNamePairs(`Домброва/Dąbrowa, Залесе/Zalesie, Ґурки/Górki, Борки/Borki, Каменка/Kamionka,
      Ольшини/Olszyny, Ліпіни/Lipiny, Пяски/Piaski, Бжезіни/Brzeziny, Ґрабово/Grabowo, Рудник/Rudnik,
      Заверце/Zawiercie, Сосновка/Sosnówka, Мостки/Mostki, Козлув/Kozłów, Лази/Łazy`),
    RO: parseNamePairs(`Пояна/Poiana, Лунка/Lunca, Слобозія/Slobozia, Мегура/Măgura, Попешть/Popești,
      Думбрава/Dumbrava, Ізвоаре/Izvoare, Валя-Маре/Valea Mare, Сату-Ноу/Satu Nou, Бістріца/Bistrița,
      Корнету/Cornetu, Ліведзь/Livezi, Рекіта/Răchita, Бреду/Bradu, Плопу/Plopu, Селіште/Săliște`),
    CZ: parseNamePairs(`Льгота/Lhota, Уєзд/Újezd, Петровіце/Petrovice, Бржезіна/Březina, Ольшани/Olšany,
      Градек/Hrádek, Каменіце/Kamenice, Боровани/Borovany, Лоучка/Loučka, Тршебіце/Třebice,
      Хлум/Chlum, Заградка/Zahrádka, Весели/Veselí, Опатов/Opatov, Долани/Dolany, Бистра/Bystrá`),
  },
  workTitles: parseNamePairs(`Острів/The Island, Повернення/The Return, Тиша/Silence, Міст/The Bridge,
    Спадщина/Legacy, Мисливець/The Hunter, Останнє літо/The Last Summer, Чорна вода/Black Water,
    Дорога додому/The Road Home, Свідок/The Witness, Буря/The Storm, Сестри/Sisters, Маяк/The Lighthouse,
    Кордон/The Border, Нічний потяг/Night Train, Обіцянка/The Promise, Дзеркало/Mirror, Весілля/The Wedding,
    Зимовий сад/Winter Garden, Чужинець/The Stranger`),
  species: GENERA.flatMap(([genus, family, homeNoun, englishNoun]) =>
    EPITHETS.map(([epithet, homeAdjective, englishAdjective]) => ({
      scientificName: `${genus} ${epithet}`,
      family,
      commonName: { uk: `${homeNoun} ${homeAdjective}`, en: `${englishAdjective} ${englishNoun}` },
    })),
  ),
};
