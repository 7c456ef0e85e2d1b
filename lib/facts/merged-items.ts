import type { Item, ItemId } from "../wiki/items";
import type { Claims, Statement } from "../wiki/statements";

/** Replaces each value that `items` shows to be merged with the surviving item, and drops the resulting duplicates. */
export function resolveMergedValues(claims: Claims, items: Map<ItemId, Item>): Claims {
  function resolveStatement(statement: Statement): Statement {
    const id = statement.value.type === "item" && items.get(statement.value.id)?.id;
    return id ? { ...statement, value: { type: "item", id } } : statement;
  }
  return Object.fromEntries(
    Object.entries(claims).map(([property, statements]) => {
      const statementsByKey = new Map<string, Statement>();
      for (const statement of statements.map(resolveStatement)) {
        const key = JSON.stringify([statement.value, statement.qualifiers]);
        if (!statementsByKey.has(key) || statement.isPreferred) statementsByKey.set(key, statement);
      }
      return [property, [...statementsByKey.values()]];
    }),
  );
}
