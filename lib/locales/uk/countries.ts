/**
 * Present-day countries, as comma-separated rows in one of three formats:
 * - `name stem`: a regular declension. `stem` is the adjective without «-ий», either in full or as the number
 *   of letters to drop from the name followed by the letters to append. It is omitted if there is no adjective.
 * - `name|locative|genitive|stem`: an irregular declension. A locative that takes «на» includes it.
 * - `name|`: no known word forms.
 */
const CURRENT_COUNTRY_ROWS = `Австралія 1йськ,Австрія 1йськ,Азербайджан 0ськ,Албанія 2ськ,Алжир 0ськ,Англія 1йськ,Ангола 1ьськ,
Андорра 1ськ,Аргентина 1ськ,Афганістан 5ськ,Бангладеш 0ськ,Бахрейн 0ськ,Бельгія 1йськ,Бенін 0ськ,
Болгарія 2ськ,Болівія 1йськ,Ботсвана 1ськ,Бразилія 2ьськ,Бутан 0ськ,В'єтнам 0ськ,Ватикан 0ськ,
Велика Британія британськ,Венесуела 1ьськ,Вірменія 2ськ,Гана 1ськ,Гватемала 1ьськ,Гвінея 1йськ,Гондурас 0ьк,
Греція 2ьк,Грузія 2инськ,Данія 2ськ,Домініканська Республіка домініканськ,Еквадор 0ськ,Естонія 2ськ,
Ефіопія 2ськ,Замбія 1йськ,Зімбабве 1ійськ,Індія 1йськ,Індонезія 1йськ,Ірак 0ськ,Іран 0ськ,Ірландія 2ськ,
Ісландія 2ськ,Іспанія 2ськ,Італія 1йськ,Йорданія 2ськ,Казахстан 0ськ,Камбоджа 1ійськ,Камерун 0ськ,
Канада 1ськ,Катар 0ськ,Кенія 1йськ,Киргизстан 4ьк,Колумбія 1йськ,Коста-Рика костариканськ,Кувейт 0ськ,
Лаос 0ьк,Латвія 1йськ,Литва 2овськ,Ліван 0ськ,Лівія 1йськ,Ліхтенштейн 0ськ,Мавританія 2ськ,Малайзія 1йськ,
Малі 0йськ,Марокко 1анськ,Мексика 0нськ,Молдова 1ськ,Монако,Монголія 2ьськ,Намібія 1йськ,Непал 0ьськ,
Нігерія 1йськ,Нікарагуа 0нськ,Німеччина 5цьк,Нова Зеландія новозеландськ,Норвегія 3зьк,Пакистан 0ськ,
Панама 1ськ,Перу 0анськ,Південна Корея південнокорейськ,Північна Корея північнокорейськ,
Північна Македонія македонськ,Південно-Африканська Республіка південноафриканськ,Польща 2ськ,
Португалія 2ьськ,Росія 1йськ,Руанда 1ійськ,Румунія 2ськ,Сальвадор 0ськ,Сан-Марино,
Саудівська Аравія саудівськ,Сенегал 0ьськ,Сербія 2ськ,Сирія 1йськ,Сінгапур 0ськ,Словаччина 5цьк,
Словенія 2ськ,Сомалі 0йськ,Судан 0ськ,Таджикистан 6цьк,Таїланд 0ськ,Танзанія 1йськ,Туніс 0ьк,Туреччина 5цьк,
Туркменістан 5ськ,Уганда 1ійськ,Угорщина 4ськ,Узбекистан 6цьк,Україна 1ськ,Фінляндія фінськ,Франція 2узьк,
Хорватія 2ськ,Чехія 3ськ,Чилі 0йськ,Чорногорія 2ськ,Швейцарія 2ськ,Швеція 3дськ,Шотландія 2ськ,Японія 2ськ,
Сполучені Штати Америки|США|США|американськ,США|США|США|американськ,
Китайська Народна Республіка|Китаї|КНР|китайськ,Китай|Китаї|Китаю|китайськ,
Білорусь|Білорусі|Білорусі|білоруськ,Нідерланди|Нідерландах|Нідерландів|нідерландськ,
Єгипет|Єгипті|Єгипту|єгипетськ,Ізраїль|Ізраїлі|Ізраїлю|ізраїльськ,
Королівство Нідерландів|Королівстві Нідерландів|Королівства Нідерландів|нідерландськ,
Уругвай|Уругваї|Уругваю|уругвайськ,Парагвай|Парагваї|Парагваю|парагвайськ,Кіпр|на Кіпрі|Кіпру|кіпрськ,
Куба|на Кубі|Куби|кубинськ,Мальта|на Мальті|Мальти|мальтійськ,Ямайка|на Ямайці|Ямайки|ямайськ,
Філіппіни|на Філіппінах|Філіппін|філіппінськ,Шрі-Ланка|на Шрі-Ланці|Шрі-Ланки|ланкійськ,
Об'єднані Арабські Емірати|ОАЕ|ОАЕ|еміратськ,
Боснія і Герцеговина|Боснії і Герцеговині|Боснії і Герцеговини|боснійськ,
Люксембург|Люксембурзі|Люксембургу|люксембурзьк,Уельс|,Російська Федерація|,КНР|,Республіка Китай|,
Республіка Корея|,КНДР|,Чеська Республіка|,ФРН|,ПАР|,ОАЕ|,Демократична Республіка Конго|,Республіка Конго|,
М'янма|,Палестина|,Держава Палестина|,Кот-д'Івуар|,Східний Тимор|,Федеративні Штати Мікронезії|`;

