import { applyReplacements, type Replacement, type Span } from "./spans";
import type { RegionKind, Tag } from "./types";

/** Mask characters. They differ because MediaWiki removes a comment but replaces a tag with a strip marker. */
export const COMMENT_FILLER = "\ufdd0";
export const TAG_FILLER = "\ufdd1";

const NAMES_BY_KIND = {
  ref: "ref references",
  gallery: "gallery",
  quote: "poem",
  diagram: "imagemap timeline indicator mapframe maplink inputbox categorytree",
  literal:
    "nowiki pre math chem ce syntaxhighlight source score hiero graph templatedata templatestyles charinsert section includeonly",
};

export const TAG_KINDS = new Map(
  Object.entries(NAMES_BY_KIND).flatMap(([kind, names]) =>
    names.split(" ").map((name) => [name, kind as RegionKind] as const),
  ),
);

const OPENING_PATTERN = new RegExp(`<!--|<(${[...TAG_KINDS.keys()].join("|")})(?=\\s|/?>)`, "gi");
const CLOSING_PATTERNS = new Map(
  [...TAG_KINDS.keys()].map((name) => [name, new RegExp(`</${name}\\s*>`, "gi")]),
);

/** Finds comments and extension tags, and masks them in a copy of `text` that has the same length. */
export function maskTags(text: string): { maskedText: string; comments: Span[]; tags: Tag[] } {
  const comments: Span[] = [];
  const tags: Tag[] = [];
  // A search that failed once would fail again, and repeating it would take quadratic time.
  const unclosedNames = new Set<string>();
  let angleBracketOffset = 0;

  function parseTag(name: string, start: number): Tag | undefined {
    if (angleBracketOffset >= 0 && angleBracketOffset <= start) angleBracketOffset = text.indexOf(">", start);
    if (angleBracketOffset < 0) return undefined;
    const contentStart = angleBracketOffset + 1;
    if (text[angleBracketOffset - 1] === "/")
      return { name, start, end: contentStart, content: { start: contentStart, end: contentStart } };
    const closingPattern = CLOSING_PATTERNS.get(name) as RegExp;
    closingPattern.lastIndex = contentStart;
    const closingMatch = unclosedNames.has(name) ? null : closingPattern.exec(text);
    if (closingMatch)
      return {
        name,
        start,
        end: closingPattern.lastIndex,
        content: { start: contentStart, end: closingMatch.index },
      };
    unclosedNames.add(name);
    const end = text.length;
    return name === "includeonly" ? { name, start, end, content: { start: contentStart, end } } : undefined;
  }

  const masks: Replacement[] = [];
  const maskSpan = ({ start, end }: Span, filler: string) => {
    masks.push({ start, end, text: filler.repeat(end - start) });
    OPENING_PATTERN.lastIndex = end;
  };
  OPENING_PATTERN.lastIndex = 0;
  for (let match = OPENING_PATTERN.exec(text); match; match = OPENING_PATTERN.exec(text)) {
    const { 1: name, index: start } = match;
    if (name) {
      const tag = parseTag(name.toLowerCase(), start);
      if (!tag) continue;
      tags.push(tag);
      maskSpan(tag, TAG_FILLER);
    } else {
      const closingOffset = text.indexOf("-->", start + 4);
      const comment = { start, end: closingOffset < 0 ? text.length : closingOffset + 3 };
      comments.push(comment);
      maskSpan(comment, COMMENT_FILLER);
    }
  }
  return { maskedText: applyReplacements(text, masks), comments, tags };
}

export function stripComments(text: string): string {
  return text.replace(/<!--.*?(?:-->|$)/gs, "");
}
