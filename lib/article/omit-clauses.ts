import type { SentencePart } from "../wiki/locale/prose";

const CLAUSE_SEPARATOR = "; ";

/** Removes from a summary's detail sentence each clause that states one of `properties`. May return no parts. */
export function omitClauses(parts: SentencePart[], properties: string[]): SentencePart[] {
  const clauses: SentencePart[][] = [[]];
  for (const part of parts) {
    if (part.text === CLAUSE_SEPARATOR) clauses.push([]);
    else clauses.at(-1)?.push(part);
  }
  const [firstPart, ...remainingParts] = clauses
    .filter((clause) => !clause.some(({ property }) => property && properties.includes(property)))
    .flatMap((clause, index) => (index === 0 ? clause : [{ text: CLAUSE_SEPARATOR }, ...clause]));
  if (!firstPart) return [];
  const hasPeriod = (remainingParts.at(-1) ?? firstPart).text.endsWith(".");
  return [
    { ...firstPart, text: firstPart.text.charAt(0).toUpperCase() + firstPart.text.slice(1) },
    ...remainingParts,
    ...(hasPeriod ? [] : [{ text: "." }]),
  ];
}
