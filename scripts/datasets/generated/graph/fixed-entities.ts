import { createEntity, type Entity } from "./entity";

function defineEntity(fixedId: string, uk: string, en: string, itemClass?: Entity): Entity {
  return createEntity({ fixedId, name: { uk, en }, itemClass });
}

/** Values of P31, P105 and P106, with their Wikidata ids. */
export const CLASSES = {
  human: defineEntity("Q5", "людина", "human"),
  footballer: defineEntity("Q937857", "футболіст", "association football player"),
  director: defineEntity("Q2526255", "кінорежисер", "film director"),
  writer: defineEntity("Q36180", "письменник", "writer"),
  politician: defineEntity("Q82955", "політик", "politician"),
  singer: defineEntity("Q177220", "співак", "singer"),
  actor: defineEntity("Q33999", "актор", "actor"),
  painter: defineEntity("Q1028181", "художник", "painter"),
  footballClub: defineEntity("Q476028", "футбольний клуб", "association football club"),
  film: defineEntity("Q11424", "фільм", "film"),
  literaryWork: defineEntity("Q7725634", "літературний твір", "literary work"),
  album: defineEntity("Q482994", "музичний альбом", "album"),
  taxon: defineEntity("Q16521", "таксон", "taxon"),
  subspecies: defineEntity("Q68947", "підвид", "subspecies"),
  species: defineEntity("Q7432", "вид", "species"),
  genus: defineEntity("Q34740", "рід", "genus"),
  family: defineEntity("Q35409", "родина", "family"),
  country: defineEntity("Q6256", "країна", "country"),
  region: defineEntity(
    "Q10864048",
    "адміністративна одиниця першого рівня",
    "first-level administrative division",
  ),
  district: defineEntity("Q149621", "район", "district"),
  town: defineEntity("Q3957", "містечко", "town"),
  village: defineEntity("Q532", "село", "village"),
  river: defineEntity("Q4022", "річка", "river"),
  airport: defineEntity("Q1248784", "аеропорт", "airport"),
  railwayStation: defineEntity("Q55488", "залізнична станція", "railway station"),
  event: defineEntity("Q1656682", "подія", "event"),
  scholarlyArticle: defineEntity("Q13442814", "наукова стаття", "scholarly article"),
  familyName: defineEntity("Q101352", "прізвище", "family name"),
  list: defineEntity("Q13406463", "сторінка-список у проєкті Вікімедіа", "Wikimedia list article"),
  category: defineEntity("Q4167836", "категорія проєкту Вікімедіа", "Wikimedia category"),
  disambiguation: defineEntity("Q4167410", "сторінка значень", "Wikimedia disambiguation page"),
};

function defineCountry(fixedId: string, uk: string, en: string, demonym: string) {
  return { entity: defineEntity(fixedId, uk, en, CLASSES.country), demonym };
}

export type Country = ReturnType<typeof defineCountry>;

export const COUNTRIES = {
  PL: defineCountry("Q36", "Польща", "Poland", "Polish"),
  RO: defineCountry("Q218", "Румунія", "Romania", "Romanian"),
  SK: defineCountry("Q214", "Словаччина", "Slovakia", "Slovak"),
  CZ: defineCountry("Q213", "Чехія", "Czech Republic", "Czech"),
  UA: defineCountry("Q212", "Україна", "Ukraine", "Ukrainian"),
  US: defineCountry("Q30", "Сполучені Штати Америки", "United States", "American"),
  FR: defineCountry("Q142", "Франція", "France", "French"),
  BR: defineCountry("Q155", "Бразилія", "Brazil", "Brazilian"),
};

/** Articles that pages of every subject link to. */
export const HUBS = [
  defineEntity("Q33057", "ISBN", "ISBN"),
  defineEntity("Q648266", "Wayback Machine", "Wayback Machine"),
  defineEntity("Q1860", "англійська мова", "English language"),
  defineEntity("Q46", "Європа", "Europe"),
  defineEntity("Q362", "Друга світова війна", "World War II"),
];
