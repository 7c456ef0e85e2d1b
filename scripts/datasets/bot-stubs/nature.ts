import { createClaims, createDateValue, createQuantityValue } from "../../sandbox/dataset/claims";
import {
  createValueItem,
  formatDayAndMonth,
  formatDecimal,
  formatIsoDate,
  parseRows,
  pickCyclic,
  type StubKind,
} from "./stub";

export const asteroids: StubKind = {
  infoboxNames: ["Мала планета", "Астероїд"],
  category: "Астероїди головного поясу",
  stubTag: "Asteroid-stub",
  valueItems: [
    createValueItem("Q3863", "астероїд", "Астероїд"),
    createValueItem("Q2179", "пояс астероїдів", "Пояс астероїдів"),
    createValueItem("Q9301", "троянські астероїди Юпітера", "Троянські астероїди Юпітера"),
    createValueItem("Q9302", "Карл Райнмут", "Карл Вільгельм Райнмут"),
    createValueItem("Q9303", "Едвард Бовелл", "Едвард Бовелл"),
    createValueItem("Q9304", "Паломарська обсерваторія", "Паломарська обсерваторія"),
    createValueItem("Q9305", "Обсерваторія Ла-Сілья", "Обсерваторія Ла-Сілья"),
  ],
  stubs: parseRows(
    "Альда/Alda, Берна/Berna, Вільма/Wilma, Гедда/Hedda, Дорна/Dorna, Ерна/Erna, Ірма/Irma, Тевкр/Teucer",
  ).map(([name, en], index) => {
    const [number, year, month, day] = [4101 + index * 37, 1971 + index, 1 + index, 13 + index];
    const date = `[[${formatDayAndMonth(day, month)}]] [[${year}]]`;
    const [axis, eccentricity] = [2.2134567 + index / 10, 0.1123456 + index / 100];
    const designation = `${year} Q${"ABCDEFGH"[index]}`;
    const isTrojan = index === 7;
    return {
      title: `${number} ${name}`,
      labels: { en: `${number} ${en}` },
      claims: createClaims({
        P31: "Q3863",
        P196: isTrojan ? "Q9301" : "Q2179",
        P575: createDateValue(formatIsoDate(year, month, day)),
        P65: pickCyclic(["Q9304", "Q9305"], index >> 1),
        P490: designation,
        P2233: createQuantityValue(Number(axis.toFixed(7)), "Q1811"),
        P1096: createQuantityValue(Number(eccentricity.toFixed(7))),
        P1457: createQuantityValue(12 + index / 2),
        ...(index !== 4 && { P61: pickCyclic(["Q9302", "Q9303"], index) }),
      }),
      fields: {
        назва: [`${number} ${name}`, "name"],
        відкривач: [
          pickCyclic(["[[Карл Вільгельм Райнмут|Карл Райнмут]]", "[[Едвард Бовелл]]"], index),
          "P61",
        ],
        "місце відкриття": [
          pickCyclic(["[[Паломарська обсерваторія]]", "[[Обсерваторія Ла-Сілья]]"], index >> 1),
          "P65",
        ],
        "дата відкриття": [date, "P575"],
        позначення: [designation, "P490"],
        категорія: [
          isTrojan ? "[[Троянські астероїди Юпітера]]" : "[[Пояс астероїдів|Головний пояс]]",
          "P196",
        ],
        "велика піввісь": [
          `${formatDecimal(Number(axis.toFixed(3)))} [[Астрономічна одиниця|а.&nbsp;о.]]`,
          "P2233",
        ],
        ексцентриситет: [eccentricity.toFixed(7), "P1096"],
        "абсолютна величина": [formatDecimal(12 + index / 2), "P1457"],
        епоха: ["2459000,5"],
      },
      body: `'''${number} ${name}''' (${designation})&nbsp;— [[астероїд]] ${isTrojan ? "групи троянців" : "[[Пояс астероїдів|головного поясу]]"}, відкритий ${date} року.

[[Тіссеранів параметр]] щодо Юпітера&nbsp;— 3,${410 + index}.`,
    };
  }),
};

const createTaxon = (id: string, label: string, P225: string, P105: string, P171: string) =>
  createValueItem(id, label, label, createClaims({ P31: "Q16521", P225, P105, P171 }));

export const species: StubKind = {
  infoboxNames: ["Таксономія", "Taxobox"],
  category: "Жуки",
  stubTag: "Beetle-stub",
  valueItems: [
    createValueItem("Q16521", "таксон", "Таксон"),
    createValueItem("Q7432", "вид", "Вид"),
    createValueItem("Q34740", "рід", "Рід (біологія)"),
    createValueItem("Q35409", "родина", "Родина (біологія)"),
    createValueItem("Q36602", "ряд", "Ряд (біологія)"),
    createTaxon("Q9401", "Agonum", "Agonum", "Q34740", "Q9404"),
    createTaxon("Q9402", "Amara", "Amara", "Q34740", "Q9404"),
    createTaxon("Q9403", "Dorcadion", "Dorcadion", "Q34740", "Q9405"),
    createTaxon("Q9404", "Туруни", "Carabidae", "Q35409", "Q9406"),
    createTaxon("Q9405", "Вусачі", "Cerambycidae", "Q35409", "Q9406"),
    createValueItem(
      "Q9406",
      "Твердокрилі",
      "Твердокрилі",
      createClaims({ P225: "Coleoptera", P105: "Q36602" }),
    ),
  ],
  stubs: "alpinum brevis carbonum dubia elegans fusca gracile tauricum".split(" ").map((epithet, index) => {
    const genus = index === 7 ? "Dorcadion" : pickCyclic(["Agonum", "Amara"], index);
    const [family, genitive, latin] =
      index === 7 ? ["Вусачі", "вусачів", "Cerambycidae"] : ["Туруни", "турунів", "Carabidae"];
    const name = `${genus} ${epithet}`;
    return {
      title: name,
      labels: { en: name },
      claims: createClaims({
        P31: "Q16521",
        P105: "Q7432",
        P225: name,
        P171: index === 7 ? "Q9403" : pickCyclic(["Q9401", "Q9402"], index),
        P815: String(110200 + index),
        P373: name,
        ...(index % 4 > 0 && { P18: `${name} 01.jpg` }),
      }),
      fields: {
        name: [`''${name}''`, "name"],
        image: [index % 4 > 0 ? `${name} 01.jpg` : "", "P18"],
        regnum: ["[[Тварини]] (Animalia)"],
        ordo: ["[[Твердокрилі]] (Coleoptera)", "P171"],
        familia: [`[[${family}]] (${latin})`, "P171"],
        genus: [`''[[${genus}]]''`, "P171"],
        binomial: [`''${name}''`, "P225"],
        binomial_authority: [`Dejean, ${1828 + index}`],
        itis: [String(110200 + index), "P815"],
        commons: [`Category:${name}`, "P373"],
      },
      body: `'''''${name}'''''&nbsp;— [[вид]] [[Твердокрилі|жуків]] родини [[${family}|${genitive}]] (${latin}).

== Поширення ==
Вид поширений у [[Європа|Європі]].`,
    };
  }),
};
