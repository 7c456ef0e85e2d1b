import type { WikiConfig } from "./wiki-config";

/** Parses the foreign name that follows a link: «(англ. Grey Tower)», or «(Grey Tower)» if it is in Latin script. */
export function parseForeignName(followingText: string, wikiConfig: WikiConfig): string | undefined {
  const [, language, name = ""] =
    /^[»“”"]?\s*\(\s*(\p{Ll}{2,9}\.\s*)?([^();,]{2,100})[);,]/u.exec(followingText) ?? [];
  const isLatin = /^\p{Script=Latin}/u.test(name) && !/\p{Script=Cyrillic}/u.test(name);
  // Other abbreviations precede Cyrillic too: «(див. Назва)», «(нар. 1950)».
  return isLatin || wikiConfig.cyrillicLanguageAbbreviation.test(language ?? "") ? name.trim() : undefined;
}
