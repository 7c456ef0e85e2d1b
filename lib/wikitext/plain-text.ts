import { decodeEntities } from "./entities";
import { escapeText } from "./escape";
import { findInterlanguageTemplates } from "./interlanguage";
import { scanWikitext } from "./scan";
import { applyReplacements, type Replacement, type Span } from "./spans";
import { stripComments } from "./tags";
import type { Heading, Link, RegionKind, Wikitext } from "./types";

const HIDDEN_REGION_KINDS: RegionKind[] = ["comment", "ref", "gallery", "diagram", "markup"];
/** Limits the recursion into nested {{нп}} labels, which keeps the running time linear. */
const MAX_LABEL_DEPTH = 2;
/**
 * A sentinel that prevents a label such as `*` from being parsed as a list marker after its brackets are
 * removed.
 */
const LABEL_START = "\ufdd0";

/** Returns the wikitext that `link` displays, without its trail. */
export function getLinkLabel(link: Link): string {
  return link.label ?? stripComments(link.target).replace(/^\s*:/, "");
}

/** Returns the plain text that `link` displays, including its trail. */
export function getAnchorText(page: Wikitext, link: Link): string {
  return toPlainText(getLinkLabel(link) + link.trail.replace(/\P{L}.*/u, ""), page).trim();
}

export function getHeadingText(page: Wikitext, heading: Heading): string {
  return toPlainText(heading.title, page).trim();
}

function toPlainText(wikitext: string, page: Wikitext): string {
  return /[[{<&]|''/.test(wikitext) ? extractPlainText(scanWikitext(wikitext, page.wikiConfig)) : wikitext;
}

function stripStructure(page: Wikitext, depth: number): string {
  const { text, regions } = page;
  const replacements: Replacement[] = [];
  const replaceSpan = ({ start, end }: Span, text = "") => replacements.push({ start, end, text });
  for (const link of page.links) {
    if (link.kind === "file" || link.kind === "category" || link.kind === "language") replaceSpan(link);
    else if (link.label === undefined) replaceSpan(link, LABEL_START + getLinkLabel(link));
    else {
      const labelStart = link.end - 2 - link.label.length;
      replaceSpan({ start: link.start, end: labelStart }, LABEL_START);
      // Escape pipes in the label, which would otherwise be parsed as cell separators in a table.
      for (const { index } of link.label.matchAll(/\|/g))
        replaceSpan({ start: labelStart + index, end: labelStart + index + 1 }, "&#124;");
      replaceSpan({ start: link.end - 2, end: link.end });
    }
  }
  const labelsByOffset = new Map(
    findInterlanguageTemplates(page).map((call) => [call.start, call.text || call.title]),
  );
  for (const span of regions.template) {
    const label = depth < MAX_LABEL_DEPTH ? labelsByOffset.get(span.start) : undefined;
    replaceSpan(span, label && LABEL_START + stripStructure(scanWikitext(label, page.wikiConfig), depth + 1));
  }
  for (const tag of page.tags) {
    const { name, content } = tag;
    if (name === "nowiki")
      replaceSpan(tag, text.slice(content.start, content.end).replace(/\S+/g, escapeText));
    else if (name !== "poem") replaceSpan(tag);
    else {
      replaceSpan({ start: tag.start, end: content.start });
      replaceSpan({ start: content.end, end: tag.end });
    }
  }
  for (const { start, end } of regions.external) {
    if (text[start] !== "[" || text[end - 1] !== "]") continue;
    replaceSpan({ start, end: start + text.slice(start, end).search(/ |\]$/) });
    replaceSpan({ start: end - 1, end });
  }
  for (const span of HIDDEN_REGION_KINDS.flatMap((kind) => regions[kind]))
    replaceSpan(span, /^<br/i.test(text.slice(span.start, span.start + 3)) ? " " : "");
  return applyReplacements(text, replacements);
}

/**
 * Returns the visible text of `page`, including link labels, headings, lists and table cells. Omits refs,
 * files, formulas and templates other than {{нп}}.
 */
export function extractPlainText(page: Wikitext): string {
  return decodeEntities(
    stripStructure(page, 0)
      .replace(/^[ \t:]*(?:\{\||\|[-}]).*/gm, "")
      .replace(/^[|!].*/gm, (row) =>
        row
          .replace(/^\|\+|^./, "")
          .split(/\|\||!!/)
          .map((cell) => cell.slice(cell.indexOf("|") + 1))
          .join(" "),
      )
      .replace(/^={1,6}(.*[^=\s]) ?={1,6}[ \t]*$/gm, (_, title: string) => title.trim())
      .replace(/^[*#:;]+ *|^-{4,}|'{5}|'{2,3}|__[\p{Lu}_]{3,40}__|\ufdd0/gmu, ""),
  );
}
