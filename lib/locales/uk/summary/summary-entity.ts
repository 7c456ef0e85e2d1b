import type { ItemId } from "../../../wiki/items";
import type { SummaryInput, Topic } from "../../../wiki/locale/summaries";
import {
  type Claims,
  getItemValues,
  hasEnded,
  hasOccurred,
  type Statement,
  selectBestRank,
  selectCurrentStatements,
} from "../../../wiki/statements";
import { CURRENT_COUNTRY_NAMES } from "../countries";
import { type Gender, inflectAdjective } from "../declension";
import { type ClassNoun, parseClassNoun, TOPIC_ORDER, VAGUE_CLASS_PATTERN } from "./class-nouns";
import { hasCeased } from "./closure";
import { getHeadPhrases, hasEnglishLabel } from "./descriptions/description";
import { listWordSuffixes } from "./descriptions/lexicon";
import { CLASS_NOUNS } from "./descriptions/place-lexicon";
import { getCommonNoun, getItemCountryForms, getProperName } from "./item-names";
import { isRestricted } from "./restrictions";

/** A class noun with the statement that it was read from. A noun from the description has no `item`. */
type EntityClass = ClassNoun & { item?: ItemId; property: string };

export interface SummaryEntity extends SummaryInput {
  topic: Topic;
  gender?: Gender;
  entityClass?: EntityClass;
  /** The subject has died or been dissolved, so its ended statements are included in the summary. */
  isHistorical: boolean;
}

/**
 * Returns the statements for `property` that a summary may use. Returns none if any of them is restricted,
 * because listing only the others would be misleading.
 */
export function selectUnrestrictedStatements(
  { claims, isHistorical }: Pick<SummaryEntity, "claims" | "isHistorical">,
  property: string,
): Statement[] {
  // Ended occupations (P106) still describe a person, and all citizenships (P27) of a dead person have ended.
  const statements =
    property === "P106" || (property === "P27" && isHistorical)
      ? selectBestRank(claims[property])
      : selectCurrentStatements(claims[property]).filter((statement) => isHistorical || !hasEnded(statement));
  return statements.some(isRestricted) ? [] : statements;
}

function getCurrentItemValues({ claims }: SummaryInput, property: string): ItemId[] {
  return getItemValues(selectUnrestrictedStatements({ claims, isHistorical: false }, property));
}

/** Reduces a `label` such as «місто США» to «місто», because the pattern appends «у США». */
function stripCountrySuffix(input: SummaryInput, label: string): string {
  const countryIds = getCurrentItemValues(input, "P17");
  const [country] = countryIds.map((id) => getItemCountryForms(input, id));
  if (!country || countryIds.length > 1) return label;
  const suffix = [`в ${country.locative}`, `у ${country.locative}`, country.genitive].find((phrase) =>
    label.endsWith(` ${phrase}`),
  );
  const { text, topic } = parseClassNoun(label);
  const isTerritory = topic === "settlement" || topic === "administrativeUnit";
  if (!suffix || !text.endsWith(suffix) || !isTerritory) return label;
  // Keep the suffix if it modifies a dependent noun, as in «місто штату США».
  const strippedLabel = text.slice(0, -suffix.length - 1);
  return parseClassNoun(strippedLabel.split(" ").at(-1) ?? "").gender ? strippedLabel : label;
}

const HUMAN = "Q5";
export const FICTIONAL_CLASS_PATTERN = /вигадан|легендарн|міфічн|міфологічн|персонаж/i;
const FORMER_CLASS_PATTERN =
  /^(колишн|історичн\S+ (країна|держава)|зникл|стародавн|античн|покинут|зруйнован|знесен|закрит[аи]й? (залізничн|станц))/;
const DISSOLVED_CLASS_PATTERN = /^(колишн|у минулому|історичн\S+ (країна|держава))/;

