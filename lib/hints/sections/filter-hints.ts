import type { SectionLayout } from "./insertion-point";
import type { Recommendation, SectionHint } from "./recommend";

export const MAX_HINTS = 10;
/** The number of confident hints shown by default, limited so that the link hints below remain visible. */
const INITIAL_HINT_COUNT = 3;
const MAX_EARLY_HINTS = 2;
const MIN_CONFIDENT_PROBABILITY = 0.2;
const MIN_CORE_PROBABILITY = 0.08;
const MIN_CONFIDENT_SHARE = 0.3;

/**
 * Removes the `hints` whose section is present under any synonym, at any level or within a longer heading, and
 * those whose topic another section covers.
 */
export function filterMissingSections(layout: SectionLayout, hints: readonly SectionHint[]): SectionHint[] {
  const { sections, glossary } = layout;
  const presentKeys = new Set(
    sections.flatMap(({ coveredKeys, text, isClosing }) =>
      isClosing ? coveredKeys : [...coveredKeys, ...glossary.findMentionedConcepts(text)],
    ),
  );
  const { subjectHeadings } = glossary.sectionConfig;
  let isNonPerson = false;
  if (subjectHeadings) {
    const getKey = (role: keyof typeof subjectHeadings) => glossary.getConcept(subjectHeadings[role]).key;
    // A biography is often split into sections that have no common parent heading.
    if (presentKeys.has(getKey("earlyLife"))) presentKeys.add(getKey("biography"));
    // A university shares categories with its professors, but has a history section and no biography.
    isNonPerson =
      sections.some(({ key }) => key === getKey("history")) && !presentKeys.has(getKey("biography"));
  }
  for (const key of layout.topicKeys) presentKeys.add(key);
  return hints.filter(
    ({ coveredKeys, orderStats }) =>
      !coveredKeys.some((key) => presentKeys.has(key)) && !(isNonPerson && orderStats.isBiographical),
  );
}

/** Returns the `hints` to show by default. Omits a subsection while its parent section is itself suggested. */
export function filterConfidentHints(hints: readonly SectionHint[]): SectionHint[] {
  const supportedHints = hints.filter(({ probability, support, sources, fit }) => {
    const isProbable = probability >= MIN_CONFIDENT_PROBABILITY;
    if (isProbable && sources.length > 0) return true;
    if (!support || support.count < 2 || fit === "unsupported") return false;
    if (fit === "core") return probability >= MIN_CORE_PROBABILITY;
    return isProbable && support.count / support.total >= MIN_CONFIDENT_SHARE;
  });
  return supportedHints.filter(
    ({ orderStats }) => !supportedHints.some(({ key }) => key === orderStats.parentKey),
  );
}

/**
 * Selects the hints for sections that are neither in `layout` nor synonyms of `dismissedHeadings`.
 * `initialHints` are shown by default: the early hints that are still confident, then the best ones.
 */
export function selectSectionHints(
  recommendation: Recommendation,
  layout: SectionLayout,
  dismissedHeadings: readonly string[] = [],
) {
  const dismissedKeys = new Set(dismissedHeadings.map((heading) => layout.glossary.getConcept(heading).key));
  const filterVisibleHints = (hints: SectionHint[]) =>
    filterMissingSections(layout, hints).filter(({ key }) => !dismissedKeys.has(key));
  const bodyHints = filterVisibleHints(recommendation.body).slice(0, MAX_HINTS);
  const confidentHints = filterConfidentHints(bodyHints);
  const earlyHints = filterConfidentHints(filterVisibleHints(recommendation.early)).slice(0, MAX_EARLY_HINTS);
  const retainedHints = earlyHints.flatMap(
    ({ key }) => confidentHints.find((hint) => hint.key === key) ?? [],
  );
  return {
    bodyHints,
    confidentHints,
    earlyHints,
    initialHints: [...new Set([...retainedHints, ...confidentHints.slice(0, INITIAL_HINT_COUNT)])],
    closingHints: filterVisibleHints(recommendation.closing),
  };
}