/** Multinational empires have no adjective: «російський» would misstate the ethnicity of their subjects. */
const FORMER_STATE_AND_CONTINENT_ROWS = `Чехословаччина 5цьк,Югославія 2ськ,Німецька імперія німецьк,Веймарська республіка німецьк,
Німецька Демократична Республіка німецьк,Польська Народна Республіка польськ,Російська імперія,
Османська імперія,Австрійська імперія,Австро-Угорщина,Римська імперія,Священна Римська імперія,
Візантійська імперія,Українська Народна Республіка українськ,Європа,Азія,Африка,Північна Америка,
Південна Америка,Океанія,Союз Радянських Соціалістичних Республік|СРСР|СРСР|радянськ,СРСР|СРСР|СРСР|радянськ,
Річ Посполита|Речі Посполитій|Речі Посполитої`;

export interface CountryForms {
  locative: string;
  genitive: string;
  adjective?: string;
}

/** Valid only for the names that the tables mark as regular. */
function declineRegularName(name: string): CountryForms {
  const adjectives = name.split(" ");
  const noun = adjectives.pop() ?? "";
  if (/([еіоу]|уа)$/.test(noun)) return { locative: name, genitive: name };
  const inflectAdjectives = (ending: string) =>
    adjectives.map((adjective) => `${adjective.slice(0, -1)}${ending} `).join("");
  const isFeminine = /[ая]$/.test(noun);
  const feminineBase = noun.replace(/я$/, "ї");
  const locative = isFeminine
    ? feminineBase.replace(/ка$/, "ці").replace(/а$/, "і")
    : noun + (noun.endsWith("к") ? "у" : "і");
  const genitive = isFeminine ? feminineBase.replace(/(?<=[жщ])а$/, "і").replace(/а$/, "и") : `${noun}у`;
  return { locative: inflectAdjectives("ій") + locative, genitive: inflectAdjectives("ої") + genitive };
}

function parseRow(row: string): [name: string, forms: CountryForms | undefined] {
  if (row.includes("|")) {
    const [name = "", locative, genitive = "", stem] = row.split("|");
    return [name, locative ? { locative, genitive, adjective: stem && `${stem}ий` } : undefined];
  }
  const [, name = row, dropCount, stem] = /^(.+) (\d)?([а-яії]+к)$/.exec(row) ?? [];
  const prefix = dropCount ? name.slice(0, name.length - Number(dropCount)).toLowerCase() : "";
  return [name, { ...declineRegularName(name), adjective: stem && `${prefix}${stem}ий` }];
}

const parseTable = (table: string) => table.split(/,\n?/).map(parseRow);

const CURRENT_COUNTRIES = parseTable(CURRENT_COUNTRY_ROWS);
const FORMS_BY_NAME = new Map([...CURRENT_COUNTRIES, ...parseTable(FORMER_STATE_AND_CONTINENT_ROWS)]);

/** Names of present-day countries. Includes the article titles that differ from `Intl.DisplayNames`. */
export const CURRENT_COUNTRY_NAMES = CURRENT_COUNTRIES.map(([name]) => name);

/** Returns the word forms of the country, former state or continent called `name`. */
export function getCountryForms(name = ""): CountryForms | undefined {
  return FORMS_BY_NAME.get(name);
}
