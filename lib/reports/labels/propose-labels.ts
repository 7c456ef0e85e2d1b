import { getOrInsert } from "../../base/collections";
import { MAX_TERM_LENGTH, normalizeTerm } from "../../edits/item-addition";
import type { LabelEntry } from "../../edits/queue/entries";
import { suggestTerm } from "../../edits/term-suggestion";
import type { Item, ItemId } from "../../wiki/items";
import { splitQualifier } from "../../wiki/titles";
import { toComparisonKey } from "../../wikis/text-folding";
import type { NameUse } from "./name-uses";

export interface ResolvedUse extends NameUse {
  item: Item;
}

export type ExclusionReason =
  /** The templates give the item different names. */
  | "several-names"
  /** The templates give one title to different items. */
  | "several-items"
  /** The item's home article has another name. */
  | "other-article"
  /** The title is a page of the home wiki that does not belong to the item. */
  | "title-taken"
  /** The name is the foreign title, in Latin letters. */
  | "untranslated"
  /** The name contains markup, or its parentheses may be part of it. */
  | "not-a-name";

export interface LabelEvidence {
  item: Item;
  uses: NameUse[];
}

export interface LabelProposal extends LabelEvidence {
  label: string;
}

export interface LabelReport {
  /** Items with the most articles as evidence come first. */
  proposals: LabelProposal[];
  exclusions: (LabelEvidence & { reason: ExclusionReason })[];
}

const getNameKey = (title: string) => toComparisonKey(splitQualifier(title).name);
/** Labels in other languages depend on the user's settings, so they must not affect the result. */
const getReferenceLabels = ({ labels }: Item) => [labels.en ?? "", labels.mul ?? ""];
/** Italics, or a first character that a spreadsheet reads as the start of a formula. */
const MARKUP = /''|^[=+\-@]/;

function listEvidencePages({ uses }: LabelEvidence): string[] {
  return [...new Set(uses.map(({ page }) => page))];
}

/** Each title of `uses` → the articles that use it. */
export function groupPagesByTitle(uses: readonly NameUse[]): Map<string, Set<string>> {
  const pagesByTitle = new Map<string, Set<string>>();
  for (const { title, page } of uses) getOrInsert(pagesByTitle, title, () => new Set()).add(page);
  return pagesByTitle;
}

export function createLabelEntry(proposal: LabelProposal): LabelEntry {
  return { kind: "label", item: proposal.item.id, label: proposal.label, pages: listEvidencePages(proposal) };
}

function isUntranslated({ title, target }: NameUse, item: Item): boolean {
  const foreignNames = ["title" in target ? target.title : "", ...getReferenceLabels(item)];
  return /\p{Script=Latin}/u.test(title) && foreignNames.map(getNameKey).includes(getNameKey(title));
}

function isName({ title }: NameUse, item: Item): boolean {
  const { name, qualifier } = splitQualifier(title);
  // Labels have no qualifiers, so parentheses that end a foreign label are part of the name.
  const hasParentheses =
    qualifier && getReferenceLabels(item).some((label) => splitQualifier(label).qualifier);
  return !hasParentheses && !MARKUP.test(name) && [...name].length <= MAX_TERM_LENGTH;
}

/** The label that `uses` give, or undefined if the item's `mul` label already equals it. */
function selectLabel({ item, uses }: LabelEvidence, language: string): string | undefined {
  // A capital in the English label marks a proper name, whatever the case of the link text.
  const isProperName = /^\p{Lu}/u.test(item.labels.en ?? "");
  const labels = uses.flatMap(
    ({ title, text }) => suggestTerm(item, language, title, isProperName ? "" : text)?.value ?? [],
  );
  // A common noun is capitalised at the start of a sentence, so one use in lower case decides.
  const label = labels.find((value) => /^\p{Ll}/u.test(value)) ?? labels[0];
  return label && normalizeTerm(label);
}

/**
 * Proposes a label in `language` for each item of `uses` that has none. `existingPages` maps each used title that
 * exists on the home wiki to its item.
 */
export function proposeLabels(
  uses: readonly ResolvedUse[],
  existingPages: ReadonlyMap<string, ItemId | undefined>,
  language: string,
): LabelReport {
  const evidenceById = new Map<ItemId, LabelEvidence>();
  const idsByTitle = new Map<string, Set<ItemId>>();
  for (const { item, ...use } of uses) {
    getOrInsert(idsByTitle, toComparisonKey(use.title), () => new Set()).add(item.id);
    if (!item.labels[language]) getOrInsert(evidenceById, item.id, () => ({ item, uses: [] })).uses.push(use);
  }

  function findExclusionReason({ item, uses }: LabelEvidence): ExclusionReason | undefined {
    const titles = [...new Set(uses.map(({ title }) => title))];
    const nameKeys = new Set(titles.map(getNameKey));
    const articleTitle = item.articles[language];
    if (nameKeys.size > 1) return "several-names";
    if (titles.some((title) => idsByTitle.get(toComparisonKey(title))?.size !== 1)) return "several-items";
    if (articleTitle && !nameKeys.has(getNameKey(articleTitle))) return "other-article";
    if (titles.some((title) => existingPages.has(title) && existingPages.get(title) !== item.id))
      return "title-taken";
    if (uses.some((nameUse) => isUntranslated(nameUse, item))) return "untranslated";
    return uses.every((nameUse) => isName(nameUse, item)) ? undefined : "not-a-name";
  }

  const report: LabelReport = { proposals: [], exclusions: [] };
  const rankedEvidence = [...evidenceById.values()]
    .map((evidence) => ({ evidence, pageCount: listEvidencePages(evidence).length }))
    .sort((a, b) => b.pageCount - a.pageCount);
  for (const { evidence } of rankedEvidence) {
    const label = selectLabel(evidence, language);
    if (!label) continue;
    const reason = findExclusionReason(evidence);
    if (reason) report.exclusions.push({ ...evidence, reason });
    else report.proposals.push({ ...evidence, label });
  }
  return report;
}
