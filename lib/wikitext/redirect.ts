import type { Wikitext } from "./types";

/** Whether `text` starts with one of the wiki's redirect keywords, followed by a link. */
export function isRedirect({ text, wikiConfig }: Wikitext): boolean {
  const keyword = /^\s*(#\p{L}+)\s*:?\s*\[\[/u.exec(text)?.[1]?.toUpperCase();
  return wikiConfig.redirectWords.some((word) => word.toUpperCase() === keyword);
}
