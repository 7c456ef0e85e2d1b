import type { ItemId } from "../../../wiki/items";
import type { SummaryPart } from "../../../wiki/locale/summaries";
import { getItemValues } from "../../../wiki/statements";
import { getDescription, getHeadPhrases } from "./descriptions/description";
import { listWordSuffixes } from "./descriptions/lexicon";
import { OCCUPATIONS, UNMODIFIED_OCCUPATIONS } from "./descriptions/occupation-lexicon";
import { decapitalizeWord, isUkrainian } from "./grammar";
import { getCommonNoun } from "./item-names";
import { toFeminineOccupation, toMasculineOccupation } from "./occupations";
import { MAX_LISTED_VALUES } from "./slots/value-lists";
import { type SummaryEntity, selectUnrestrictedStatements } from "./summary-entity";

/** The languages whose descriptions are compared with the labels of the occupations. */
export const DESCRIPTION_LANGUAGES = ["uk", "en", "de", "fr", "pl"];

/** The `text` of an occupation is its label, before gender agreement. */
type Occupation = SummaryPart;

/** After a leading nationality, "football player" can name another sport. */
const OTHER_FOOTBALL_PATTERN = /(American|Canadian|Gaelic) football(er| player)/;
const NEGATING_MODIFIER_PATTERN = /\b(amateur|alleged|purported|self-\w+|fake|fictional|aspiring|non)\b/i;
/** An occupation alone misrepresents a person whose description has one of these: "physician and serial killer". */
const NOTORIETY_PATTERN =
  /\b(killer|murderer|assassin|terrorist|criminal|offender|fraudster|impost[eo]r|gangster|spy|victim)$/i;
const NEUTRAL_MODIFIER_PATTERN = /^(\p{Lu}\S*|\d\S*|former|retired|professional|international|ancient)$/u;

function toOccupation(entity: SummaryEntity, item: ItemId): Occupation {
  // Reduce a label with both genders, such as «актор/акторка», to its first form.
  const text = decapitalizeWord(getCommonNoun(entity, item) ?? "").replace(/^((\S{3})\S*) ?\/ ?\2\S*$/, "$1");
  return { text, item };
}

