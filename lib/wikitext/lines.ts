import { findPatternSpans, type Span } from "./spans";

/** The lines of `text` that start with a match of the regular expression `prefix`, for lookup by `findSpanAt`. */
export function findLinesStartingWith(text: string, prefix: RegExp): Span[] {
  return findPatternSpans(text, new RegExp(`(?<![^\\n])(?:${prefix.source})[^\\n]*`, "g"));
}
