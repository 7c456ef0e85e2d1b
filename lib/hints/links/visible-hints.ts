import { ALL_PAGES_SCOPE, type Rejection } from "../../settings/preferences";
import { splitQualifier } from "../../wiki/titles";
import type { Span } from "../../wikitext/spans";
import type { LinkHint } from "./link-hints";

/** Returns the title that a rejection of the hint for one page stores. */
export function getRejectionTarget({ disambiguationTitle, senses: [target] }: LinkHint): string {
  return disambiguationTitle ?? target.title;
}

/** Returns what a rejection for all pages stores: the title without its qualifier, which covers every inflected form. */
export function getHintWord({ senses: [target] }: LinkHint): string {
  return splitQualifier(target.title).name;
}

export function getHintKey(hint: LinkHint): string {
  return hint.disambiguationTitle ? `${hint.disambiguationTitle}|${hint.label}` : getRejectionTarget(hint);
}

/** Creates a test for the hints that `rejections` hide. A rejected word does not hide a link that needs a fix. */
export function createRejectionTest(rejections: Rejection[]): (hint: LinkHint) => boolean {
  const [words, titles] = [new Set<string>(), new Set<string>()];
  for (const { scope, target } of rejections) (scope === ALL_PAGES_SCOPE ? words : titles).add(target);
  return (hint) =>
    titles.has(getRejectionTarget(hint)) || (!hint.disambiguationTitle && words.has(getHintWord(hint)));
}

export interface HintFilter {
  editableRange: Span;
  /** The link rejections for this page and for all pages. */
  rejections: Rejection[];
  includeCountries: boolean;
}

/** Keeps one hint per key. A hint outside `editableRange` is dropped, not moved to a later mention. */
export function filterVisibleHints(
  hints: LinkHint[],
  { editableRange, rejections, includeCountries }: HintFilter,
): LinkHint[] {
  const isRejected = createRejectionTest(rejections);
  const visibleHints = hints.filter(
    (hint) =>
      hint.start >= editableRange.start &&
      hint.end <= editableRange.end &&
      !isRejected(hint) &&
      (includeCountries || !hint.isCountryLink),
  );
  return [...new Map(visibleHints.map((hint) => [getHintKey(hint), hint])).values()];
}

/** `confidentHints` are shown by default, and `uncertainHints` on request. */
export function splitByConfidence(hints: LinkHint[]) {
  return {
    confidentHints: hints.filter(({ confidence }) => confidence !== "low"),
    uncertainHints: hints.filter(({ confidence }) => confidence === "low"),
  };
}
