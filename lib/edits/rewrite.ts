import { isValidTitle, normalizeTitle } from "../wiki/titles";
import { formatLinkMarkup } from "../wikitext/format-link";
import { findInterlanguageTemplates, type InterlanguageTemplate } from "../wikitext/interlanguage";
import { assertDepthWithinLimit, assertLengthWithinLimit } from "../wikitext/limits";
import { findLinesStartingWith } from "../wikitext/lines";
import { getLinkLabel } from "../wikitext/plain-text";
import { compareByStart, findSpanAt, type Replacement, type Span } from "../wikitext/spans";
import type { Link, Wikitext } from "../wikitext/types";
import { isWordContinued } from "../wikitext/word-boundary";
import { type ForeignSource, formatTemplateMarkup } from "./link-markup";
import { type ContextSkipReason, createSkipRuleChecker } from "./skip-rules";

export type LinkAction =
  | { kind: "template"; source: ForeignSource }
  /** With `shouldFixLabel`, a link whose label is its title displays `target` instead of its misspelt title. */
  | { kind: "retarget"; target: string; isRedirect?: boolean; shouldFixLabel?: boolean };

export interface LinkRewrite {
  /** The red title, normalised. */
  title: string;
  action: LinkAction;
  /** Also rewrite existing {{нп}} calls for `title`. Set only if the user chose such a call or its target. */
  shouldRewriteTemplates?: boolean;
}

export type SkipReason =
  | ContextSkipReason
  | "section-link"
  | "inside-word"
  | "has-foreign-link"
  | "has-template"
  | "conflicting-targets"
  | "not-editable";

export interface RewriteResult {
  replacements: (Replacement & { title: string })[];
  skipped: (Span & { title: string; skipReason: SkipReason })[];
}

