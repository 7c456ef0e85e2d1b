import { MistokError } from "../base/errors";
import type { Wikitext } from "./types";

/** In UTF-16 code units. MediaWiki saves no page over 2,048 KiB. */
export const MAX_WIKITEXT_LENGTH = 2048 * 1024;
/** Templates within templates. It equals MediaWiki's default `$wgMaxTemplateDepth`. */
export const MAX_TEMPLATE_DEPTH = 100;

export function assertLengthWithinLimit(text: string): void {
  if (text.length <= MAX_WIKITEXT_LENGTH) return;
  throw new MistokError(
    "too-large",
    `Wikitext has ${text.length} characters; the limit is ${MAX_WIKITEXT_LENGTH}`,
    {
      limit: { name: "wikitext-length", value: MAX_WIKITEXT_LENGTH },
    },
  );
}

export function assertDepthWithinLimit({ templates }: Wikitext): void {
  const ancestorEnds: number[] = [];
  for (const { start, end } of templates) {
    while ((ancestorEnds.at(-1) ?? Infinity) <= start) ancestorEnds.pop();
    if (ancestorEnds.push(end) <= MAX_TEMPLATE_DEPTH) continue;
    throw new MistokError(
      "too-large",
      `The template at offset ${start} is nested more than ${MAX_TEMPLATE_DEPTH} levels deep`,
      { limit: { name: "template-depth", value: MAX_TEMPLATE_DEPTH } },
    );
  }
}
