import type { LinkRules } from "../../wiki/locale/link-rules";
import { CURRENT_COUNTRY_NAMES } from "./countries";
import { ukrainianMentionRules } from "./mention-rules";
import { isPatronymic } from "./patronymics";

const MONTH =
  "січ(?:ень|ня)|лют(?:ий|ого)|берез(?:ень|ня)|квіт(?:ень|ня)|трав(?:ень|ня)|черв(?:ень|ня)|лип(?:ень|ня)|серп(?:ень|ня)|верес(?:ень|ня)|жовт(?:ень|ня)|листопада?|груд(?:ень|ня)";
const WEEKDAY = "понеділок|вівторок|середа|четвер|п'ятниця|субота|неділя";
const NUMBER = String.raw`\d{1,4}(?:-?(?:ті|і|й|е|ше|ге|тє))?`;
const PERIOD = "(?:століття|сторіччя|тисячоліття)";
const ERA = String.raw`(?: (?:до )?н\. ?е\.)?`;

const COUNTRY_DESCRIPTION =
  /^(?:(?:суверенна|острівна|незалежна|федеративна|карликова|трансконтинентальна) )*(?:країна|держава|місто-держава) (?:[ув]|на) /i;

/** «Стус Василь Семенович» → «Стус Василь», «Василь Стус», «Василь Семенович Стус», «В Стус», «В С Стус». */
function generateNameVariants(name: string): string[] {
  const [, surname, givenName, patronymic] = /^(\S+) (\S+) (\S+)$/.exec(name) ?? [];
  if (!givenName || !patronymic || !isPatronymic(patronymic)) return [];
  const forenames = [
    givenName,
    `${givenName} ${patronymic}`,
    givenName[0],
    `${givenName[0]} ${patronymic[0]}`,
  ];
  return [`${surname} ${givenName}`, ...forenames.map((forename) => `${forename} ${surname}`)];
}

export const ukrainianLinkRules: LinkRules = {
  // Also matches «1998 у кіно», and «Рік», which would otherwise be offered for «році» after a number.
  datePattern: new RegExp(
    `^(?:(?:${NUMBER} )?(?:${MONTH})(?: ${NUMBER})?|${WEEKDAY}|рік|${PERIOD}|${NUMBER}(?: (?:рік|роки|[ув] .+))?${ERA}|(?:${NUMBER}|[ivxіх]+) ${PERIOD}${ERA})$`,
  ),
  disambiguationQualifier: "значення",
  normalizedWordPattern: /^(?:[а-яієї]+|[a-z\d]+)$/,
  countryAliases: CURRENT_COUNTRY_NAMES,
  countryQualifiers: ["країна", "держава"],
  isCountryDescription: (description) =>
    COUNTRY_DESCRIPTION.test(description) && !/\d|існува/.test(description),
  generateNameVariants,
  mentionRules: ukrainianMentionRules,
};
