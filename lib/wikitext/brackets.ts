import type { Span } from "./spans";

export interface Separator {
  pipeOffset: number;
  /** Offset of the first `=` that follows it at the same depth. */
  equalsOffset?: number;
}

export interface BracketPair extends Span {
  kind: "link" | "template" | "argument";
  separators: Separator[];
  /** Other brackets open before the first pipe, so the name is not known without expanding them. */
  hasComputedName: boolean;
  /** Another `[[` opens inside. */
  hasInnerLink: boolean;
}

interface OpeningRun {
  bracket: string;
  start: number;
  count: number;
  separators: Separator[];
  hasComputedName: boolean;
}

/**
 * Pairs `[[ ]]`, `{{ }}` and `{{{ }}}` as MediaWiki's preprocessor does: only the innermost opening run can
 * close, and unclosed brackets are text. Inner pairs precede outer pairs in the result.
 */
export function pairBrackets(maskedText: string): BracketPair[] {
  const pairs: BracketPair[] = [];
  const stack: OpeningRun[] = [];
  const tokenPattern = /\[\[+|\{\{+|\]\]+|\}\}+|[|=]/g;
  let lastLinkStart = -1;

  /** Closes `innermost` at `offset`, and returns the number of closing brackets consumed. */
  function closePair(innermost: OpeningRun, offset: number, availableCount: number): number {
    const isLink = innermost.bracket === "[";
    const width = Math.min(innermost.count, availableCount, isLink ? 2 : 3);
    innermost.count -= width;
    const start = innermost.start + innermost.count;
    const { separators, hasComputedName } = innermost;
    // MediaWiki splits the text at each `[[` from the left, so in `[[[a]]` the title would start with a bracket.
    if (!isLink || innermost.count % 2 === 0) {
      const kind = isLink ? "link" : width === 3 ? "argument" : "template";
      pairs.push({
        kind,
        start,
        end: offset + width,
        separators,
        hasComputedName,
        hasInnerLink: lastLinkStart > start,
      });
    }
    if (innermost.count < 2) stack.pop();
    innermost.separators = [];
    innermost.hasComputedName = true;
    return width;
  }

  for (let token = tokenPattern.exec(maskedText); token; token = tokenPattern.exec(maskedText)) {
    const { 0: run, index } = token;
    const bracket = run.charAt(0);
    let innermost = stack.at(-1);
    if (bracket === "[" || bracket === "{") {
      if (innermost?.separators.length === 0) innermost.hasComputedName = true;
      if (bracket === "[") lastLinkStart = index + run.length - 2;
      stack.push({ bracket, start: index, count: run.length, separators: [], hasComputedName: false });
    } else if (bracket === "|") {
      innermost?.separators.push({ pipeOffset: index });
    } else if (bracket === "=") {
      const separator = innermost?.separators.at(-1);
      if (separator) separator.equalsOffset ??= index;
    } else {
      const openingBracket = bracket === "]" ? "[" : "{";
      for (
        let consumedCount = 0;
        innermost?.bracket === openingBracket && run.length - consumedCount >= 2;
        innermost = stack.at(-1)
      )
        consumedCount += closePair(innermost, index + consumedCount, run.length - consumedCount);
    }
  }
  return pairs;
}
