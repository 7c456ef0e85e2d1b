import { type DatasetPage, defineDataset } from "../../sandbox/dataset/dataset";
import type { MediaWiki } from "../../sandbox/mediawiki/mediawiki";
import type { Conversion } from "./convert-all";

const LANGUAGE_MARKER = /<sup class="noprint"><a [^>]*class="extiw"[^>]*>[^<]*<\/a><\/sup>/g;
/** The plain-text copy of a gallery caption that MediaWiki uses as the alternative text of a missing file. */
const ALTERNATIVE_TEXT = /(?<=mw-broken-media"[^>]*>)[^<]*/g;
const PLAIN_TEXT_MARKER = /\[[a-z-]+\]/g;

export interface RenderingResult {
  /** The number of language markers added. A call in an argument that is not rendered adds none. */
  markerCount: number;
  /** Excerpts of both pages at the first difference. */
  difference?: string;
}

/** Creates a stub that prints its arguments for each template that contains a converted link. */
export async function seedStubTemplates(wiki: MediaWiki, conversions: Conversion[]): Promise<void> {
  const parametersByTemplate = new Map<string, Set<string>>();
  for (const { page, replacements } of conversions) {
    for (const { name, parameters } of page.templates) {
      for (const parameter of parameters) {
        if (!replacements.some(({ start }) => start >= parameter.start && start < parameter.end)) continue;
        parametersByTemplate.set(
          name,
          (parametersByTemplate.get(name) ?? new Set<string>()).add(parameter.name),
        );
      }
    }
  }
  const pages = Array.from(
    parametersByTemplate,
    ([name, parameters]): DatasetPage => ({
      wiki: "uk",
      title: `Шаблон:${name}`,
      wikitext: Array.from(parameters, (parameter) => `{{{${parameter}|}}}`).join("\n"),
    }),
  );
  await wiki.seed(defineDataset({ pages }));
}

async function renderWikitext(wiki: MediaWiki, text: string): Promise<string> {
  const body = new URLSearchParams({
    action: "parse",
    format: "json",
    formatversion: "2",
    title: "Проба",
    prop: "text",
    disablelimitreport: "1",
    text,
  });
  const response = await (await fetch(`${wiki.url}/w/api.php`, { method: "POST", body })).json();
  if (!response.parse) throw new Error(`MediaWiki did not render a page: ${JSON.stringify(response.error)}`);
  return response.parse.text;
}

/**
 * Removes the expected differences: language markers, and whether quotation marks and spaces are inside a
 * link.
 */
function normalizeHtml(html: string): string {
  return (
    html
      .replace(LANGUAGE_MARKER, "")
      .replace(ALTERNATIVE_TEXT, (text) => text.replace(PLAIN_TEXT_MARKER, ""))
      .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
      // MediaWiki makes the space before some punctuation a no-break one, but not across a link's edge.
      .replace(/\u00a0(?=[?:;!%»])|(?<=«)\u00a0/g, " ")
      .replace(/(<a [^>]*>)([«„\s]+)/g, "$2$1")
      .replace(/(\s*[»“][»“\p{Ll}]*\s*|\s+)<\/a>/gu, "</a>$1")
      .replace(/[ \t]+/g, " ")
      .replace(/ ?(\n|<\/?(?:p|li|dd|dt|td|th|div)\b[^>]*>) ?/g, "$1")
  );
}

/** Renders a page before and after on real MediaWiki, and compares the whole HTML. */
export async function compareRendering(
  wiki: MediaWiki,
  { page, after }: Conversion,
): Promise<RenderingResult> {
  const oldHtml = await renderWikitext(wiki, page.text);
  const newHtml = await renderWikitext(wiki, after);
  const markerCount =
    (newHtml.match(LANGUAGE_MARKER)?.length ?? 0) - (oldHtml.match(LANGUAGE_MARKER)?.length ?? 0);
  const [expectedHtml, actualHtml] = [normalizeHtml(oldHtml), normalizeHtml(newHtml)];
  if (expectedHtml === actualHtml) return { markerCount };
  let offset = 0;
  while (expectedHtml[offset] === actualHtml[offset]) offset++;
  const formatExcerpt = (html: string) => JSON.stringify(html.slice(Math.max(0, offset - 60), offset + 100));
  return { markerCount, difference: `${formatExcerpt(expectedHtml)} became ${formatExcerpt(actualHtml)}` };
}
