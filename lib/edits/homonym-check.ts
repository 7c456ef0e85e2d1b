import type { EntityType, EntityTypeClassifier } from "../wiki/locale/entity-types";
import type { Occurrence } from "./occurrences";

export type HomonymWarning =
  /** `word`, next to the link, denotes a type other than that of the match. */
  | { kind: "other-type"; word: string }
  /** The page uses the title for several entities, and nothing shows that this occurrence is the match. */
  | { kind: "ambiguous-title" };

/** Types whose names often follow a noun as its author, owner or member. */
const AGENT_TYPES: EntityType[] = ["person", "band"];

/**
 * Find the `occurrences` of one title that may denote an entity other than the match. The expected type is that
 * of `hovered`, which the user chose and which never gets a warning, or else one of `matchTypes`.
 */
export function checkHomonyms(
  occurrences: readonly Occurrence[],
  matchTypes: readonly EntityType[],
  hovered: Occurrence | undefined,
  { findTypeNoun }: EntityTypeClassifier,
): Map<Occurrence, HomonymWarning> {
  const isAgent = matchTypes.some((type) => AGENT_TYPES.includes(type));
  const nouns = occurrences.map(({ title, label, sentence }) => {
    const noun = findTypeNoun(title, label, sentence);
    return isAgent && noun?.mayBePossessive && !matchTypes.includes(noun.type) ? undefined : noun;
  });
  const hoveredType = hovered && nouns[occurrences.indexOf(hovered)]?.type;
  const matchType = matchTypes.find((type) => nouns.some((noun) => noun?.type === type)) ?? matchTypes[0];
  const expectedType = hoveredType ?? matchType;
  const types = new Set([expectedType, ...nouns.map((noun) => noun?.type)].filter(Boolean));
  const warnings = new Map<Occurrence, HomonymWarning>();
  if (types.size < 2) return warnings;
  for (const [index, occurrence] of occurrences.entries()) {
    const noun = nouns[index];
    if (occurrence === hovered || (noun && noun.type === expectedType)) continue;
    warnings.set(
      occurrence,
      noun && expectedType ? { kind: "other-type", word: noun.word } : { kind: "ambiguous-title" },
    );
  }
  return warnings;
}
