/** One name in Ukrainian and English, and optionally in the related languages. */
export interface NamePair {
  uk: string;
  en: string;
  ru?: string;
  pl?: string;
  de?: string;
}

export interface SpeciesName {
  /** The binomial: genus and epithet. */
  scientificName: string;
  family: string;
  commonName: NamePair;
}

export const COUNTRY_CODES = ["PL", "RO", "SK", "CZ", "UA"] as const;
export type CountryCode = (typeof COUNTRY_CODES)[number];

/** The vocabulary of a generated dataset. Names have no qualifier. */
export interface NameSource {
  givenNames: NamePair[];
  surnames: NamePair[];
  places: Partial<Record<CountryCode, NamePair[]>>;
  workTitles: NamePair[];
  species: SpeciesName[];
}

/** Joins `parts` with spaces, in each language that all of them have. */
export function joinNames(...parts: NamePair[]): NamePair {
  const joinLanguage = (language: keyof NamePair) => parts.map((part) => part[language]).join(" ");
  const name: NamePair = { uk: joinLanguage("uk"), en: joinLanguage("en") };
  for (const language of ["ru", "pl", "de"] as const)
    if (parts.every((part) => part[language])) name[language] = joinLanguage(language);
  return name;
}

/** Replaces `$1` in the Ukrainian and the English pattern with `name` in that language. */
export function formatName(name: NamePair, homePattern: string, englishPattern: string): NamePair {
  return { uk: homePattern.replace("$1", () => name.uk), en: englishPattern.replace("$1", () => name.en) };
}

export function getGenusName({ scientificName }: SpeciesName): string {
  return scientificName.replace(/ .*/, "");
}
