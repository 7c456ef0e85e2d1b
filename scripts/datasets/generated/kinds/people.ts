import { createDateValue } from "../../../sandbox/dataset/claims";
import {
  buildQualifiedTitles,
  createEntity,
  createGroup,
  type Entity,
  type EntityGroup,
  type GeneratorContext,
} from "../graph/entity";
import { CLASSES, COUNTRIES } from "../graph/fixed-entities";
import { joinNames, type NamePair } from "../graph/names";

/** The Ukrainian and the English title qualifier of each occupation. */
const OCCUPATION_QUALIFIERS = {
  footballer: ["футболіст", "footballer"],
  director: ["режисер", "director"],
  writer: ["письменник", "writer"],
  politician: ["політик", "politician"],
  singer: ["співак", "singer"],
  actor: ["актор", "actor"],
  painter: ["художник", "painter"],
} as const;

export type Occupation = keyof typeof OCCUPATION_QUALIFIERS;

/** `nameCount` full names. Each surname is used about three times, so that near matches exist. */
export function generatePersonNames({ names, sampler }: GeneratorContext, nameCount: number): NamePair[] {
  const surnames = sampler.shuffleValues(names.surnames).slice(0, Math.ceil(nameCount / 3));
  const fullNames = Array.from({ length: nameCount }, () =>
    joinNames(sampler.pickSkewed(names.givenNames), sampler.pickValue(surnames)),
  );
  return [...new Map(fullNames.map((name) => [name.en, name])).values()];
}

export function createPerson(
  { sampler }: GeneratorContext,
  name: NamePair,
  occupation: Occupation,
  birthYear = sampler.drawInteger(1925, 2003),
): Entity {
  const { entity: country, demonym } = sampler.pickValue(Object.values(COUNTRIES));
  const [homeQualifier, englishQualifier] = OCCUPATION_QUALIFIERS[occupation];
  return createEntity({
    name,
    itemClass: CLASSES.human,
    descriptions: [
      `${demonym} ${englishQualifier}`,
      `${demonym} ${CLASSES[occupation].name.en}`,
      `${demonym} ${englishQualifier} (born ${birthYear})`,
    ],
    qualifiedTitles: buildQualifiedTitles(
      name,
      [homeQualifier, `${homeQualifier}, ${birthYear}`, `${birthYear}`],
      [englishQualifier, `${englishQualifier}, born ${birthYear}`],
    ),
    statements: { P106: [CLASSES[occupation]], P27: [country], P569: [createDateValue(`${birthYear}`)] },
    definingLinks: [country, CLASSES[occupation]],
  });
}

/** Up to `groupCount` empty groups, each with a person as its parent. */
export function createAuthorGroups(
  context: GeneratorContext,
  occupation: Occupation,
  groupCount: number,
): EntityGroup[] {
  return generatePersonNames(context, groupCount).map((name) => {
    const { articleProbability: _, ...fields } = createPerson(context, name, occupation);
    return createGroup(fields);
  });
}
