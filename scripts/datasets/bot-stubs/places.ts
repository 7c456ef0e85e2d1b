import {
  createClaims,
  createDateValue,
  createQualifiedClaim,
  createQuantityValue,
} from "../../sandbox/dataset/claims";
import {
  addStress,
  createCoordinatesValue,
  createValueItem,
  formatDecimal,
  parseRows,
  pickCyclic,
  type StubKind,
} from "./stub";

const createPopulation = (count: number, year: string, url: string) => [
  createQualifiedClaim("P1082", createQuantityValue(count), { P585: createDateValue(year) }, [{ P854: url }]),
];
const createDivision = (id: string, label: string, article: string, P31: string, P131: string) =>
  createValueItem(id, label, article, createClaims({ P31, P131 }));

export const communes: StubKind = {
  infoboxNames: ["Муніципалітет Франції", "Комуна Франції"],
  category: "Муніципалітети Франції",
  stubTag: "France-geo-stub",
  valueItems: [
    createValueItem("Q484170", "муніципалітет Франції", "Муніципалітет Франції"),
    createValueItem("Q142", "Франція", "Франція"),
    createDivision("Q9001", "Сомма", "Сомма (департамент)", "Q6465", "Q9003"),
    createDivision("Q9002", "Жер", "Жер", "Q6465", "Q9004"),
    createValueItem("Q9003", "О-де-Франс", "О-де-Франс", createClaims({ P31: "Q36784" })),
    createValueItem("Q9004", "Окситанія", "Окситанія (регіон)", createClaims({ P31: "Q36784" })),
    createDivision("Q9005", "округ Абвіль", "Абвіль (округ)", "Q194203", "Q9001"),
    createDivision("Q9006", "округ Ош", "Ош (округ)", "Q194203", "Q9002"),
  ],
  stubs: parseRows(
    "Бертран/Bertran, Валлон/Vallon, Кресі-ле-О/Crécy-le-Haut, Морей/Moreuil, Нувйон/Nouvion, Ланнуа/Lannoy, Сен-Ріє/Saint-Rié, Обіє/Aubiet",
  ).map(([name, fr], index) => {
    const isSouthern = index === 7;
    const department = isSouthern ? "[[Жер]]" : "[[Сомма (департамент)|Сомма]]";
    const region = isSouthern ? "[[Окситанія (регіон)|Окситанія]]" : "[[О-де-Франс]]";
    const [population, area, code] = [
      212 + index * 371,
      (731 + index * 113) / 100,
      String(80101 + index * 7),
    ];
    return {
      title: index === 1 ? `${name} (Сомма)` : name,
      labels: { fr, en: fr },
      claims: {
        ...createClaims({
          P31: "Q484170",
          P17: "Q142",
          P131: isSouthern ? ["Q9002", "Q9006"] : index % 4 === 3 ? "Q9001" : ["Q9001", "Q9005"],
          P374: code,
          P281: String(80300 + index * 10),
          P18: `${fr} mairie.jpg`,
          P625: createCoordinatesValue(49.512345 + index / 10, 2.123456 + index / 10),
          ...(index !== 2 && { P2046: createQuantityValue(area, "Q712226") }),
        }),
        P1082: [
          ...createPopulation(population - 20, "2011", "https://insee.example/2011"),
          ...createPopulation(population, "2021", "https://insee.example/2021"),
        ],
      },
      fields: {
        назва: [name, "name"],
        "оригінальна назва": [fr, "label"],
        зображення: [`${fr.replace(" ", "_")}_mairie.jpg`, "P18"],
        герб: ["<!-- лише назва файлу -->"],
        регіон: [region, "P131"],
        департамент: [department, "P131"],
        "код INSEE": [code, "P374"],
        "поштовий індекс": [String(80300 + index * 10), "P281"],
        широта: [(49.512345 + index / 10).toFixed(4), "P625"],
        довгота: [(2.123456 + index / 10).toFixed(4), "P625"],
        площа: [`${formatDecimal(area)}&nbsp;км²`, "P2046"],
        населення: [`{{formatnum:${population}}}<ref name="insee" />`, "P1082"],
        "рік перепису": ["2021", "P1082"],
        мер: [index % 2 ? "Jean Petit" : "Marie Durand"],
      },
      body: `'''${addStress(name)}''' ({{lang-fr|${fr}}})&nbsp;— [[Муніципалітет Франції|муніципалітет]] у [[Франція|Франції]], у регіоні ${region}, департамент ${department}. Населення&nbsp;— ${population} осіб (2021)<ref name="insee">INSEE</ref>.

Муніципалітет розташований на відстані близько ${110 + index * 5}&nbsp;км на північ від [[Париж]]а.

== Економіка ==
У 2007 році серед ${90 + index} осіб працездатного віку більшість були активними.`,
    };
  }),
};

