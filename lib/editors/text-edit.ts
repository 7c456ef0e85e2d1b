import type { WikiConfig } from "../wiki/wiki-config";
import { escapeText } from "../wikitext/escape";
import { formatLinkMarkup } from "../wikitext/format-link";
import { applyReplacements, type Replacement } from "../wikitext/spans";
import type { EditorChange, HeadingInsertion, LinkInsertion, LinkReplacements } from "./editor";

export interface TextEdit extends Replacement {
  /** The caret offset in the edited text. */
  caret?: number;
}

const WHOLE_LINK = /^\[\[:?([^|]*)(?:\|(.*))?\]\](.*)$/s;

/** Inserts the heading with a blank line on each side and the caret after `body`. Removes nothing. */
function buildHeadingEdit(source: string, { offset, heading, level, body = "" }: HeadingInsertion): TextEdit {
  const newlineCount = /\n*$/.exec(source.slice(Math.max(0, offset - 2), offset))?.[0].length ?? 0;
  const equalsSigns = "=".repeat(level);
  const headingText = `${offset === 0 ? "" : "\n".repeat(2 - newlineCount)}${equalsSigns} ${escapeText(heading)} ${equalsSigns}\n${body}`;
  return {
    start: offset,
    end: offset,
    text: offset < source.length ? `${headingText}\n\n` : headingText,
    caret: offset + headingText.length,
  };
}

function buildLinkEdit(
  source: string,
  { start, end, target }: LinkInsertion,
  wikiConfig: WikiConfig,
): TextEdit {
  const selectedText = source.slice(start, end);
  const [isLink, title, label = title, trail] = WHOLE_LINK.exec(selectedText) ?? [];
  // `[[[` does not open a link, so separate the link from a preceding bracket.
  const separator = source[start - 1] === "[" ? "<nowiki/>" : "";
  const labelWikitext = isLink ? `${label}${trail}` : selectedText;
  return {
    start,
    end,
    text: separator + formatLinkMarkup(target, labelWikitext, { linkTrail: wikiConfig.linkTrail }),
  };
}

/** Merges `replacements` into one, because each replacement in an editor is a separate undo step. */
function buildMergedEdit(source: string, { replacements }: LinkReplacements): TextEdit {
  const start = replacements[0]?.start ?? 0;
  const end = replacements.at(-1)?.end ?? 0;
  return { start, end, text: applyReplacements(source.slice(0, end), replacements).slice(start) };
}

export function buildTextEdit(source: string, change: EditorChange, wikiConfig: WikiConfig): TextEdit {
  if (change.kind === "red-links") return buildMergedEdit(source, change);
  return change.kind === "heading"
    ? buildHeadingEdit(source, change)
    : buildLinkEdit(source, change, wikiConfig);
}