/** A "visual novel" is not a novel. */
const CLASS_CHANGING_MODIFIER_PATTERN =
  /\b(visual|graphic|light|penal|artists?'?|traffic|lost|unfinished)\b/i;
const UNREAL_MODIFIER_PATTERN =
  /\b(fictional|mythical|mythological|legendary|phantom|hypothetical|proposed|planned|unbuilt|cancell?ed)\b/i;
const FORMER_MODIFIER_PATTERN = /^(former|defunct|ruined|destroyed|demolished|closed|disused|abandoned)\b/i;

function parseClasses(input: SummaryInput, ids: ItemId[], property: string): EntityClass[] {
  return ids.flatMap((item) => {
    const classLabel = item !== HUMAN && getCommonNoun(input, item);
    // The lexicon corrects labels that are literal translations, such as «громадський університет».
    const label = classLabel && (CLASS_NOUNS.get(input.termsByItem.get(item)?.labels.en ?? "") ?? classLabel);
    return label ? [{ ...parseClassNoun(stripCountrySuffix(input, label)), item, property }] : [];
  });
}

/** The class with the lowest rank is used. */
function getClassRank({ text, topic, gender, isPlural }: ClassNoun, isDissolved: boolean): number {
  if (isPlural) return TOPIC_ORDER.length;
  if (gender && FORMER_CLASS_PATTERN.test(text)) return -2;
  // A vague class ranks after the other classes of its topic.
  if (VAGUE_CLASS_PATTERN.test(text)) return TOPIC_ORDER.indexOf(topic) + 0.5;
  // If the item is both a municipality and a town, its dissolution date usually applies to the municipality.
  return isDissolved && topic === "administrativeUnit" ? -1 : TOPIC_ORDER.indexOf(topic);
}

const isWrittenOrMusicalWork = (noun?: ClassNoun) => noun?.topic === "book" || noun?.topic === "album";

/**
 * Returns the class that the first phrase of the English description names: one of `classes`, or else a noun of
 * the lexicon. An island that is also an administrative unit is thus called an island.
 */
function selectDescribedClass(input: SummaryInput, classes: EntityClass[]): EntityClass | undefined {
  const [phrase = ""] = getHeadPhrases(input);
  const noun = listWordSuffixes(phrase.toLowerCase())
    .map((suffix) => CLASS_NOUNS.get(suffix))
    .find(Boolean);
  // The description of a subclass (P279) names its superclass, of which it is no instance.
  // An item with coordinates (P625) or a dissolution date (P576) is an instance in spite of that statement.
  const isSubclass = input.claims.P279 && !input.claims.P625 && !input.claims.P576;
  if (!noun || !input.claims.P31 || isSubclass || CLASS_CHANGING_MODIFIER_PATTERN.test(phrase)) {
    return classes.find(({ item, gender }) => gender && item && hasEnglishLabel(phrase, input, item));
  }
  return classes.find(({ text }) => text.includes(noun)) ?? { ...parseClassNoun(noun), property: "P31" };
}

function selectEntityClass(input: SummaryInput, isDissolved: boolean): EntityClass | undefined {
  const { claims } = input;
  const statements = selectCurrentStatements(claims.P31).filter((statement) => !isRestricted(statement));
  let classes = parseClasses(input, getItemValues(statements), "P31");
  if (classes.length === 0) {
    // No best-rank class has a usable label: fall back to the normal-rank classes.
    const fallbacks = claims.P31?.filter((statement) => !hasEnded(statement) && !isRestricted(statement));
    classes = parseClasses(input, getItemValues(fallbacks), "P31");
  }
  const fictionalClasses = classes.filter(({ text }) => FICTIONAL_CLASS_PATTERN.test(text));
  const isFictional = fictionalClasses.length > 0;
  const [headPhrase = ""] = getHeadPhrases(input);
  // Without a class that says so, a fictional or unbuilt subject would be presented as real.
  if (!isFictional && UNREAL_MODIFIER_PATTERN.test(headPhrase)) return undefined;
  if (isFictional) classes = fictionalClasses;
  const [topClass] = classes.sort(
    (a, b) => getClassRank(a, isDissolved) - getClassRank(b, isDissolved) || a.text.length - b.text.length,
  );
  const describedClass = isFictional ? undefined : selectDescribedClass(input, classes);
  // A class with a negative rank says that the subject has ceased, which another class would not.
  const hasCeasedClass = topClass !== undefined && getClassRank(topClass, isDissolved) < 0;
  const bestClass = hasCeasedClass && describedClass?.item ? topClass : (describedClass ?? topClass);
  // The form of creative work (P7937, «роман») is more specific than the class («літературний твір»).
  const workForm = parseClasses(input, getCurrentItemValues(input, "P7937"), "P7937").find(
    isWrittenOrMusicalWork,
  );
  if (workForm && isWrittenOrMusicalWork(bestClass)) return workForm;
  // «колишній» applies to a discontinued recurring event, but not to an event with its own dates.
  const isDatedEvent = bestClass?.topic === "event" && (claims.P580 ?? claims.P585);
  if (!bestClass || bestClass.isPlural || isDatedEvent || FORMER_CLASS_PATTERN.test(bestClass.text)) {
    return bestClass;
  }
  const isFormer =
    isDissolved || hasCeasedClass || statements.every(hasEnded) || FORMER_MODIFIER_PATTERN.test(headPhrase);
  if (!isFormer) return bestClass;
  const prefix = bestClass.gender ? inflectAdjective("колишній", bestClass.gender) : "у минулому";
  return { ...bestClass, text: `${prefix} ${bestClass.text}` };
}

const GENDER_BY_ITEM: Partial<Record<ItemId, Gender>> = {
  Q6581097: "masculine",
  Q2449503: "masculine",
  Q6581072: "feminine",
  Q1052281: "feminine",
};

/** Before this year, a present-day country as the citizenship is an anachronism: a Roman emperor from "Syria". */
const MIN_CITIZENSHIP_YEAR = 800;

function removeAnachronisticCitizenship(input: SummaryInput): Claims {
  const { P27, ...otherClaims } = input.claims;
  const isAncient = otherClaims.P570?.some(
    ({ value }) => value.type === "date" && value.date.year < MIN_CITIZENSHIP_YEAR,
  );
  const hasCurrentCountry = getItemValues(P27).some((id) =>
    CURRENT_COUNTRY_NAMES.includes(getProperName(input, id) ?? ""),
  );
  return isAncient && hasCurrentCountry ? otherClaims : input.claims;
}

export function buildSummaryEntity(input: SummaryInput): SummaryEntity {
  const { claims } = input;
  const classIds = getItemValues(claims.P31);
  // A fictional or legendary character does not use the person pattern, even if it is also classed as human.
  const isFictional = classIds.some((id) => FICTIONAL_CLASS_PATTERN.test(getCommonNoun(input, id) ?? ""));
  if (classIds.includes(HUMAN) && !isFictional) {
    const genders = new Set(
      getItemValues(selectCurrentStatements(claims.P21)).map((id) => GENDER_BY_ITEM[id]),
    );
    return {
      ...input,
      claims: removeAnachronisticCitizenship(input),
      topic: "person",
      gender: genders.size === 1 ? [...genders][0] : undefined,
      isHistorical: claims.P570?.some(({ value }) => hasOccurred(value)) ?? false,
    };
  }
  if (claims.P225) return { ...input, topic: "taxon", isHistorical: false };
  const isDissolved = hasCeased(input);
  const entityClass = selectEntityClass(input, isDissolved);
  const isHistorical = isDissolved || DISSOLVED_CLASS_PATTERN.test(entityClass?.text ?? "");
  return {
    ...input,
    topic: entityClass?.topic ?? "other",
    gender: entityClass?.gender,
    entityClass,
    isHistorical,
  };
}
