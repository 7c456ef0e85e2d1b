import { PRECISION, type WikiDate } from "../wiki/dates";
import { type Item, type ItemId, selectTerm } from "../wiki/items";
import type { Statement } from "../wiki/statements";
import { isValidTitle } from "../wiki/titles";
import { escapeValue } from "../wikitext/escape";
import { formatLinkMarkup } from "../wikitext/format-link";
import { getStatementSources, isWikimediaPublication, type StatementSource } from "./statement-sources";

export interface CitationContext {
  home: string;
  /** Must hold the items of `selectPublicationItems`, with their English labels. */
  items: ReadonlyMap<ItemId, Item>;
  /** If absent, a URL is cited as an external link. */
  webCitationTemplate?: string;
}

const MAX_CITATIONS_PER_VALUE = 2;

export function selectPublicationItems(statements: readonly Statement[]): ItemId[] {
  return statements.flatMap((statement) =>
    getStatementSources(statement)
      .flatMap(({ statedIn }) => statedIn ?? [])
      .slice(0, MAX_CITATIONS_PER_VALUE),
  );
}

function formatIsoDate(date: WikiDate | undefined): string | undefined {
  if (!date || date.precision < PRECISION.year || date.year < 1) return undefined;
  if (date.precision < PRECISION.day) return String(date.year);
  return [date.year, date.month, date.day].map((part) => String(part).padStart(2, "0")).join("-");
}

/** Percent-encodes the characters that would end the URL, the template argument or the tag. */
function escapeUrl(url: string): string {
  return new URL(url).href.replace(
    /[[\]{}|<>"' ]|~(?=~~)/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function formatSource(source: StatementSource, context: CitationContext): string | undefined {
  const { home, items, webCitationTemplate } = context;
  const publication = source.statedIn && items.get(source.statedIn);
  if (publication && isWikimediaPublication(publication)) return undefined;
  const name = publication && selectTerm(publication.labels, home, ["en"])?.text;
  const [title, website, pages] = [source.title, name, source.pages].map((text) => text && escapeValue(text));
  const date = formatIsoDate(source.publicationDate);
  if (!source.url) {
    if (!website) return undefined;
    const article = publication?.articles[home];
    const link = article && isValidTitle(article) ? formatLinkMarkup(article, website) : website;
    return [[title, link].filter(Boolean).join(" // "), date, pages].filter(Boolean).join(", ");
  }
  const url = escapeUrl(source.url);
  const linkText = title || website || escapeValue(new URL(source.url).hostname);
  if (!webCitationTemplate) return `[${url} ${linkText}]`;
  // The template rejects an access date without a day.
  const accessDate = source.retrievalDate?.precision === PRECISION.day && formatIsoDate(source.retrievalDate);
  const parameters = {
    url,
    title: linkText,
    website: title && website,
    date,
    pages,
    "access-date": accessDate,
  };
  const pairs = Object.entries(parameters).flatMap(([key, value]) => (value ? ` |${key}=${value}` : []));
  return `{{${webCitationTemplate}${pairs.join("")}}}`;
}

const REF_TAG = /<ref name="(wd-\w+)">.*?<\/ref>/g;

/** The name is a hash of `content`, so separately inserted sentences cannot define one name differently. */
function formatRefTag(content: string): string {
  let hash = 0;
  for (const character of content) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return `<ref name="wd-${hash.toString(36)}">${content}</ref>`;
}

/** Returns the `<ref>` tags for the sources of `statements`, or "" if none has a citable source. */
export function formatCitations(statements: readonly Statement[], context: CitationContext): string {
  const contents = statements
    .flatMap(getStatementSources)
    .toSorted((a, b) => Number(!a.url) - Number(!b.url))
    .flatMap((source) => formatSource(source, context) ?? []);
  return [...new Set(contents)].slice(0, MAX_CITATIONS_PER_VALUE).map(formatRefTag).join("");
}

/** Keeps only the last occurrence of each tag of `formatCitations` in `sentence`. */
export function removeEarlierCitations(sentence: string): string {
  return sentence.replace(REF_TAG, (tag, _name, index: number) =>
    sentence.includes(tag, index + tag.length) ? "" : tag,
  );
}

/** Replaces each repeated tag of `formatCitations` in `wikitext` with a reference to the first one. */
export function mergeRepeatedCitations(wikitext: string): string {
  const seenNames = new Set<string>();
  return wikitext.replace(REF_TAG, (tag, name: string) => {
    if (seenNames.has(name)) return `<ref name="${name}" />`;
    seenNames.add(name);
    return tag;
  });
}
