import { MistokError } from "../base/errors";
import { isValidTitle } from "../wiki/titles";

/** Characters that are markup anywhere, at the start of a line, or next to an adjacent apostrophe. */
const MARKUP =
  /[[\]{}|<>]|&(?=#?\w+;)|'(?=')|(?<=')'|~(?=~~)|_(?=_)|:(?=\/\/)|(?<=\b(?:mailto|news|urn|tel|sms|sips?|xmpp|geo|magnet|bitcoin|matrix)):|(?<=\b(?:ISBN|RFC|PMID)) |^[*#:;=!'-]|'$/gi;

function encodeEntity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** Escapes `text` as one line of wikitext that is safe in prose, a link label, a heading or a table cell. */
export function escapeText(text: string): string {
  return text
    .replace(/(?:[^\S\u00a0]|\p{Cc})+/gu, " ")
    .trim()
    .replace(MARKUP, encodeEntity)
    .replace(/!(?=!)|=$/g, encodeEntity);
}

/** Escapes `text` for use as a positional or named template argument. */
export function escapeValue(text: string): string {
  return escapeText(text).replaceAll("=", encodeEntity("="));
}

/**
 * Returns `title`, or throws if it is invalid. Escaping is no alternative: MediaWiki decodes entities in
 * titles.
 */
export function assertValidTitle(title: string): string {
  if (!isValidTitle(title)) throw new MistokError("bad-response", `Not a page title: ${title}`);
  return title;
}
