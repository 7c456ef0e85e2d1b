/**
 * Ukrainian and English nouns by the type of entity that they denote. Entities of different types are never
 * the same entity. Ukrainian nouns are lemmas; a word that ends in a period is an abbreviation. English
 * "town" is listed twice, because it translates both «місто» and «селище».
 */
export const ENTITY_TYPE_NOUNS = {
  town: "місто містечко столиця м. city town capital",
  village: "село селище хутір присілок смт с. village hamlet town",
  country: "країна держава імперія королівство князівство герцогство country empire kingdom duchy",
  region: `область район округ повіт провінція регіон департамент кантон штат графство воєводство губернія
    префектура волость region district county province department canton prefecture`,
  river: "річка ріка річечка струмок притока р. river stream creek tributary",
  lake: "озеро водосховище ставок лиман оз. lake reservoir",
  sea: "море затока протока бухта sea bay gulf strait",
  island: "острів архіпелаг атол о. island archipelago atoll",
  peninsula: "півострів мис peninsula cape",
  mountain: "гора вулкан вершина пагорб хребет перевал mountain volcano hill peak",
  naturalArea:
    "парк заповідник заказник урочище ліс печера пустеля долина park reserve forest cave desert valley",
  celestialBody:
    "астероїд кратер планета комета сузір'я галактика asteroid crater planet comet constellation galaxy",
  street: "вулиця проспект провулок бульвар майдан вул. street avenue boulevard",
  station: "станція вокзал зупинка аеропорт аеродром ст. station airport airfield",
  building: `замок фортеця палац вежа собор церква храм монастир абатство стадіон готель будівля
    castle fortress palace tower cathedral church temple monastery abbey stadium hotel building`,
  vessel: `корабель судно пароплав теплохід крейсер лінкор есмінець фрегат корвет катер яхта криголам човен
    ship cruiser battleship destroyer frigate corvette submarine`,
  vehicle: "автомобіль літак гелікоптер танк потяг ракета automobile aircraft helicopter tank rocket",
  film: "фільм кінофільм мультфільм телефільм кінострічка екранізація film movie",
  series: "серіал телесеріал мультсеріал sitcom miniseries",
  book: "роман повість оповідання новела поема п'єса вірш книга книжка збірка novel novella poem book",
  stageWork: "опера балет мюзикл оперета вистава opera ballet operetta",
  artwork: "картина скульптура статуя пам'ятник painting sculpture statue monument",
  album: "альбом мініальбом платівка album",
  song: "пісня сингл song single",
  game: "гра відеогра game",
  periodical: "газета журнал часопис тижневик newspaper magazine journal",
  band: "гурт ансамбль оркестр хор band ensemble orchestra choir",
  club: "клуб команда збірна фк club team",
  company: "компанія підприємство фірма завод фабрика банк видавництво company manufacturer factory bank",
  institution: `університет інститут коледж музей театр бібліотека партія товариство
    university institute college museum theatre library party`,
  event: "битва операція фестиваль турнір чемпіонат ураган battle festival tournament championship hurricane",
  award: "премія нагорода медаль award prize medal",
  people: "плем'я народ династія tribe dynasty",
  person: `поет поетеса письменник письменниця прозаїк драматург актор акторка актриса режисер режисерка співак
    співачка композитор музикант художник художниця скульптор архітектор журналіст журналістка політик діяч
    діячка історик філософ математик фізик хімік науковець професор лікар інженер футболіст спортсмен тренер
    король королева князь княгиня імператор гетьман отаман генерал адмірал полковник єпископ президент
    poet writer novelist playwright actor actress director singer composer musician painter sculptor architect
    journalist politician historian philosopher mathematician physicist chemist scientist footballer player
    king queen prince emperor admiral bishop president`,
};

/** Forms of the nouns above that usually belong to another word: «рік» is also the genitive plural of «ріка». */
export const EXCLUDED_FORMS = ["рік"];

/** Words that end the head noun phrase of a description: «село в Польщі», "river of Ukraine". */
export const PHRASE_BOUNDARY =
  /[,;(]|\s(?:в|у|на|з|із|зі|для|про|біля|in|of|on|by|from|for|at|near|and|directed|written)\s/u;

/** Separators of the names in an enumeration: «річки Псел, Сула і Хорол». */
export const ENUMERATION_SEPARATOR = String.raw`(?:,|\s(?:і|й|та))\s?`;
