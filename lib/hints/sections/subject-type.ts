import type { ArticleSample, ArticleSummary, SimilarArticle } from "../../similar-articles/types";
import type { SectionConfig } from "../../wiki/section-config";
import { normalizeTypography } from "../../wikis/text-folding";

const MAX_OPENING_CHARACTERS = 1500;
/** Later words of a definition describe something other than the subject. */
const DEFINITION_WORD_COUNT = 8;
const PERSONAL_NAME = /^\p{Lu}\S+ \p{Lu}/u;

/**
 * Splits `lead` at its first dash outside parentheses. `opening` has the names and dates; `definition` is the
 * lower-case rest of the sentence, or "" if there is no such dash.
 */
export function splitLead(lead: string): { opening: string; definition: string } {
  const text = normalizeTypography(lead.slice(0, MAX_OPENING_CHARACTERS));
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/[()]|\s[—–-]\s/g)) {
    if (token === "(") depth++;
    else if (token === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      const [sentence = ""] = text.slice(index + token.length).split(/\. \p{Lu}/u, 1);
      // In «Чехія, офіційна назва — Чеська Республіка — держава», the first dash precedes another name.
      if (/^\p{Lu}.* [—–] /u.test(sentence)) continue;
      return { opening: text.slice(0, index), definition: sentence.toLowerCase() };
    }
  }
  return { opening: "", definition: "" };
}

/**
 * Returns a key of `definitionPatterns`, "other" for a definition that matches none, or `undefined` if the
 * article has no definition. Uses text only, because the types of a sample's items exceed the request budget.
 */
export function classifySubject(
  { title, lead, categories }: ArticleSummary,
  { subjectTypes }: SectionConfig,
): string | undefined {
  if (!subjectTypes) return undefined;
  if (categories.some((name) => subjectTypes.personCategory.test(name))) return "person";
  const { opening, definition } = splitLead(lead);
  if (!definition) return undefined;
  const hasNameAndBirthDate = PERSONAL_NAME.test(title) && subjectTypes.birthDate.test(opening);
  // In a person's definition, a later clause can name a work or an organization.
  const [clause = ""] = hasNameAndBirthDate ? definition.split(/[,(]/, 1) : [definition];
  const firstWords = clause.split(" ", DEFINITION_WORD_COUNT).join(" ");
  const [firstMatch] = Object.entries(subjectTypes.definitionPatterns)
    .map(([type, pattern]) => ({ type, offset: firstWords.search(pattern) }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset);
  if (firstMatch) return firstMatch.type;
  return hasNameAndBirthDate ? "person" : "other";
}

/** Returns the articles of `sample` that have the type of its subject; all of them if that type is unknown. */
export function filterSameTypeArticles(
  { subject, articles }: ArticleSample,
  sectionConfig: SectionConfig,
): SimilarArticle[] {
  const subjectType = classifySubject(subject, sectionConfig);
  return subjectType
    ? articles.filter((article) => classifySubject(article, sectionConfig) === subjectType)
    : articles;
}
