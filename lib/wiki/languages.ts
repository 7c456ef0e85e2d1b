import { memoizeByKey } from "../base/collections";

/** Wikibase site ids that end in "wiki" but are not Wikipedias. */
const OTHER_PROJECTS =
  /^(commons|species|meta|mediawiki|wikidata|sources|outreach|wikimania|wikifunctions|foundation|incubator|abstract|test.*)$/;

/**
 * Edition code (the subdomain, and the stem of the database name) → language code, where they differ.
 * Mistok uses edition codes internally. `prop=langlinks` responses and Wikidata's terms use language codes;
 * interwiki prefixes, and therefore the interlanguage template, accept both.
 */
const LANGUAGE_CODES: [edition: string, language: string][] = [
  ["als", "gsw"],
  ["bat-smg", "sgs"],
  ["fiu-vro", "vro"],
  ["no", "nb"],
  ["roa-rup", "rup"],
  ["zh-classical", "lzh"],
  ["zh-min-nan", "nan"],
  ["zh-yue", "yue"],
];

/** "nb" → "no". An edition code is returned unchanged. */
export function toEditionCode(code: string): string {
  // This edition moved to another host and kept its database name and its former interwiki prefix.
  if (code === "be-x-old") return "be-tarask";
  return LANGUAGE_CODES.find(([, language]) => language === code)?.[0] ?? code;
}

/** "no" → "nb", for Wikidata's terms and HTML `lang` attributes. */
export function toLanguageCode(code: string): string {
  return LANGUAGE_CODES.find(([edition]) => edition === code)?.[1] ?? code;
}

/** Strict, because language codes are interpolated into host names. */
export function isLanguageCode(text: string): boolean {
  return /^(?:[a-z]{2,3}(?:-[a-z]{1,9}){0,2}|simple)$/.test(text);
}

/** "zh-yue" → "zh_yuewiki". */
export function toSiteId(language: string): string {
  return `${language === "be-tarask" ? "be_x_old" : language.replaceAll("-", "_")}wiki`;
}

/** The edition code of `siteId`, or undefined if it is not a Wikipedia. */
export function getSiteLanguage(siteId: string): string | undefined {
  const code = /^(.+)wiki$/.exec(siteId)?.[1]?.replaceAll("_", "-");
  return code && isLanguageCode(code) && !OTHER_PROJECTS.test(code) ? toEditionCode(code) : undefined;
}

/** Sorts `preferredLanguages` first, in their order. Russian is last unless it is preferred. */
export function sortLanguagesByPreference(languages: string[], preferredLanguages: string[]): string[] {
  const getRank = (language: string) => {
    const preferenceIndex = preferredLanguages.indexOf(language);
    return preferenceIndex >= 0 ? preferenceIndex : preferredLanguages.length + Number(language === "ru");
  };
  return languages.toSorted((a, b) => getRank(a) - getRank(b));
}

const getDisplayNames = /* @__PURE__ */ memoizeByKey(
  (displayLanguage) => new Intl.DisplayNames(displayLanguage, { type: "language", fallback: "none" }),
);

/** The name of `code` in `displayLanguage`, or `code` itself if it is not a known language tag. */
export function getLanguageName(code: string, displayLanguage: string): string {
  // `no` is a valid tag with a shorter name than `nb`; `als`, for example, is the tag of Albanian.
  const tag = code === "no" ? code : toLanguageCode(code);
  try {
    return getDisplayNames(displayLanguage).of(tag) ?? code;
  } catch {
    return code;
  }
}
