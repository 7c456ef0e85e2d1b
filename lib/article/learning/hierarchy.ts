import type { ItemId } from "../../wiki/items";
import {
  type Claims,
  getItemValues,
  hasEnded,
  type Statement,
  selectCurrentStatements,
} from "../../wiki/statements";

/** Hierarchy property (division, parent taxon) → the property that classifies its values (class, rank). */
const CLASS_PROPERTIES: Record<string, string> = { P131: "P31", P171: "P105" };
export const HIERARCHY_PROPERTIES = Object.keys(CLASS_PROPERTIES);

export interface Ancestor {
  id: ItemId;
  /** Only the classes that no other ancestor at the same or a lower depth has. */
  classes: ItemId[];
  /** 0 if the entity's own statements name this ancestor. */
  depth: number;
}

/** Returns the current values of `statements`. A place may have several, such as a district and a canton. */
export function getParents(statements: Statement[] | undefined): ItemId[] {
  return getItemValues(selectCurrentStatements(statements).filter((statement) => !hasEnded(statement)));
}

/** Follows `property` from `statements`, nearest first, until a level has a value with unknown claims. */
export function findAncestors(
  statements: Statement[],
  property: string,
  claimsByAncestor: ReadonlyMap<ItemId, Claims>,
): Ancestor[] {
  const classProperty = CLASS_PROPERTIES[property];
  if (!classProperty) return [];
  const getClasses = (id: ItemId) =>
    getItemValues(selectCurrentStatements(claimsByAncestor.get(id)?.[classProperty]));
  const ancestors: Ancestor[] = [];
  const seenIds = new Set<ItemId>();
  let level = getParents(statements);
  while (level.length > 0 && level.every((id) => claimsByAncestor.has(id))) {
    const depth = (ancestors.at(-1)?.depth ?? -1) + 1;
    for (const id of level) seenIds.add(id);
    const seenClasses = [...seenIds].flatMap(getClasses);
    const isUnique = (classId: ItemId) => seenClasses.indexOf(classId) === seenClasses.lastIndexOf(classId);
    ancestors.push(...level.map((id) => ({ id, classes: getClasses(id).filter(isUnique), depth })));
    level = [
      ...new Set(level.flatMap((id) => getParentsBelowCountry(claimsByAncestor.get(id) ?? {}, property))),
    ].filter((id) => !seenIds.has(id));
  }
  return ancestors;
}

/** Like `getParents`, without countries: their records are the largest, and P17 already names them. */
export function getParentsBelowCountry(claims: Claims, property: string): ItemId[] {
  return getParents(claims[property]).filter((id) => !getItemValues(claims.P17).includes(id));
}