const LOOKAHEAD_LENGTH = 120;
/** A manual equivalent of the template after a link: `[[A]] ([[:en:A|англ.]])`. */
const FOREIGN_LINK =
  /^(?:[ (»'[]|&nbsp;|&#91;|<su[pb]>|<small>|\(\p{Ll}{2,6}\.|\{\{lang[-|][a-z]{2,3}\|){0,8}\[\[:(?:[a-z]{2,3}|d|w):/iu;

/**
 * False if the label is empty, multiline or contains a note, or if it has markup that is literal only in a
 * link target.
 */
function canReuseLabel(link: Link): boolean {
  const { target, label } = link;
  if (target.includes("<!--")) return false;
  if (label === undefined) return !/''|%[\da-f]{2}/i.test(target);
  // A third closing bracket, an external link and a double pipe are parsed differently depending on the
  // context.
  return label.trim() !== "" && !/\n|<!--|<(?:ref|gallery|poem)\b|\]$|\[(?:\w+:|\/\/)|^\||\|\|/i.test(label);
}

/** Replaces the text of `label` with `title`, and keeps its surrounding spaces and its lower-case initial. */
function replaceLabelText(label: string, title: string): string {
  const text = label.trim();
  // The initial of an abbreviation stays in upper case: «нато» → «НАТО».
  const isLowerCase = /^\p{Ll}/u.test(text) && !/^.\p{Lu}/u.test(title);
  return label.replace(text, () =>
    title.replace(/^./u, (initial) => (isLowerCase ? initial.toLowerCase() : initial)),
  );
}

function retargetLink(link: Link, action: LinkAction & { kind: "retarget" }): Replacement {
  const { start, end, label, trail } = link;
  const fragment = link.fragment && link.target.slice(link.target.indexOf("#") + 1);
  const isLabelTitle = label === undefined || (isValidTitle(label) && normalizeTitle(label) === link.title);
  const isLabelFixed = action.shouldFixLabel && isLabelTitle && !fragment && !/^\p{L}/u.test(trail);
  const newLabel = isLabelFixed ? replaceLabelText(getLinkLabel(link), action.target) : getLinkLabel(link);
  return { start, end, text: formatLinkMarkup(action.target, newLabel, { fragment, isArticle: true }) };
}

function convertLinkToTemplate(page: Wikitext, link: Link, source: ForeignSource): Replacement | SkipReason {
  // Quotation marks are part of the trail too, but belong outside the template.
  const trailLetters = link.trail.replace(/\P{L}.*/u, "");
  const { start } = link;
  const end = link.end + trailLetters.length;
  const after = page.text.slice(end, end + LOOKAHEAD_LENGTH);
  const before = page.text.charAt(start - 1);
  if (link.fragment) return "section-link";
  if (isWordContinued(page.text, end, page.wikiConfig)) return "inside-word";
  if (FOREIGN_LINK.test(after)) return "has-foreign-link";
  // A third brace would make the call a template argument, and a title that starts with a list mark a list.
  if (before === "{" || /^[*;/]/.test(link.title)) return "markup";

  const rawTarget = link.target.trim();
  const title = isValidTitle(rawTarget) && !rawTarget.startsWith(":") ? rawTarget : link.title;
  if (!isValidTitle(title)) return "markup";
  // The template trims its arguments, so a space between the label and adjacent text moves outside the call.
  const label = getLinkLabel(link) + trailLetters;
  const leadingSpace = /^[ \t]/.test(label) && /\S/.test(before) ? " " : "";
  const trailingSpace = /[ \t]$/.test(label) && /^\S/.test(after) ? " " : "";
  const text = label.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, "");
  return {
    start,
    end,
    text: leadingSpace + formatTemplateMarkup({ title, text }, source, page.wikiConfig) + trailingSpace,
  };
}

function rewriteTemplate(
  page: Wikitext,
  call: InterlanguageTemplate,
  action: LinkAction,
): Replacement | SkipReason {
  const { start, end, title } = call;
  const text = call.text || title;
  if (!isValidTitle(title) || /<!--|\[\[|\n/.test(page.text.slice(start, end))) return "markup";
  // The call targets a section, whereas a match identifies a whole article.
  if (call.foreignTitle.includes("#")) return "has-template";
  if (action.kind === "retarget")
    return { start, end, text: formatLinkMarkup(action.target, text, { isArticle: true }) };
  const { source } = action;
  if (source.language === call.language && source.title === normalizeTitle(call.foreignTitle))
    return "has-template";
  return { start, end, text: formatTemplateMarkup({ title, text }, source, page.wikiConfig) };
}

/**
 * Finds titles for which `calls` have different foreign targets. A title has one match, which cannot fit
 * both.
 */
function findAmbiguousTitles(calls: InterlanguageTemplate[]): Set<string> {
  const targetsByTitle = new Map<string, string>();
  const ambiguousTitles = new Set<string>();
  for (const call of calls) {
    const title = normalizeTitle(call.title);
    const target = `${call.language}:${call.foreignTitle.split("#").map(normalizeTitle)}`;
    if ((targetsByTitle.get(title) ?? target) !== target) ambiguousTitles.add(title);
    targetsByTitle.set(title, target);
  }
  return ambiguousTitles;
}

/** In a table's header, `!!` starts the next cell even inside a link: «Haikyu!!». */
function isHeaderCellSplit(headerLines: readonly Span[], { start, text }: Replacement): boolean {
  return text.includes("!!") && findSpanAt(headerLines, start) !== undefined;
}

/**
 * Returns the minimal replacements for `changes`, and the skipped links. Throws `too-large` if `page`
 * exceeds a limit.
 */
export function rewriteLinks(
  page: Wikitext,
  changes: readonly LinkRewrite[],
  canReplace: (range: Span) => boolean = () => true,
): RewriteResult {
  assertLengthWithinLimit(page.text);
  assertDepthWithinLimit(page);
  const headerLines = findLinesStartingWith(page.text, /[ \t]*!/);
  const changesByTitle = new Map(changes.map((change) => [change.title, change]));
  const findSkipReason = createSkipRuleChecker(page);
  const rewriteResult: RewriteResult = { replacements: [], skipped: [] };
  const calls = findInterlanguageTemplates(page);
  const ambiguousTitles = findAmbiguousTitles(calls);
  function recordResult(title: string, { start, end }: Span, proposedResult: Replacement | SkipReason) {
    let result = ambiguousTitles.has(title) ? "conflicting-targets" : proposedResult;
    if (typeof result !== "string" && isHeaderCellSplit(headerLines, result)) result = "markup";
    if (typeof result !== "string" && !canReplace(result)) result = "not-editable";
    if (typeof result === "string") rewriteResult.skipped.push({ title, start, end, skipReason: result });
    else rewriteResult.replacements.push({ ...result, title });
  }

  for (const link of page.links) {
    const action = link.kind === "article" && changesByTitle.get(link.title)?.action;
    if (!action) continue;
    const skipReason = findSkipReason(link) ?? (canReuseLabel(link) ? undefined : "markup");
    const result =
      skipReason ??
      (action.kind === "retarget"
        ? retargetLink(link, action)
        : convertLinkToTemplate(page, link, action.source));
    recordResult(link.title, link, result);
  }
  for (const call of calls) {
    const change = changesByTitle.get(normalizeTitle(call.title));
    if (!change) continue;
    const skipReason = change.shouldRewriteTemplates ? findSkipReason(call) : "has-template";
    recordResult(change.title, call, skipReason ?? rewriteTemplate(page, call, change.action));
  }
  rewriteResult.replacements.sort(compareByStart);
  rewriteResult.skipped.sort(compareByStart);
  return rewriteResult;
}
