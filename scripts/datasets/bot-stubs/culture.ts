import {
  createClaims,
  createDateValue,
  createQualifiedClaim,
  createQuantityValue,
} from "../../sandbox/dataset/claims";
import {
  addStress,
  createTextValue,
  createValueItem,
  formatDayAndMonth,
  formatIsoDate,
  parseRows,
  pickCyclic,
  type StubKind,
} from "./stub";

export const footballers: StubKind = {
  infoboxNames: ["Футболіст", "Картка футболіста"],
  category: "Футболісти",
  stubTag: "Футболіст-доробити",
  valueItems: [
    createValueItem("Q5", "людина", "Людина"),
    createValueItem("Q937857", "футболіст", "Футболіст"),
    createValueItem("Q29", "Іспанія", "Іспанія"),
    createValueItem("Q45", "Португалія", "Португалія"),
    createValueItem("Q9501", "Севілья", "Севілья", createClaims({ P17: "Q29" })),
    createValueItem("Q9502", "Віго", "Віго (місто)", createClaims({ P17: "Q29" })),
    createValueItem("Q9503", "Брага", "Брага (місто)", createClaims({ P17: "Q45" })),
    createValueItem("Q9504", "захисник", "Захисник (футбол)"),
    createValueItem("Q9505", "півзахисник", "Півзахисник"),
    createValueItem("Q9506", "Хетафе", "Хетафе (футбольний клуб)"),
    createValueItem("Q9507", "Осасуна", "Осасуна"),
    createValueItem("Q9508", "Леванте", "Леванте"),
  ],
  stubs: parseRows(
    "Пабло Руїс/Pablo Ruiz, Дієго Лара/Diego Lara, Маріо Сото/Mario Soto, Іван Рей/Iván Rey, Хуан Карлос Мора/Juan Carlos Mora, Рауль Вега/Raúl Vega, Серхіо Пас/Sergio Paz, Нуну Кошта/Nuno Costa",
  ).map(([name, original], index) => {
    const [year, month, day] = [1990 + index, 2 + index, 14 + index];
    const [language, country, adjective] =
      index === 7 ? ["pt", "Португалія", "португальський"] : ["es", "Іспанія", "іспанський"];
    const town =
      index === 7 ? "[[Брага (місто)|Брага]]" : pickCyclic(["[[Севілья]]", "[[Віго (місто)|Віго]]"], index);
    const position = pickCyclic(["[[Захисник (футбол)|захисник]]", "[[півзахисник]]"], index >> 1);
    const club = pickCyclic(["[[Хетафе (футбольний клуб)|Хетафе]]", "[[Осасуна]]"], index);
    return {
      title: name,
      labels: { en: original, [language]: original },
      claims: {
        ...createClaims({
          P31: "Q5",
          P21: "Q6581097",
          P106: "Q937857",
          P27: index === 7 ? "Q45" : "Q29",
          P1559: createTextValue(original, language),
          P569: createDateValue(formatIsoDate(year, month, day)),
          P413: pickCyclic(["Q9504", "Q9505"], index >> 1),
          P2048:
            index === 2 ? createQuantityValue(1.77, "Q11573") : createQuantityValue(175 + index, "Q174728"),
          P2067: createQuantityValue(68 + index, "Q11570"),
          ...(index !== 3 && { P19: index === 7 ? "Q9503" : pickCyclic(["Q9501", "Q9502"], index) }),
        }),
        P54: [
          createQualifiedClaim("P54", "Q9508", {
            P580: createDateValue("2015"),
            P582: createDateValue("2019"),
          }),
          createQualifiedClaim("P54", pickCyclic(["Q9506", "Q9507"], index), {
            P580: createDateValue("2019"),
          }),
        ],
      },
      fields: {
        "ім'я": [name, "name"],
        "повне ім'я": [`${name} ${pickCyclic(["Гарсія", "Лопес", "Перес"], index)}`],
        "дата народження": [`{{Дата народження та вік|${year}|${month}|${day}|df=y}}`, "P569"],
        "місце народження": [`${town}, [[${country}]]`, "P19"],
        громадянство: [`{{прапорець|${country}}} [[${country}]]`, "P27"],
        зріст: [`${175 + index} см`, "P2048"],
        вага: [`${68 + index} кг`, "P2067"],
        позиція: [position, "P413"],
        клуб: [`«${club}»`, "P54"],
        номер: [String(2 + index)],
      },
      body: `'''${addStress(name)}''' ({{lang-${language}|${original}}}, {{н}} [[${formatDayAndMonth(day, month)}]] [[${year}]], ${town})&nbsp;— [[${country}|${adjective}]] [[футболіст]], ${position} клубу «${club}».

== Ігрова кар'єра ==
Вихованець футбольної школи клубу «[[Леванте]]». У дорослому футболі дебютував 2015 року.

{{DEFAULTSORT:${name.split(" ").reverse().join(", ")}}}`,
    };
  }),
};

