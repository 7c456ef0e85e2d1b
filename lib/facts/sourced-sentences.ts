import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { BATCH_SIZE } from "../api/query";
import { fetchClaims } from "../api/statements";
import { loadLocalePart } from "../locales/load-locale-part";
import type { ItemId } from "../wiki/items";
import type { DetailSentence, SectionConcept } from "../wiki/locale/prose";
import { joinSummaryParts } from "../wiki/locale/summaries";
import { type Claims, getItemValues, type Statement } from "../wiki/statements";
import { getDraftConfig } from "../wikis/draft-config";
import { formatCitations, selectPublicationItems } from "./citations";
import { formatSentence, type SentenceContext } from "./format-sentence";
import { getStatementSources } from "./statement-sources";

export interface SourcedSentence {
  concept: SectionConcept;
  /** The canonical headings under which the sentence belongs, most specific first. */
  headings: string[];
  /** With links, and a `<ref>` after each value that has a source. */
  wikitext: string;
  /** Plain text, for a preview. */
  text: string;
  /** Whether every statement in the sentence has a citation. */
  isFullySourced: boolean;
}

function toSourcedSentence({ concept, parts }: DetailSentence, context: SentenceContext): SourcedSentence {
  return {
    concept,
    headings: getDraftConfig(context.home).conceptHeadings[concept] ?? [],
    wikitext: formatSentence(parts, context),
    text: joinSummaryParts(parts),
    isFullySourced: parts
      .flatMap(({ statements = [] }) => statements)
      .every((statement) => formatCitations([statement], context)),
  };
}

/** Removes the statements without a source from each property of `claims` that has one of `detailStatements`. */
function removeUnsourced(claims: Claims, detailStatements: readonly Statement[]): Claims {
  return Object.fromEntries(
    Object.entries(claims).map(([property, statements = []]) => [
      property,
      statements.some((statement) => detailStatements.includes(statement))
        ? statements.filter((statement) => getStatementSources(statement).length > 0)
        : statements,
    ]),
  );
}

/**
 * Generates at most one sentence per section concept from the statements of item `id`, for the article `title`.
 * Makes two requests. Returns no sentences if the home locale has no prose. With `requiresSources`, omits the
 * statements that have no citation.
 */
export async function fetchSourcedSentences(
  api: Api,
  id: ItemId,
  title: string,
  { requiresSources = false } = {},
): Promise<SourcedSentence[]> {
  const { home } = api;
  const prose = await loadLocalePart(home, "prose");
  if (!prose) return [];
  const allClaims = await fetchClaims(api, id);
  const claims = requiresSources
    ? removeUnsourced(allClaims, prose.selectDetailStatements(allClaims))
    : allClaims;
  const statements = prose.selectDetailStatements(claims);
  if (statements.length === 0) return [];
  const ids = [
    ...getItemValues([...(claims.P31 ?? []), ...statements]),
    ...selectPublicationItems(statements),
  ];
  const items = await fetchItems(api, [...new Set(ids)].slice(0, BATCH_SIZE), {
    languages: [home, "en"],
    wikis: [home],
    props: ["labels", "sitelinks"],
  });
  const context = { home, title, items, webCitationTemplate: getDraftConfig(home).webCitationTemplate };
  return prose
    .generateDetails({ id, claims, termsByItem: items })
    .map((sentence) => toSourcedSentence(sentence, context))
    .filter(({ isFullySourced }) => isFullySourced || !requiresSources);
}
