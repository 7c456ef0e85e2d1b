import type { WikiConfig } from "../wiki/wiki-config";
import { assertValidTitle } from "../wikitext/escape";
import { formatInterlanguage } from "../wikitext/interlanguage";
import { scanWikitext } from "../wikitext/scan";
import { findSpanAt } from "../wikitext/spans";

/** A foreign article, or "d" and an item. */
export interface ForeignSource {
  language: string;
  title: string;
}

/** The target and label of an existing link or {{нп}} call. */
export interface LinkContent {
  /** The target in its original spelling, if that is a valid title. */
  title: string;
  /** The label, as trimmed wikitext. */
  text: string;
}

/**
 * Escapes `label` for use as a template argument. Brackets and pipes are encoded, except inside templates,
 * comments and literal tags. An HTML tag does not protect a pipe from the preprocessor, so its attributes
 * are encoded too. A leading list marker is encoded because it would start a list after expansion.
 */
function escapeLabel(label: string, wikiConfig: WikiConfig): string {
  if (!/[[\]{}|]|^[*#:;]/.test(label)) return label;
  const { template, comment, literal } = scanWikitext(label, wikiConfig).regions;
  return label.replace(/[[\]{}|]|^[*#:;]/g, (character, offset: number) =>
    [template, comment, literal].some((spans) => findSpanAt(spans, offset))
      ? character
      : `&#${character.charCodeAt(0)};`,
  );
}

export function formatTemplateMarkup(
  { title, text }: LinkContent,
  source: ForeignSource,
  wikiConfig: WikiConfig,
): string {
  return formatInterlanguage(
    {
      title: assertValidTitle(title),
      text: text === title ? "" : escapeLabel(text, wikiConfig),
      language: source.language,
      foreignTitle: assertValidTitle(source.title),
    },
    wikiConfig,
  );
}
