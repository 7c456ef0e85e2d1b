import { findInterlanguageTemplates } from "../wikitext/interlanguage";
import type { Wikitext } from "../wikitext/types";
import type { LinkRewrite, RewriteResult } from "./rewrite";

/** Each call checks that a page exists, and MediaWiki stops after 500 such checks. The rest is for other templates. */
const MAX_TEMPLATE_COUNT = 400;

/**
 * The titles whose new {{нп}} calls would take `page` past `MAX_TEMPLATE_COUNT`; earlier `changes` have priority.
 * Only `replacements` count, so a link that a template generates or that the rewrite skips costs nothing.
 */
export function findTitlesOverTemplateLimit(
  page: Wikitext,
  changes: readonly LinkRewrite[],
  replacements: RewriteResult["replacements"],
): Set<string> {
  const calls = findInterlanguageTemplates(page);
  const callStarts = new Set(calls.map(({ start }) => start));
  const linkCounts = new Map<string, number>();
  for (const { title, start } of replacements)
    if (!callStarts.has(start)) linkCounts.set(title, (linkCounts.get(title) ?? 0) + 1);

  const titles = new Set<string>();
  let callCount = calls.length;
  for (const { title, action } of changes) {
    const addedCount = action.kind === "template" ? (linkCounts.get(title) ?? 0) : 0;
    if (addedCount > 0 && callCount + addedCount > MAX_TEMPLATE_COUNT) titles.add(title);
    else callCount += addedCount;
  }
  return titles;
}
