import { createHash } from "node:crypto";
import { computeSum } from "../../lib/base/collections";
import { parseArticleSummary } from "../../lib/similar-articles/article-summary";
import { createEvaluationContext } from "../datasets/harness";
import { computeSectionHints } from "./sections";

const ARTICLE_COUNT = 40;
/** Days, years and centuries. */
const CALENDAR_TITLE = /^\d|^[IVX]+ /;
/** The first sentence ends at a full stop after a word that is too long for an abbreviation, or at a line end. */
const FIRST_SENTENCE = /[—–].*?(?:[^\s.]{5}\.(?= \p{Lu})|$)/mu;

const hashTitle = (title: string) => createHash("sha256").update(title).digest("hex");

function extractFirstSentence(lead: string): string {
  const match = FIRST_SENTENCE.exec(lead);
  return lead.slice(0, match ? match.index + match[0].length : 300).replace(/\s+/g, " ");
}

/**
 * Prints the default hints of the `ARTICLE_COUNT` non-calendar articles with the lowest SHA-256 of the title, for
 * labelling. Some rules were adjusted to these articles, so a new precision estimate needs other articles.
 */
export default async function printSectionReview([directory]: string[]): Promise<void> {
  const { dataset, wikiConfig, createUncachedClient } = createEvaluationContext(directory, {
    countBytes: false,
  });
  const pages = dataset.pages
    .filter(
      ({ wiki, title, wikitext, redirect }) =>
        wiki === dataset.home && wikitext && !redirect && !CALENDAR_TITLE.test(title),
    )
    .sort((a, b) => (hashTitle(a.title) < hashTitle(b.title) ? -1 : 1))
    .slice(0, ARTICLE_COUNT);
  const hintCounts: number[] = [];
  for (const { title, wikitext = "" } of pages) {
    const { lead, headings } = parseArticleSummary({ title, wikitext }, wikiConfig);
    const { initialHints } = await computeSectionHints(createUncachedClient(), wikiConfig, title, wikitext);
    const hints = initialHints.map(({ heading }) => heading);
    hintCounts.push(hints.length);
    const outline = headings.map(({ text, level }) => ">".repeat(Math.max(0, level - 2)) + text);
    console.log(
      `# ${title}\nLead: ${extractFirstSentence(lead)}\nHeadings: ${outline.join(" | ")}\nHints: ${hints.join(" | ")}\n`,
    );
  }
  console.log(
    `${computeSum(hintCounts)} hints on ${hintCounts.filter(Boolean).length} of ${pages.length} articles`,
  );
}
