import type { TextRange } from "./editor";
import type { DataElement, DataItem } from "./page-globals";

const QUOTE_PAIRS = ["«»", "„“"];
const QUOTE_MARKS = QUOTE_PAIRS.join("");

/**
 * Whether `data[offset]` is a quotation mark that has a link's annotation, but is not part of its label. The parser
 * extends a link over an adjacent mark (link prefix and trail), so `«[[A]]»` and `[[A|«A»]]` have the same data.
 */
export function isQuoteAroundLink(
  data: readonly DataItem[],
  offset: number,
  getAnnotation: (hash: string) => DataElement,
): boolean {
  const item = data[offset];
  if (!Array.isArray(item) || !QUOTE_MARKS.includes(item[0])) return false;
  const [mark, hashes] = item;
  const linkHash = hashes.find((hash) => getAnnotation(hash).type === "link/mwInternal");
  if (linkHash === undefined) return false;

  function getLabelCharacter(index: number): string | undefined {
    const labelItem = data[index];
    if (Array.isArray(labelItem)) return labelItem[1].includes(linkHash as string) ? labelItem[0] : undefined;
    return typeof labelItem === "object" && labelItem.annotations?.includes(linkHash as string)
      ? " "
      : undefined;
  }
  const pair = QUOTE_PAIRS.find((marks) => marks.includes(mark)) as string;
  // The direction from the mark to the rest of the label.
  const step = pair.startsWith(mark) ? 1 : -1;
  if (getLabelCharacter(offset - step) !== undefined) return false;
  const characters: string[] = [];
  for (let index = offset + step; getLabelCharacter(index); index += step)
    characters.push(getLabelCharacter(index) as string);

  const title = String(getAnnotation(linkHash).attributes?.normalizedTitle);
  const isInTitle = title.includes(mark);
  // In `hotel «Ritz»`, the mark is paired inside the label.
  const isPairedInside = characters.slice(0, -1).includes(pair.replace(mark, ""));
  return characters.length > 0 && !isInTitle && !isPairedInside;
}

/** Returns the offsets of the quotation marks that share the annotation of the link whose label is at `range`. */
export function findLinkQuotes(
  data: readonly DataItem[],
  { start, end }: TextRange,
  getAnnotation: (hash: string) => DataElement,
): number[] {
  // A mark that points away from `range` belongs to an adjacent link.
  const isLinkQuote = (offset: number, pairIndex: number) =>
    isQuoteAroundLink(data, offset, getAnnotation) &&
    QUOTE_PAIRS.some((pair) => pair[pairIndex] === (data[offset] as [string, string[]])[0]);
  return [start - 1, end].filter(isLinkQuote);
}
