import { isValidTitle, normalizeTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { decodeEntities } from "../../wikitext/entities";
import { findInterlanguageCalls } from "../../wikitext/interlanguage";
import { extractPlainText, getAnchorText } from "../../wikitext/plain-text";
import { scanWikitext } from "../../wikitext/scan";
import { extractSentence } from "../../wikitext/sentence";
import { findSpanAt, type Span } from "../../wikitext/spans";
import type { Template, Wikitext } from "../../wikitext/types";
import type { Example, TemplateCall } from "./types";

/** A navbox takes at most options such as `state=`. */
const MAX_NAVBOX_PARAMETERS = 2;

export type ExtractedLinks = ReturnType<typeof extractLinks>;

function mayBeNavbox({ name, parameters }: Template): boolean {
  const filledParameters = parameters.filter(({ value }) => value);
  return (
    isValidTitle(name) &&
    !name.includes(":") &&
    filledParameters.length <= MAX_NAVBOX_PARAMETERS &&
    filledParameters.every(({ isNamed }) => isNamed)
  );
}

/** The part of a template's wikitext that pages transclude. */
export function getTranscludedText(text: string): string {
  const onlyIncludedParts = text.match(/(?<=<onlyinclude>).*?(?=<\/onlyinclude>|$)/gs);
  return (onlyIncludedParts?.join("") ?? text).replace(
    /<noinclude>.*?(?:<\/noinclude>|$)|<\/?includeonly>/gis,
    "",
  );
}

/** Finds the article links, the {{нп}} calls and the possible navboxes in the wikitext `text` of `page`. */
export function extractLinks(page: string, text: string, wikiConfig: WikiConfig) {
  const wikitext = scanWikitext(text, wikiConfig);
  const links = wikitext.links.filter(({ kind, title }) => kind === "article" && isValidTitle(title));
  const calls = findInterlanguageCalls(wikitext)
    // A value that a template computes is unknown, not invalid.
    .filter(({ title, language, foreignTitle }) => !(title + language + foreignTitle).includes("{{"))
    .map((call) => ({ ...call, title: normalizeTitle(decodeEntities(call.title)) }));
  const toPlainText = (markup: string) => extractPlainText(scanWikitext(markup, wikiConfig)).trim();
  const occurrences = [
    ...links.map((link) => ({
      title: link.title,
      span: { start: link.start, end: link.end + link.trail.length },
      getText: () => getAnchorText(wikitext, link),
    })),
    ...calls.map((call) => ({ title: call.title, span: call, getText: () => toPlainText(call.text) })),
  ].filter(({ title }) => isValidTitle(title));

  return {
    /** The valid titles of the wikilinks and the calls. */
    titles: [...new Set(occurrences.map(({ title }) => title))],
    linkedTitles: [...new Set(links.map(({ title }) => title))],
    calls: calls.map(
      ({ title, language, foreignTitle, item }): TemplateCall => ({
        page,
        title,
        language,
        item,
        foreignTitle: item ?? decodeEntities(foreignTitle),
      }),
    ),
    templateNames: [...new Set(wikitext.templates.filter(mayBeNavbox).map(({ name }) => name))],

    /** Yields the first occurrence in running text of each title for which `needsExample` returns true. */
    *iterateExamples(needsExample: (title: string) => boolean): Generator<[string, Example]> {
      for (const { title, span, getText } of occurrences)
        if (needsExample(title) && isInRunningText(wikitext, span))
          yield [title, { page, text: getText() || title, ...extractSentence(wikitext, span) }];
    },
  };
}

function isInRunningText({ regions }: Wikitext, { start }: Span): boolean {
  // An {{нп}} call is a template region itself, which starts at `start`.
  return [regions.template, regions.ref, regions.file, regions.gallery, regions.table].every(
    (spans) => (findSpanAt(spans, start)?.start ?? start) === start,
  );
}
