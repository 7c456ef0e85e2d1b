import { computeMean, findMode } from "../../base/collections";
import type { HeadingGlossary, OutlineSection } from "./heading-glossary";

/** The position of a section in the articles that have it. */
export interface SectionOrderStats {
  /** The key of its parent section in more than half of those articles. */
  parentKey?: string;
  /** Whether more than 75% of those articles are biographies. */
  isBiographical: boolean;
  /** 0…1: its mean relative position among the body sections. */
  position: number;
  /** Key → the number of articles in which it precedes that section, minus the number in which it follows. */
  precedenceCounts: Map<string, number>;
}

/**
 * `outlines` are the bodies of the articles that have the section `key`. The vocabulary adds one more
 * position.
 */
export function computeSectionOrderStats(
  key: string,
  outlines: readonly OutlineSection[][],
  glossary: HeadingGlossary,
): SectionOrderStats {
  const precedenceCounts = new Map<string, number>();
  const vocabularyOrder = glossary.getOrder(key);
  const positions = vocabularyOrder === undefined ? [] : [vocabularyOrder];
  const parentKeys: (string | undefined)[] = [];
  for (const outline of outlines) {
    const sectionIndex = outline.findIndex((section) => section.key === key);
    positions.push((sectionIndex + 0.5) / outline.length);
    parentKeys.push(outline[sectionIndex]?.parentKey);
    outline.forEach((otherSection, i) => {
      if (i !== sectionIndex)
        precedenceCounts.set(
          otherSection.key,
          (precedenceCounts.get(otherSection.key) ?? 0) + Math.sign(i - sectionIndex),
        );
    });
  }
  const parentKey = findMode(parentKeys);
  const { subjectHeadings } = glossary.sectionConfig;
  const biographyKey = subjectHeadings && glossary.getConcept(subjectHeadings.biography).key;
  const biographies = outlines.filter((outline) =>
    outline.some(({ coveredKeys }) => biographyKey && coveredKeys.includes(biographyKey)),
  );
  return {
    isBiographical: biographies.length > 0.75 * outlines.length,
    parentKey:
      parentKeys.filter((value) => value === parentKey).length > parentKeys.length / 2
        ? parentKey
        : undefined,
    position: computeMean(positions),
    precedenceCounts,
  };
}
