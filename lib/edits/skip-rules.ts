import { findClosingSections } from "../wikitext/closing-sections";
import { findLinesStartingWith } from "../wikitext/lines";
import { getRegionKindsAt } from "../wikitext/scan";
import { findSpanAt, type Span } from "../wikitext/spans";
import type { RegionKind, Wikitext } from "../wikitext/types";
import { findFileOptions } from "./file-options";
import { findArgumentRoles, type TemplateRole } from "./template-roles";

/** A reason to skip a link that depends on its position in the page. */
export type ContextSkipReason =
  "heading" | "citation" | "quotation" | "code" | "template-argument" | "file-option" | "markup";

const SKIP_REASON_BY_REGION: Partial<Record<RegionKind, ContextSkipReason>> = {
  heading: "heading",
  quote: "quotation",
  code: "code",
  diagram: "markup",
  external: "markup",
  brackets: "markup",
  markup: "markup",
};

const SKIP_REASON_BY_ROLE: Partial<Record<TemplateRole, ContextSkipReason>> = {
  citation: "citation",
  quotation: "quotation",
  unknown: "template-argument",
};

/** On the line that opens a table or a row, everything is an attribute. */
const TABLE_ATTRIBUTE_LINE = /[ \t:]*(?:\{\||\|-)/;

/** Indexes `page` once, and returns a check that takes logarithmic time for each link or template. */
export function createSkipRuleChecker(page: Wikitext): (link: Span) => ContextSkipReason | undefined {
  const sourceSections = findClosingSections(page).filter(({ kind }) => kind === "sources");
  const attributeLines = findLinesStartingWith(page.text, TABLE_ATTRIBUTE_LINE);
  const argumentRoles = findArgumentRoles(page);
  const fileOptions = findFileOptions(page);

  function findTemplateSkipReason(offset: number): ContextSkipReason | undefined {
    const outermostTemplate = findSpanAt(page.regions.template, offset);
    if (!outermostTemplate || outermostTemplate.start === offset) return undefined;
    // An offset that is in a template region and in no template is in a `{{{parameter}}}`.
    return SKIP_REASON_BY_ROLE[findSpanAt(argumentRoles, offset)?.role ?? "unknown"];
  }

  return ({ start }) => {
    const regionKinds = getRegionKindsAt(page, start);
    if (regionKinds.includes("ref") || findSpanAt(sourceSections, start)) return "citation";
    if (regionKinds.includes("table") && findSpanAt(attributeLines, start)) return "markup";
    const skipReason = regionKinds.map((kind) => SKIP_REASON_BY_REGION[kind]).find(Boolean);
    return skipReason ?? findTemplateSkipReason(start) ?? (findSpanAt(fileOptions, start) && "file-option");
  };
}