export const films: StubKind = {
  infoboxNames: ["Фільм", "Картка фільму"],
  category: "Фільми",
  stubTag: "Film-stub",
  valueItems: [
    createValueItem("Q11424", "фільм", "Фільм"),
    createValueItem("Q30", "США", "Сполучені Штати Америки"),
    createValueItem("Q145", "Велика Британія", "Велика Британія"),
    createValueItem("Q1860", "англійська мова", "Англійська мова"),
    createValueItem("Q9601", "Джон Гейл", "Джон Гейл"),
    createValueItem("Q9602", "Генрі Кінг", "Генрі Кінг (режисер)"),
    createValueItem("Q9603", "Мері Астор", "Мері Астор"),
    createValueItem("Q9604", "Волтер Бірі", "Волтер Бірі"),
    createValueItem("Q9605", "Ліла Лі"),
    createValueItem("Q9606", "вестерн", "Вестерн"),
    createValueItem("Q9607", "трилер", "Трилер"),
  ],
  stubs: parseRows(
    "Дика ріка/Wild River, Останній потяг/The Last Train, Нічний гість/Night Guest, Тиша/Silence, Золотий пил/Gold Dust, Чужинець/The Stranger, Два береги/Two Shores, Туман/The Fog",
  ).map(([name, en], index) => {
    const year = 1931 + index * 2;
    const director = pickCyclic(["[[Джон Гейл]]", "[[Генрі Кінг (режисер)|Генрі Кінг]]"], index);
    const genre = pickCyclic(["[[вестерн]]", "[[трилер]]"], index >> 1);
    return {
      title: index % 2 ? `${name} (фільм, ${year})` : name,
      labels: { en },
      claims: createClaims({
        P31: "Q11424",
        P495: index === 7 ? "Q145" : "Q30",
        P364: "Q1860",
        P1476: createTextValue(en, "en"),
        P577:
          index % 3
            ? createDateValue(`${year}-03-15`)
            : [createDateValue(`${year}-03-15`), createDateValue(`${year + 1}-01-20`)],
        P57: pickCyclic(["Q9601", "Q9602"], index),
        P58: pickCyclic(["Q9601", "Q9602"], index + Number(index > 4)),
        P136: pickCyclic(["Q9606", "Q9607"], index >> 1),
        P161: ["Q9603", pickCyclic(["Q9604", "Q9605"], index)],
        P345: `tt00${21000 + index}`,
        ...(index !== 6 && { P2047: createQuantityValue(75 + index * 5, "Q7727") }),
      }),
      fields: {
        "українська назва": [name, "name"],
        "оригінальна назва": [`''${en}''`, "P1476"],
        жанр: [genre, "P136"],
        режисер: [director, "P57"],
        актори: [`[[Мері Астор]]<br />${pickCyclic(["[[Волтер Бірі]]", "[[Ліла Лі]]"], index)}`, "P161"],
        тривалість: [`${75 + index * 5} хв.`, "P2047"],
        мова: ["[[Англійська мова|англійська]]", "P364"],
        країна: [index === 7 ? "{{GBR}}" : "{{USA}}", "P495"],
        рік: [`[[${year} у кіно|${year}]]`, "P577"],
        imdb: [`00${21000 + index}`, "P345"],
        кошторис: [""],
      },
      body: `«'''${name}'''» ({{lang-en|${en}}})&nbsp;— ${index === 7 ? "британський" : "[[Сполучені Штати Америки|американський]]"} [[фільм]] ${year} року. Режисер&nbsp;— ${director}.

== Сюжет ==
${index % 2 ? "Герой повертається до рідного міста." : "{{Розділ-доробити}}"}`,
    };
  }),
};
