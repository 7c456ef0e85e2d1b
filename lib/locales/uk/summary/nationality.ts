import type { SummaryPart } from "../../../wiki/locale/summaries";
import { type Gender, inflectAdjective } from "../declension";
import { DESCRIPTION_LANGUAGES } from "./defining-occupations";
import { getDescription, getHeadPhrases } from "./descriptions/description";
import { NATIONALITIES } from "./descriptions/occupation-lexicon";
import type { SummaryEntity } from "./summary-entity";

const LEADING_NATIONALITY_PATTERN =
  /^(?:(?:[Rr]etired|[Ff]ormer|[Pp]rofessional|[Mm]edi(?:e|æ|ae)val|Renaissance|\d+\w\w[ -]century) )*((?:[Aa]ncient |Classical )?\p{Lu}\p{Ll}+(?:-\p{Lu}\p{Ll}+)?) (\S+)/u;
/** Nations and cultures that have no state of their own, so that no citizenship contradicts them. */
const STATELESS_ADJECTIVE_PATTERN = /^(англійськ|шотландськ|валлійськ|фламандськ|каталонськ|давньо)/;
const DEMONYM_PATTERN = /\p{Lu}\p{Ll}+(?:an|ese|ish)\b/gu;
/** The length of the prefix that an English demonym shares with its country: "Kenyan" and "Kenya". */
const DEMONYM_PREFIX_LENGTH = 3;
/** The same for the other languages: "österreichischer" and "Österreich". */
const LABEL_PREFIX_LENGTH = 4;

/** Returns the masculine adjective for the nationality that the English description starts with. */
function getDescribedNationality(entity: SummaryEntity): string | undefined {
  const [, nationality = "", nextWord = ""] = LEADING_NATIONALITY_PATTERN.exec(getDescription(entity)) ?? [];
  // These continue a list of nationalities or a fixed phrase: "Roman Catholic", "American football".
  if (/^(and|or|Catholic|rules|Jewish)$/.test(nextWord) || NATIONALITIES.has(nextWord)) return undefined;
  if (nationality === "American" && nextWord === "football") return undefined;
  const adjectives = nationality
    .replace(/^a/, "A")
    .split("-")
    .map((word) => NATIONALITIES.get(word));
  // "German-American" becomes «німецько-американський».
  return adjectives.every(Boolean) ? adjectives.join("-").replace("ий-", "о-") : undefined;
}

/** Reduces «польська» and «польський» to «польськ». */
const getAdjectiveStem = (adjective: string) => adjective.replace(/(ий|[аеі])$/, "");

/** Whether the English description has demonyms, none of which denotes a country of `statementParts`. */
function hasOtherDemonym(entity: SummaryEntity, statementParts: SummaryPart[]): boolean {
  const demonyms = getHeadPhrases(entity).slice(0, 2).join(" ").match(DEMONYM_PATTERN) ?? [];
  const matchesCitizenship = (demonym: string) =>
    statementParts.some(
      ({ item, text }) =>
        item &&
        (NATIONALITIES.get(demonym)?.startsWith(getAdjectiveStem(text)) ||
          entity.termsByItem.get(item)?.labels.en?.includes(demonym.slice(0, DEMONYM_PREFIX_LENGTH))),
    );
  return demonyms.length > 0 && !demonyms.some(matchesCitizenship);
}

/** Whether a description in a language other than English names the country of `part`. */
function isCountryDescribed(entity: SummaryEntity, { item, text }: SummaryPart): boolean {
  return DESCRIPTION_LANGUAGES.some((language) => {
    const label = item && entity.termsByItem.get(item)?.labels[language];
    const prefix = language === "uk" ? getAdjectiveStem(text) : label?.slice(0, LABEL_PREFIX_LENGTH);
    const description = ` ${getDescription(entity, language)}`.toLowerCase();
    return language !== "en" && prefix && description.includes(` ${prefix.toLowerCase()}`);
  });
}

/**
 * Selects between the nationality in the English description and `statementParts`, the adjectives of the stated
 * countries. If the two conflict, the descriptions in other languages decide.
 */
export function selectNationality(
  entity: SummaryEntity,
  gender: Gender,
  statementParts: SummaryPart[] | undefined,
): SummaryPart[] | undefined {
  const countryParts = statementParts?.filter(({ item }) => item) ?? [];
  const isCitizenshipConfirmed =
    countryParts.length > 0 && countryParts.every((part) => isCountryDescribed(entity, part));
  const nationality = getDescribedNationality(entity);
  if (!nationality)
    return isCitizenshipConfirmed || !hasOtherDemonym(entity, countryParts) ? statementParts : undefined;

  const text = inflectAdjective(nationality, gender);
  const matchesCitizenship = countryParts.some((part) => text.includes(getAdjectiveStem(part.text)));
  if (isCitizenshipConfirmed && !matchesCitizenship && !STATELESS_ADJECTIVE_PATTERN.test(text))
    return statementParts;
  return [countryParts.find((part) => part.text === text) ?? { text }];
}
