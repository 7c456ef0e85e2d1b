import { memoizeByKey } from "../base/collections";
import type { WikiConfig } from "../wiki/wiki-config";
import type { Span } from "./spans";

const CONTEXT_LENGTH = 120;

/** Markup that never separates two letters. */
const INVISIBLE_MARKUP = "'{2,}|<no(?:wiki|include) ?/?>|<!--.*?-->|&shy;|&#769;|\u00ad";
/** Markup that may not separate them: also any template, and any tag but a note, a break, a cell or an index. */
const INLINE_MARKUP = String.raw`(?:''+|<!--.*?-->|<(?!ref|/?br|/?t[dh]|/?su[pb])[^<>]*>|\{\{[^{}]*\}\})*`;
const APOSTROPHE = String.raw`['’ʼ]|&#39;|\{\{'\}\}`;
const WORD_CHARACTER = String.raw`[\p{L}\p{N}]|&(?:shy|apos|rsquo|#(?!160;|32;|821[12];)\w+|\w(?:acute|grave|uml));`;
const POSSIBLE_PREFIX = new RegExp(String.raw`(?<=(?:${WORD_CHARACTER}|\]\])[-'’]?${INLINE_MARKUP})$`, "iuy");

const getSuffixPatterns = memoizeByKey((stressTemplate) => ({
  certain: new RegExp(
    String.raw`^(?:${INVISIBLE_MARKUP}|\{\{${stressTemplate}\}\})*(?:${APOSTROPHE})?[\p{L}\p{M}]`,
    "u",
  ),
  possible: new RegExp(
    String.raw`^(?:\{\{(?:${stressTemplate}|'\}\})|${INLINE_MARKUP}[-'’]?(?:${WORD_CHARACTER}|\[\[(?![^\]|]*:)))`,
    "iu",
  ),
}));

/** Whether the rendered word certainly continues at `offset`: `[[Вежа|веж]]<nowiki/>і`. A hyphen ends a word. */
export function isWordContinued(text: string, offset: number, { stressTemplate }: WikiConfig): boolean {
  return getSuffixPatterns(stressTemplate).certain.test(text.slice(offset, offset + CONTEXT_LENGTH));
}

/**
 * Whether the span may be part of a longer word or compound that markup interrupts: `Ки''їв''`,
 * `пів<!-- -->острів`, `[[Нью]]-Йорк`.
 */
export function isPartOfWord(text: string, { start, end }: Span, { stressTemplate }: WikiConfig): boolean {
  const hasSuffix =
    /[<{&'[-]/.test(text[end] ?? "") &&
    getSuffixPatterns(stressTemplate).possible.test(text.slice(end, end + CONTEXT_LENGTH));
  if (hasSuffix) return true;
  if (!/[>};'’\]-]/.test(text[start - 1] ?? "")) return false;
  const precedingText = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  POSSIBLE_PREFIX.lastIndex = precedingText.length;
  return POSSIBLE_PREFIX.test(precedingText);
}
