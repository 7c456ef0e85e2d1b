import type { LogisticModel } from "../../ml/logistic";
import { splitQualifier } from "../../wiki/titles";
import { findClosingSections } from "../../wikitext/closing-sections";
import { getAnchorText } from "../../wikitext/plain-text";
import { isRedirect } from "../../wikitext/redirect";
import { getRegionKindsAt } from "../../wikitext/scan";
import { findSpanAt } from "../../wikitext/spans";
import type { Link } from "../../wikitext/types";
import { isLinkable, resolveRedirect } from "./link-hint-data";
import { type RankedSense, rankSenses } from "./rank-senses";
import type { ScoringContext } from "./scoring-context";
import { createEmptySense, findSenses } from "./senses";

export interface AmbiguousLink {
  link: Link;
  label: string;
  disambiguationTitle: string;
  senses: RankedSense[];
}

/**
 * Finds the links to disambiguation pages, except intentional ones: those with a fragment or with
 * `disambiguationQualifier`, and those in a template, a redirect or a closing section.
 */
export function findDisambiguationLinks({ tokenizedText: { page }, hintData }: ScoringContext): Link[] {
  if (isRedirect(page)) return [];
  const closingSections = findClosingSections(page);
  return page.links.filter(
    (link) =>
      link.kind === "article" &&
      !link.fragment &&
      hintData.targets.get(link.title)?.isDisambiguation &&
      splitQualifier(link.title).qualifier !== hintData.locale.disambiguationQualifier &&
      !findSpanAt(closingSections, link.start) &&
      getRegionKindsAt(page, link.start).every((kind) => kind === "table"),
  );
}

/** For each link to a disambiguation page, ranks that page's entries as senses of the link's anchor. */
export function rankAmbiguousLinks(context: ScoringContext, model: LogisticModel): AmbiguousLink[] {
  const { tokenizedText, hintData } = context;
  return findDisambiguationLinks(context).map((link) => {
    const disambiguationTitle = resolveRedirect(hintData, link.title);
    const label = getAnchorText(tokenizedText.page, link);
    const words = hintData.corpus.tokenTable
      .tokenize(label)
      .map((word) => ({ ...word, isSentenceStart: false }));
    const anchorSenses = new Map(findSenses(hintData, words).senses.map((sense) => [sense.title, sense]));
    const entries = hintData.listedSenses.get(disambiguationTitle) ?? [];
    const glossesByTitle = new Map(
      entries.map(({ title, gloss }) => [resolveRedirect(hintData, title), gloss]),
    );
    const senses = [...glossesByTitle]
      .filter(([title]) => isLinkable(hintData, title))
      .map(([title, gloss]) => ({
        ...(anchorSenses.get(title) ?? createEmptySense(title)),
        titleMatch: "partial" as const,
        gloss,
      }));
    return { link, label, disambiguationTitle, senses: rankSenses(senses, words, context, model) };
  });
}
