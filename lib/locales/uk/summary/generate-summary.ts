import {
  joinSummaryParts,
  type SummaryInput,
  type SummaryPart,
  type SummarySentence,
} from "../../../wiki/locale/summaries";
import { splitQualifier } from "../../../wiki/titles";
import { normalizeTypography } from "../../../wikis/text-folding";
import { inflectAdjective } from "../declension";
import { VAGUE_CLASS_PATTERN } from "./class-nouns";
import { hasDescription } from "./descriptions/description";
import { capitalizeWord, selectPreposition } from "./grammar";
import { PATTERNS } from "./patterns";
import { isInternationalBody, PREPOSITION_PLACEHOLDER } from "./slots/location-slots";
import { SLOT_FORMATTERS } from "./slots/slot-formatters";
import { formatLabelledList } from "./slots/value-lists";
import { buildSummaryEntity, type SummaryEntity, selectUnrestrictedStatements } from "./summary-entity";

const MAX_DETAIL_CLAUSES = 2;
const PATTERN_TOKEN = /\{.*?\}|[[\]|]|[^{[\]|]+/g;

/** `slot` is either an adjective in the masculine or "masculine form/feminine form". */
function fillAgreementSlot(slot: string, { gender }: SummaryEntity): SummaryPart[] | undefined {
  if (!gender) return undefined;
  const [masculine = "", feminine] = slot.split("/");
  if (!feminine) return [{ text: inflectAdjective(masculine, gender) }];
  return [{ text: gender === "feminine" ? feminine : masculine }];
}

function fillSlot(slot: string, entity: SummaryEntity, name: string): SummaryPart[] | undefined {
  const [property = "", typeOrLabel, valueType] = slot.split(":");
  if (!typeOrLabel) return fillAgreementSlot(slot, entity);
  const statements = selectUnrestrictedStatements(entity, property);
  const formatSlot = SLOT_FORMATTERS[typeOrLabel];
  const slotText = formatSlot
    ? formatSlot(statements, entity, name)
    : formatLabelledList(statements, entity, typeOrLabel, valueType === "commonNoun");
  const parts = typeof slotText === "string" ? [{ text: slotText }] : slotText;
  return parts && joinSummaryParts(parts) ? parts.map((part) => ({ property, ...part })) : undefined;
}

/** Consumes `tokens` up to the end of the current alternative. Returns `undefined` if a required slot is empty. */
function fillSequence(tokens: string[], entity: SummaryEntity, name: string): SummaryPart[] | undefined {
  const parts: SummaryPart[] = [];
  let isComplete = true;
  while (tokens[0] && !/^[|\]]$/.test(tokens[0])) {
    const token = tokens.shift() ?? "";
    if (token === "[") {
      let firstComplete: SummaryPart[] | undefined;
      do {
        const alternative = fillSequence(tokens, entity, name);
        firstComplete ??= alternative;
      } while (tokens.shift() === "|");
      parts.push(...(firstComplete ?? []));
    } else {
      const tokenParts = token.startsWith("{")
        ? fillSlot(token.slice(1, -1), entity, name)
        : [{ text: token }];
      if (tokenParts) parts.push(...tokenParts);
      else isComplete = false;
    }
  }
  return isComplete ? parts : undefined;
}

/** Resolves the preposition placeholders in `parts` and appends a full stop. */
function buildSentence(parts: SummaryPart[]): SummarySentence {
  const resolvedParts = parts.map((part, index) => {
    if (!part.text.includes(PREPOSITION_PLACEHOLDER)) return part;
    const preposition = selectPreposition(
      joinSummaryParts(parts.slice(0, index)),
      joinSummaryParts(parts.slice(index + 1)),
    );
    return { ...part, text: part.text.replace(PREPOSITION_PLACEHOLDER, preposition) };
  });
  // A final abbreviation such as «до н. е.» already ends in a full stop.
  return joinSummaryParts(parts).endsWith(".") ? resolvedParts : [...resolvedParts, { text: "." }];
}

const hasProperNameInClass = ({ entityClass }: SummaryEntity) => / \p{Lu}/u.test(entityClass?.text ?? "");

