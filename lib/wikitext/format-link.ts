import { isValidTitle, normalizeTitle } from "../wiki/titles";
import { assertValidTitle, escapeText } from "./escape";

export interface LinkFormatOptions {
  /** The section to link to, as wikitext. */
  fragment?: string;
  /** `WikiConfig.linkTrail`. If set, a suffix of these letters goes after the brackets: `[[Луцьк]]а`. */
  linkTrail?: string;
  /** `title` is known to be an article, so a colon in it is not a namespace or language prefix. */
  isArticle?: boolean;
}

/** Whether `[[label]]` links to `title`. */
function canOmitPipe(title: string, label: string): boolean {
  return isValidTitle(label) && !/^:|''/.test(label) && (label === title || normalizeTitle(label) === title);
}

/**
 * Formats the shortest link to `title` that displays the wikitext `label`. A leading colon keeps a category,
 * file or language link visible. Throws if `title` is invalid.
 */
export function formatLinkMarkup(title: string, label: string, options: LinkFormatOptions = {}): string {
  const { fragment, linkTrail, isArticle } = options;
  assertValidTitle(title);
  const openingMarkup = !isArticle && /^\/|:/.test(title) ? "[[:" : "[[";
  if (fragment) return `${openingMarkup}${title}#${fragment}|${label}]]`;
  const suffix = label.slice(title.length);
  const trail = linkTrail && new RegExp(`^[${linkTrail}]+$`).test(suffix) ? suffix : "";
  const stem = label.slice(0, label.length - trail.length);
  return canOmitPipe(title, stem)
    ? `${openingMarkup}${stem}]]${trail}`
    : `${openingMarkup}${title}|${label}]]`;
}

/** Like `formatLinkMarkup`, but `text` is plain text. */
export function formatLink(title: string, text: string = title): string {
  return formatLinkMarkup(title, escapeText(text));
}