export const polishVillages: StubKind = {
  infoboxNames: ["Село Польщі", "Польське село"],
  category: "Села Польщі",
  stubTag: "Poland-geo-stub",
  valueItems: [
    createValueItem("Q3558970", "село Польщі"),
    createValueItem("Q36", "Польща", "Польща"),
    createDivision("Q9101", "гміна Вонсош", "Ґміна Вонсош", "Q3504085", "Q9104"),
    createDivision("Q9102", "Ґміна Щучин", "Ґміна Щучин", "Q3504085", "Q9104"),
    createDivision("Q9103", "гміна Пцім", "Ґміна Пцім", "Q3504085", "Q9105"),
    createDivision("Q9104", "Граєвський повіт", "Граєвський повіт", "Q247073", "Q9106"),
    createDivision("Q9105", "Мисленицький повіт", "Мисленицький повіт", "Q247073", "Q9107"),
    createDivision("Q9106", "Підляське воєводство", "Підляське воєводство", "Q150093", "Q36"),
    createDivision("Q9107", "Малопольське воєводство", "Малопольське воєводство", "Q150093", "Q36"),
  ],
  stubs: parseRows(
    "Буково/Bukowo, Жебри/Żebry, Лавськ/Ławsk, Нецьки/Niećki, Сулево/Sulewo, Шимани/Szymany, Яки/Jaki, Стружа/Stróża",
  ).map(([name, pl], index) => {
    const commune = index === 7 ? "Пцім" : pickCyclic(["Вонсош", "Щучин"], index);
    const [county, province] = index === 7 ? ["Мисленицьк", "Малопольськ"] : ["Граєвськ", "Підляськ"];
    const population = 105 + index * 110;
    return {
      title: index === 0 ? `${name} (Граєвський повіт)` : name,
      labels: { pl, en: pl },
      claims: {
        ...createClaims({
          P31: "Q3558970",
          P17: "Q36",
          P131: index === 7 ? "Q9103" : pickCyclic(["Q9101", "Q9102"], index),
          P4046: `04${10250 + index * 13}`,
          P281: `19-22${index}`,
          P625: createCoordinatesValue(
            53 + (11 + index) / 60 + 25 / 3600,
            22 + (31 + index) / 60 + (40 + index) / 3600,
          ),
        }),
        ...(index !== 3 && { P1082: createPopulation(population, "2011-03-31", "https://gus.example/") }),
      },
      fields: {
        назва: [name, "name"],
        оригінал: [`{{lang-pl|${pl}}}`, "label"],
        країна: ["{{POL}}", "P17"],
        воєводство: [`[[${province}е воєводство|${province}е]]`, "P131"],
        повіт: [`[[${county}ий повіт|${county}ий]]`, "P131"],
        гміна: [`[[Ґміна ${commune}|${commune}]]`, "P131"],
        населення: [`${population} <small>(2011)</small>`, "P1082"],
        координати: [
          `{{coord|53|${11 + index}|25|N|22|${31 + index}|${40 + index}|E|type:city_region:PL|display=inline,title}}`,
          "P625",
        ],
        індекс: [`19-22${index}`, "P281"],
        SIMC: [`04${10250 + index * 13}`, "P4046"],
        "автомобільний код": [index === 7 ? "KMY" : "BGR"],
        солтис: [""],
      },
      body: `'''${name}''' ({{lang-pl|${pl}}})&nbsp;— [[село]] в [[Польща|Польщі]], у [[Ґміна ${commune}|гміні ${commune}]] [[${county}ий повіт|${county}ого повіту]] [[${province}е воєводство|${province}ого воєводства]].
Населення&nbsp;— ${population} осіб (2011<ref>GUS</ref>).

У 1975—1998 роках село належало до [[Ломжинське воєводство|Ломжинського воєводства]].${index === 4 ? " Тут збереглася дерев'яна дзвіниця." : ""}`,
    };
  }),
};

