import type { Article } from "./build-pages";
import type { Entity, WikiLanguage } from "./graph/entity";
import type { Coverage } from "./sample-coverage";

const MAXIMUM_CASES_PER_PAGE = 6;

/**
 * - `same-title`: the red title is the answer's English title.
 * - `no-counterpart`: the page has no English article.
 * - `listed`: the counterpart links to the answer.
 * - `decoy`: it links to a homonym or a confusable article, and not to the answer.
 * - `omitted`: it links to neither.
 */
export type Stratum = "same-title" | "no-counterpart" | "listed" | "decoy" | "omitted";

export interface MatchCase {
  page: string;
  redTitle: string;
  /** An item id, or "" if the subject has no item. */
  answer: string;
  stratum: Stratum;
}

function classifyStratum(subject: Entity, counterpart: Article | undefined, coverage: Coverage): Stratum {
  const englishTitles = coverage.articleTitles.en;
  const isLinked = (entity: Entity) => counterpart?.page.links.includes(englishTitles.get(entity) ?? "");
  if (englishTitles.get(subject) === coverage.redTitles.get(subject)) return "same-title";
  if (!counterpart) return "no-counterpart";
  if (isLinked(subject)) return "listed";
  return coverage.homonyms.get(subject.homonymKey)?.some(isLinked) ? "decoy" : "omitted";
}

/** Selects up to `caseCount` red links of the finished pages. No subject or red title is used twice. */
export function selectCases(
  articles: Record<WikiLanguage, Map<Entity, Article>>,
  coverage: Coverage,
  caseCount: number,
): MatchCase[] {
  const cases = new Map<string, MatchCase>();
  for (const [entity, { page, intendedTargets }] of articles.uk) {
    const caseLimit = Math.min(caseCount, cases.size + MAXIMUM_CASES_PER_PAGE);
    // `page.links` is shuffled, whereas `intendedTargets` is in order of generation.
    for (const redTitle of page.links) {
      if (cases.size >= caseLimit) break;
      const [subject, ...otherSubjects] = intendedTargets.filter(
        (target) => coverage.redTitles.get(target) === redTitle,
      );
      if (!subject || otherSubjects.length > 0 || cases.has(redTitle)) continue;
      cases.set(redTitle, {
        page: page.title,
        redTitle,
        answer: coverage.itemIds.get(subject) ?? "",
        stratum: classifyStratum(subject, articles.en.get(entity), coverage),
      });
    }
  }
  return [...cases.values()];
}
