import type { SectionHint } from "./recommend";

const MIN_PROBABILITY = 0.4;
const MIN_ARTICLE_COUNT = 4;

/**
 * Returns the `hints`, scored on the first batch alone, that the whole sample seldom withdraws. A subsection is
 * excluded, because the whole sample may suggest its parent instead.
 */
export function filterEarlyHints(hints: readonly SectionHint[]): SectionHint[] {
  return hints.filter(
    ({ probability, support, orderStats }) =>
      probability >= MIN_PROBABILITY && (support?.count ?? 0) >= MIN_ARTICLE_COUNT && !orderStats.parentKey,
  );
}
