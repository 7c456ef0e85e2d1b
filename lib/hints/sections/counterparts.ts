import type { Api } from "../../api/client";
import { fetchTableOfContents } from "../../api/table-of-contents";
import { MAX_COUNTERPARTS } from "../../similar-articles/plan";
import type { SectionHeading } from "../../similar-articles/types";
import { decodeEntities } from "../../wikitext/entities";
import { buildOutline, type HeadingGlossary, type OutlineSection } from "./heading-glossary";

/** A section of the same subject's article in another edition. */
export interface ForeignSection extends SectionHeading {
  language: string;
  title: string;
  anchor: string;
}

export interface Counterpart {
  language: string;
  title: string;
  sections: ForeignSection[];
}

/** Fetches only the table of contents, which can be a hundredth of the size of the wikitext. */
async function fetchCounterpart(api: Api, language: string, title: string): Promise<Counterpart[]> {
  const contents = await fetchTableOfContents(api, language, title);
  // A language link to a redirect refers to only a part of the target article.
  if (contents?.title !== title) return [];
  const sections = contents.entries.map(({ hLevel, line, anchor }) => {
    const text = decodeEntities(line.replace(/<[^<>]*>/g, "")).trim();
    return { language, title, anchor, text, level: hLevel };
  });
  return [{ language, title, sections: sections.filter(({ text }) => text) }];
}

/** Fetches the counterparts in the first `MAX_COUNTERPARTS` of `languages` that have an entry in `titles`. */
export async function fetchCounterparts(
  api: Api,
  titles: Record<string, string>,
  languages: readonly string[],
): Promise<Counterpart[]> {
  const availableLanguages = languages.filter((language) => language !== api.home && titles[language]);
  const requests = availableLanguages
    .slice(0, MAX_COUNTERPARTS)
    .map((language) => fetchCounterpart(api, language, titles[language] ?? ""));
  return (await Promise.all(requests)).flat();
}

export interface TranslatedSection extends OutlineSection {
  source: ForeignSection;
}

/**
 * Translates the body sections to home headings. `foreign` lists the top-level sections that have no
 * translation.
 */
export function translateOutline(
  { sections }: Counterpart,
  glossary: HeadingGlossary,
  getSupport: (heading: string) => number,
): { translated: TranslatedSection[]; foreign: ForeignSection[] } {
  const body = buildOutline(sections, glossary).filter(({ isClosing }) => !isClosing);
  const headings = body.map((source) => {
    const [translation] = glossary
      .translateHeading(source.text)
      .toSorted((a, b) => getSupport(b) - getSupport(a));
    return {
      source,
      level: source.level,
      text: translation ?? source.text,
      isTranslated: translation !== undefined,
    };
  });
  const outline = buildOutline(headings, glossary);
  return {
    translated: outline.filter(({ isTranslated }) => isTranslated),
    foreign: outline
      .filter(({ isTranslated, parentKey }) => !isTranslated && !parentKey)
      .map(({ source }) => source),
  };
}
