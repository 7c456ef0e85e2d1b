/** UTF-16 offsets into the scanned text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Replacement extends Span {
  text: string;
}

export function compareByStart(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

export function findPatternSpans(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
  }));
}

/** Returns sorted, non-overlapping spans that cover the same offsets as `spans`. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const mergedSpans: Span[] = [];
  for (const { start, end } of spans.toSorted(compareByStart)) {
    const lastSpan = mergedSpans.at(-1);
    if (lastSpan && start < lastSpan.end) lastSpan.end = Math.max(lastSpan.end, end);
    else mergedSpans.push({ start, end });
  }
  return mergedSpans;
}

/** Binary search for the span that contains `offset`. `spans` must be sorted and must not overlap. */
export function findSpanAt<SpanType extends Span>(
  spans: readonly SpanType[],
  offset: number,
): SpanType | undefined {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const span = spans[middle] as SpanType;
    if (offset < span.start) high = middle;
    else if (offset >= span.end) low = middle + 1;
    else return span;
  }
  return undefined;
}

/** Of overlapping `replacements`, only the outer or earlier one is applied. */
export function applyReplacements(text: string, replacements: readonly Replacement[]): string {
  let result = "";
  let position = 0;
  for (const replacement of replacements.toSorted(compareByStart)) {
    if (replacement.start < position) continue;
    result += text.slice(position, replacement.start) + replacement.text;
    position = replacement.end;
  }
  return result + text.slice(position);
}
