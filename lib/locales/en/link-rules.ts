import type { LinkRules } from "../../wiki/locale/link-rules";

const MONTH = "january|february|march|april|may|june|july|august|september|october|november|december";
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const NUMBER = String.raw`\d{1,4}(?:-?(?:s|st|nd|rd|th))?`;
const PERIOD = "(?:century|millennium)";
const ERA = "(?: bce?| ad)?";

export const englishLinkRules: LinkRules = {
  datePattern: new RegExp(
    `^(?:(?:${NUMBER} )?(?:${MONTH})(?: ${NUMBER})?|${WEEKDAY}|year|${PERIOD}|${NUMBER}${ERA}|(?:${NUMBER}|[ivx]+) ${PERIOD}${ERA})$`,
  ),
  disambiguationQualifier: "disambiguation",
  normalizedWordPattern: /^[a-z\d]+$/,
  countryAliases: [],
  countryQualifiers: ["country"],
  isCountryDescription: (description) =>
    /^(?:island )?(?:country|sovereign state) in /i.test(description) && !/\d|former/.test(description),
  generateNameVariants: () => [],
};