/** Selects the first `clauses` that repeat no property of `lead` or of an earlier clause. */
function selectDetailClauses(clauses: SummaryPart[][], lead: SummaryPart[], entity: SummaryEntity) {
  const usedProperties = new Set(lead.map(({ property }) => property));
  // A genus that was derived from the taxon name (P225) equals the parent taxon (P171).
  if (lead.at(-1)?.property === "P225") usedProperties.add("P171");
  // A class label with a proper name, such as «коледж Оксфорда», makes the country and the seat redundant.
  if (hasProperNameInClass(entity)) usedProperties.add("P17").add("P159");
  // The lead of a capital (P1376) or of an office holder (P39) makes these details redundant.
  if (usedProperties.has("P1376")) usedProperties.add("P17");
  if (isInternationalBody(entity)) usedProperties.add("P17");
  if (usedProperties.has("P39")) usedProperties.add("P27").add("P106");
  const selectedClauses: SummaryPart[][] = [];
  for (const clause of clauses) {
    if (clause.length === 0 || clause.some(({ property }) => property && usedProperties.has(property)))
      continue;
    for (const { property } of clause) usedProperties.add(property);
    selectedClauses.push(clause);
  }
  return selectedClauses.slice(0, MAX_DETAIL_CLAUSES);
}

/** Whether `lead` has nothing but the class or the taxon rank, and the Latin name. */
function isClassOnly(lead: SummaryPart[]): boolean {
  return lead.every(
    ({ property = "P31", style }) =>
      /^(P31|P7937|P105)$/.test(property) || (style === "latin" && lead.at(-1)?.style !== style),
  );
}

/** Whether `name` contains the class noun, as «Північне море» does. */
function hasClassInName(name: string, { entityClass }: SummaryEntity): boolean {
  return Boolean(entityClass && ` ${name.toLowerCase()} `.includes(` ${entityClass.text.toLowerCase()} `));
}

/** Whether `lead` fits too many subjects to stand in for a description. */
function isVagueLead(lead: SummaryPart[], name: string, { topic, entityClass }: SummaryEntity): boolean {
  // A Latin genus or parent does not say what kind of organism the taxon is.
  if (topic === "taxon")
    return !lead.some(({ property = "", style }) => /^P(171|225)$/.test(property) && style !== "latin");
  const classText = entityClass?.text ?? "";
  if (/(вулиця|площа)$/.test(classText)) return !lead.some(({ property }) => property === "P131");
  // The class only repeats the name: «Варшавське гетто — гетто в період Другої світової війни».
  if (topic === "other" && isClassOnly(lead))
    return name
      .toLowerCase()
      .split(" ")
      .includes(classText.split(" ")[0] ?? "");
  return VAGUE_CLASS_PATTERN.test(classText);
}

export function generateSummary(title: string, input: SummaryInput): SummarySentence[] {
  const entity = buildSummaryEntity(input);
  const name = capitalizeWord(splitQualifier(normalizeTypography(title)).name);
  const { leads, fallbackLeads = [], details, isNameQuoted } = PATTERNS[entity.topic];
  const fillPattern = (pattern: string) => fillSequence(pattern.match(PATTERN_TOKEN) ?? [], entity, name);
  const lead = [...leads, ...(hasDescription(entity) ? [] : fallbackLeads)].map(fillPattern).find(Boolean);
  if (!name || !lead || (hasDescription(entity) && isVagueLead(lead, name, entity))) return [];

  const displayName = isNameQuoted && /^[^«»a-z]+$/i.test(name) ? `«${name}»` : name;
  const leadSentence = buildSentence([{ text: displayName, style: "name" }, ...lead]);
  const clauses = details.map((pattern) => fillPattern(pattern) ?? []);
  const [firstPart, ...remainingParts] = selectDetailClauses(clauses, lead, entity).flatMap(
    (clause, index) => (index === 0 ? clause : [{ text: "; " }, ...clause]),
  );
  if (entity.topic !== "person" && isClassOnly(lead) && !hasProperNameInClass(entity)) {
    // The details of a work or an event, such as a film's director, make up for a lead that has only the class.
    const hasUsefulDetails = firstPart && (isNameQuoted || entity.topic === "event");
    if (hasClassInName(name, entity) || (hasDescription(entity) && !hasUsefulDetails)) return [];
  }
  if (!firstPart) return [leadSentence];
  return [
    leadSentence,
    buildSentence([{ ...firstPart, text: capitalizeWord(firstPart.text) }, ...remainingParts]),
  ];
}
