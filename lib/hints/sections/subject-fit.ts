import type { ArticleSummary } from "../../similar-articles/types";
import { normalizeTypography } from "../../wikis/text-folding";
import type { HeadingGlossary } from "./heading-glossary";
import { classifySubject, splitLead } from "./subject-type";

/** Later text mentions other people and their occupations. */
const MAX_LEAD_CHARACTERS = 500;

export interface SubjectFit {
  heading: string;
  /**
   * "core": most subjects of this type have the section. "unsupported": the section has a condition, which the
   * subject's lead and categories do not meet.
   */
  fit?: "core" | "unsupported";
}

/** The classifier may replace `heading` with a synonym that fits `subject`: «Наукові праці» for «Твори». */
export function createFitClassifier(subject: ArticleSummary, { sectionConfig, getConcept }: HeadingGlossary) {
  const description = normalizeTypography(
    [subject.lead.slice(0, MAX_LEAD_CHARACTERS), ...subject.categories].join(" "),
  ).toLowerCase();
  const coreHeadings = sectionConfig.coreSections?.[classifySubject(subject, sectionConfig) ?? ""] ?? [];
  const coreKeys = coreHeadings.map((heading) => getConcept(heading).key);
  const { definition } = splitLead(subject.lead);
  const conditions = sectionConfig.conditions?.filter(({ scope }) => scope?.test(description) ?? true) ?? [];
  const findCondition = (text: string) => conditions.find(({ heading }) => heading.test(text));
  return (heading: string): SubjectFit => {
    const { key } = getConcept(heading);
    // A synonym without its own condition inherits that of the canonical heading.
    const condition = findCondition(normalizeTypography(heading).toLowerCase()) ?? findCondition(key);
    if (!condition || condition.subject.test(description)) {
      // A match outside `definition` is secondary, such as a composer's academic degree.
      const isCore = coreKeys.includes(key) && (condition?.subject.test(definition) ?? true);
      return isCore ? { heading, fit: "core" } : { heading };
    }
    const { alternative } = condition;
    return alternative?.subject.test(description)
      ? { heading: alternative.heading }
      : { heading, fit: "unsupported" };
  };
}