export const ukrainianVillages: StubKind = {
  infoboxNames: ["Село України", "Картка:Село України"],
  category: "Села України",
  stubTag: "Волинь-доробити",
  valueItems: [
    createValueItem("Q21672098", "село України"),
    createValueItem("Q212", "Україна", "Україна"),
    createDivision("Q9201", "Ковельський район", "Ковельський район", "Q1267632", "Q9204"),
    createDivision("Q9202", "Камінь-Каширський район", "Камінь-Каширський район", "Q1267632", "Q9204"),
    createDivision("Q9203", "Стрийський район", "Стрийський район", "Q1267632", "Q9205"),
    createDivision("Q9204", "Волинська область", "Волинська область", "Q3348196", "Q212"),
    createDivision("Q9205", "Львівська область", "Львівська область", "Q3348196", "Q212"),
  ],
  stubs: parseRows(
    "Дубрівка/Dubrivka, Залісся/Zalissia, Мар'янівка/Marianivka, Озерне/Ozerne, Підріжжя/Pidrizhzhia, Стара Гута/Stara Huta, Тойкут/Toikut, Верчани/Verchany",
  ).map(([name, en], index) => {
    const district = index === 7 ? "Стрийськ" : pickCyclic(["Ковельськ", "Камінь-Каширськ"], index);
    const province = index === 7 ? "Львівськ" : "Волинськ";
    const [population, area, year] = [305 + index * 210, (1250 + index * 317) / 1000, 1545 + index * 31];
    return {
      title: name,
      labels: { en, uk: name },
      claims: {
        ...createClaims({
          P31: "Q21672098",
          P17: "Q212",
          P131: index === 7 ? "Q9203" : pickCyclic(["Q9201", "Q9202"], index),
          P2046: createQuantityValue(area, "Q712226"),
          P2044: createQuantityValue(161 + index, "Q11573"),
          P281: String(45010 + index),
          P473: String(3352 + index),
          ...(index !== 5 && { P571: createDateValue(String(year)) }),
        }),
        P1082: createPopulation(population, "2001", "https://census.example/"),
      },
      fields: {
        назва: [name, "name"],
        область: [`[[${province}а область]]`, "P131"],
        район: [`[[${district}ий район]]`, "P131"],
        засноване: [index % 3 ? `[[${year}]]` : String(year), "P571"],
        населення: [`${population} <!-- перепис -->`, "P1082"],
        площа: [formatDecimal(area), "P2046"],
        "густота населення": [formatDecimal(Math.round(population / area))],
        "поштовий індекс": [String(45010 + index), "P281"],
        "телефонний код": [`+380&nbsp;${3352 + index}`, "P473"],
        висота: [`${161 + index}&nbsp;[[метр|м]]`, "P2044"],
        водойма: [index % 2 ? "р. [[Турія]]" : ""],
      },
      body: `'''${addStress(name)}'''&nbsp;— [[село]] в [[Україна|Україні]], у [[${district}ий район|${district}ому районі]] [[${province}а область|${province}ої області]]. Населення становить ${population} осіб.

== Історія ==
Село засноване ${year} року.

== Населення ==
За [[Перепис населення України 2001|переписом населення України 2001 року]] в селі мешкало ${population} осіб.<ref>Перепис</ref>`,
    };
  }),
};
