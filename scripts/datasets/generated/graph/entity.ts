import type { createDateValue } from "../../../sandbox/dataset/claims";
import type { NamePair, NameSource } from "./names";
import type { Sampler } from "./sampler";

export type WikiLanguage = "uk" | "en";
export type StatementValue = Entity | string | ReturnType<typeof createDateValue>;

/** A node of the generated graph. Whether it has an item, articles and terms is sampled later. */
export interface Entity {
  name: NamePair;
  /** The id of a real item. Such an entity always has its item and both articles. */
  fixedId?: string;
  /** The P31 value. */
  itemClass?: Entity;
  /** Equal for homonyms, and for entities that are named after each other. */
  homonymKey: string;
  /** A second English name: a redirect, and either the label or an alias. */
  alternativeName?: string;
  /** English descriptions, of which at most one is used. */
  descriptions: string[];
  /** Titles for an ambiguous `name`, least specific first. */
  qualifiedTitles: Record<WikiLanguage, string[]>;
  /** The unqualified home title denotes another member of the same group. */
  requiresQualifier?: boolean;
  statements: Record<string, StatementValue[]>;
  /** Targets that nearly every article on this entity links to: its club, director, genus or district. */
  definingLinks: Entity[];
  /** Targets of which each edition links to a sample. Cases are drawn from these links. */
  optionalLinks: Entity[];
  articleProbability: Record<WikiLanguage, number>;
}

/** `members` link to `parent`: a club and its players, a director and the films. */
export interface EntityGroup {
  parent: Entity;
  members: Entity[];
}

export interface GeneratorContext {
  names: NameSource;
  sampler: Sampler;
  /** The requested number of cases. The graph's size is proportional to it. */
  caseCount: number;
}

export type EntityFields = Pick<Entity, "name"> & Partial<Entity>;

export function createEntity(fields: EntityFields): Entity {
  return {
    homonymKey: fields.name.en,
    descriptions: [],
    qualifiedTitles: { uk: [], en: [] },
    statements: {},
    definingLinks: [],
    optionalLinks: [],
    articleProbability: { uk: 0.15, en: 0.85 },
    ...fields,
  };
}

export function createGroup(fields: EntityFields): EntityGroup {
  return { parent: createEntity({ articleProbability: { uk: 0.9, en: 0.95 }, ...fields }), members: [] };
}

/** Adds `member` to `group`, with a defining link to the parent and a `property` statement. */
export function addMember(group: EntityGroup, member: Entity, property: string): Entity {
  group.members.push(member);
  member.definingLinks.push(group.parent);
  member.statements[property] = [...(member.statements[property] ?? []), group.parent];
  return member;
}

/** Adds optional links in both directions, and gives `derived` the homonym key of `original`. */
export function linkConfusablePair(original: Entity, derived: Entity): void {
  derived.homonymKey = original.homonymKey;
  original.optionalLinks.push(derived);
  derived.optionalLinks.push(original);
}

export function buildQualifiedTitles(
  name: NamePair,
  homeQualifiers: string[],
  englishQualifiers: string[],
): Entity["qualifiedTitles"] {
  return {
    uk: homeQualifiers.map((qualifier) => `${name.uk} (${qualifier})`),
    en: englishQualifiers.map((qualifier) => `${name.en} (${qualifier})`),
  };
}

/** `roots` and every entity that they refer to, transitively. */
export function collectEntities(roots: Entity[]): Entity[] {
  const entities = new Set(roots);
  for (const { itemClass, statements, definingLinks, optionalLinks } of entities)
    for (const value of [itemClass, ...Object.values(statements).flat(), ...definingLinks, ...optionalLinks])
      if (isEntity(value)) entities.add(value);
  return [...entities];
}

export function isEntity(value: StatementValue | undefined): value is Entity {
  return typeof value === "object" && "name" in value;
}