function inflectOccupation(entity: SummaryEntity, { text, item }: Occupation): string | undefined {
  if (entity.gender === "masculine") return toMasculineOccupation(text);
  if (entity.gender !== "feminine") return undefined;
  const wikidataForm = (item && entity.termsByItem.get(item))?.femaleForms?.find(
    (form) => isUkrainian(form) && /^[^,/(]+$/.test(form),
  );
  return toFeminineOccupation(text) ?? (wikidataForm && decapitalizeWord(wikidataForm));
}

/** Translates the longest ending of `phrase` that is an English label of `statementOccupations` or is in the lexicon. */
function translatePhrase(
  entity: SummaryEntity,
  phrase: string,
  statementOccupations: Occupation[],
): Occupation | undefined {
  if (NEGATING_MODIFIER_PATTERN.test(phrase)) return undefined;
  const words = phrase.split(" ");
  for (const [index, suffix] of listWordSuffixes(phrase.toLowerCase()).entries()) {
    const isUnmodified =
      words.slice(0, index).every((word) => NEUTRAL_MODIFIER_PATTERN.test(word)) &&
      !OTHER_FOOTBALL_PATTERN.test(phrase);
    if (UNMODIFIED_OCCUPATIONS.has(suffix) && !isUnmodified) return undefined;
    const labelledOccupation = statementOccupations.find(
      ({ item, text }) => text && item && entity.termsByItem.get(item)?.labels.en?.toLowerCase() === suffix,
    );
    if (labelledOccupation && inflectOccupation(entity, labelledOccupation)) return labelledOccupation;
    const text = OCCUPATIONS.get(suffix) ?? UNMODIFIED_OCCUPATIONS.get(suffix);
    if (text) return statementOccupations.find((occupation) => occupation.text === text) ?? { text };
  }
  return undefined;
}

/** Returns the occupations that the English description names, or none if its first one is unknown. */
function translateDescription(entity: SummaryEntity, statementOccupations: Occupation[]): Occupation[] {
  const occupations = getHeadPhrases(entity)
    // Rejoin the only occupation that contains a conjunction.
    .filter((phrase) => !/\btrack$/.test(phrase))
    .map((phrase) => phrase.replace(/^field athlete/, "track and field athlete"))
    // Capitalized words before another capital are a list of nationalities: "Polish and French physicist".
    .filter(
      (phrase, index, phrases) => /(^| )\p{Ll}/u.test(phrase) || !/^\p{Lu}/u.test(phrases[index + 1] ?? ""),
    )
    .slice(0, MAX_LISTED_VALUES)
    .map((phrase) => translatePhrase(entity, phrase, statementOccupations));
  return occupations[0] ? occupations.filter((occupation) => occupation !== undefined) : [];
}

/** Counts the languages in which the description has the label of `item`, with any ending. */
function countMentions(entity: SummaryEntity, { item }: Occupation): number {
  return DESCRIPTION_LANGUAGES.filter((language) => {
    const label = (item && entity.termsByItem.get(item))?.labels[language]?.toLowerCase();
    const description = ` ${getDescription(entity, language).toLowerCase()}`;
    return language !== "en" && label && description.includes(` ${label.replace(/(?<=.{4})[aeае]$/, "")}`);
  }).length;
}

function selectOccupations(entity: SummaryEntity, office: string | undefined): Occupation[] {
  if (getHeadPhrases(entity).some((phrase) => NOTORIETY_PATTERN.test(phrase))) return [];
  const statementOccupations = getItemValues(selectUnrestrictedStatements(entity, "P106")).map((item) =>
    toOccupation(entity, item),
  );
  const describedOccupations = translateDescription(entity, statementOccupations);
  if (describedOccupations.length > 0) return describedOccupations;
  // The office takes precedence over the occupations, so a monarch is not described as a politician.
  if (office)
    return statementOccupations.filter(
      ({ text }) => text === "політик" && /президент|міністр|канцлер|секретар/.test(office),
    );

  // An English description that names something else outweighs one other language.
  const hasEnglishDescription = /\p{Ll}{4}/u.test(getDescription(entity));
  const mentionedOccupations = statementOccupations
    .filter((occupation) => countMentions(entity, occupation) > Number(hasEnglishDescription))
    .sort((a, b) => countMentions(entity, b) - countMentions(entity, a));
  if (mentionedOccupations.length > 0) return mentionedOccupations;
  // Statement order does not show importance, so a list without other evidence must be complete.
  const isComplete =
    removeOverlaps(statementOccupations).length <= MAX_LISTED_VALUES &&
    statementOccupations.every(({ text }) => text);
  return isComplete && !hasEnglishDescription ? statementOccupations : [];
}

/** Whether one noun is the other with a prefix or modifier: «акторка» and «кіноакторка», «співак» and «оперний співак». */
function isSameOccupation(a: string, b: string): boolean {
  const isNarrower = (narrowerNoun: string, broaderNoun: string) =>
    narrowerNoun.endsWith(broaderNoun) ||
    narrowerNoun.startsWith(`${broaderNoun} `) ||
    narrowerNoun.startsWith(`${broaderNoun}-`);
  return isNarrower(a, b) || isNarrower(b, a);
}

function removeOverlaps(parts: SummaryPart[]): SummaryPart[] {
  const distinctParts: SummaryPart[] = [];
  for (const part of parts) {
    // Keep one part beyond the limit, so that an overlong list can be detected.
    if (distinctParts.length > MAX_LISTED_VALUES) break;
    if (part.text && !distinctParts.some(({ text }) => isSameOccupation(text, part.text)))
      distinctParts.push(part);
  }
  return distinctParts;
}

/** Returns the occupations that define the person, in agreement with the gender. Empty if the first has no form. */
export function formatDefiningOccupations(entity: SummaryEntity, office: string | undefined): SummaryPart[] {
  const parts = selectOccupations(entity, office).map((occupation) => ({
    ...occupation,
    text: inflectOccupation(entity, occupation) ?? "",
  }));
  return parts[0]?.text ? removeOverlaps(parts).slice(0, MAX_LISTED_VALUES) : [];
}
