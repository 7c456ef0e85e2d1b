import type { Prose } from "../../wiki/locale/prose";
import type { FilledText } from "./types";

const PLACEHOLDER = "\ue000";
const WORD = /\p{L}+(?:'\p{L}+)*/gu;

/** An argument that sets the display (`df=y`, `display=inline,title`), or the map parameters of coordinates. */
const TEMPLATE_OPTION =
  /\|\s*(?:[a-z]+\s*=\s*(?:y|yes|dms|(?:inline|title|,)+)|(?:_?(?:type:[a-z]+|region:[A-Z]{2}|scale:\d+))+)\s*(?=\||$)/g;

export interface Vocabulary {
  prose: Prose;
  /** The words that name the subject's class, occupation and nationality. */
  classWords: string[];
  /** The `getWordKey` results for the words in the names of the subject's values. */
  valueKeys: Set<string>;
}

export function splitWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Removes the names and the syntax of the templates that contain a placeholder, innermost first. */
function unwrapTemplates(text: string): string {
  const unwrappedText = text.replace(
    /\{\{[^{}|:\ue000]+[|:]([^{}]*\ue000[^{}]*)\}\}/g,
    (_, content: string) => content.replace(TEMPLATE_OPTION, "").replace(/(?:^|\|)(?:[^|=\ue000]*=)?/g, " "),
  );
  return unwrappedText === text ? text : unwrapTemplates(unwrappedText);
}

/**
 * Whether the fixed text of `filledText` asserts nothing beyond its slots and the subject's class. That the
 * examples share a word is no evidence: they may share a region or a census that the subject does not.
 */
export function isFixedTextSupported({ segments, slots }: FilledText, vocabulary: Vocabulary): boolean {
  const { prose, classWords, valueKeys } = vocabulary;
  const toKeys = (words: string[]) => new Set(words.map(prose.getWordKey));
  const supportedKeys = toKeys([
    ...classWords,
    ...prose.getConnectingWords(
      slots.flatMap(({ property }) => property ?? []),
      slots.flatMap(({ statements }) => statements),
    ),
  ]);
  let hasForeignTarget = false;
  const text = unwrapTemplates(segments.join(PLACEHOLDER))
    .replace(/\[\[(?:([^[\]|]*)\|)?([^[\]|]*)\]\]/g, (_, target = "", label: string) => {
      const names = splitWords(target).filter((word, index) => index > 0 && /^\p{Lu}/u.test(word));
      hasForeignTarget ||=
        /[\d:]/.test(target) || names.some((word) => !valueKeys.has(prose.getWordKey(word)));
      return label;
    })
    // A link to a Commons category has the canonical namespace prefix.
    .replace(/^Category:(?=\ue000$)/, "")
    .replace(/<br>|<small>([^<]*)<\/small>/g, " $1");
  if (hasForeignTarget || /[\d[\]{}<>|=~_&]/.test(text)) return false;
  // A capital letter after the first word marks a proper name, which is a value that no statement explains.
  if (/[\p{L}\ue000].*(?<!\p{L})\p{Lu}/u.test(text)) return false;
  return splitWords(text).every((word) => supportedKeys.has(prose.getWordKey(word)));
}
