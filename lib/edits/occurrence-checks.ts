import type { Api } from "../api/client";
import type { EntityTypeClassifier } from "../wiki/locale/entity-types";
import { compareByStart } from "../wikitext/spans";
import type { Wikitext } from "../wikitext/types";
import type { AnchorPosition } from "./anchor-position";
import { checkHomonyms, type HomonymWarning } from "./homonym-check";
import { findHoveredOccurrence } from "./hovered-occurrence";
import { describeOccurrences, groupByTitle, type Occurrence } from "./occurrences";
import { checkRendering, markUnverified, type RenderingWarning } from "./rendering-check";
import type { RewriteResult } from "./rewrite";
import type { EditTarget } from "./targets";

/** The result of matching the title again on a queued page. `word` is the name of that page's own match. */
export type ContextWarning =
  | { kind: "other-subject"; word: string }
  | { kind: "context-likely" | "context-unconfirmed" | "has-template" };

export interface CheckedOccurrence extends Occurrence {
  /** Why the replacement of this occurrence is not selected by default. */
  warning?: HomonymWarning | RenderingWarning | ContextWarning | { kind: "repeated-mention" };
}

interface OccurrenceCheckRequest extends Pick<RewriteResult, "replacements" | "skipped"> {
  api: Api;
  title: string;
  page: Wikitext;
  /** Undefined for unsaved text. */
  revision?: number;
  /** If false, no request contains text of `page`, so changes in template arguments are not verified. */
  canSendText: boolean;
  targets: readonly EditTarget[];
  hovered?: AnchorPosition;
  /** Without it, occurrences are not checked for homonyms. */
  entityTypes?: EntityTypeClassifier;
}

/** One result for each of `replacements`, in the same order. */
export async function checkOccurrences(request: OccurrenceCheckRequest): Promise<CheckedOccurrence[]> {
  const { api, title, page, revision, replacements, skipped, targets, hovered, entityTypes } = request;
  // A skipped link may be the hovered one, or show that the title has a second meaning.
  const occurrences = await describeOccurrences(page, [...replacements, ...skipped].sort(compareByStart));
  const hoveredOccurrence =
    hovered && revision ? findHoveredOccurrence(occurrences, hovered, revision) : undefined;
  const occurrencesByTitle = groupByTitle(occurrences);
  const homonymWarnings = new Map(
    targets.flatMap(({ choice, item }) => {
      if (!entityTypes) return [];
      const matchTypes = entityTypes.inferEntityTypes(item, [choice.existing ?? "", choice.title]);
      return [
        ...checkHomonyms(
          occurrencesByTitle.get(choice.title) ?? [],
          matchTypes,
          hoveredOccurrence,
          entityTypes,
        ),
      ];
    }),
  );
  const deselectedOffsets = new Set(Array.from(homonymWarnings.keys(), ({ start }) => start));
  const renderingWarnings = request.canSendText
    ? await checkRendering(api, title, page, replacements, deselectedOffsets)
    : markUnverified(page, replacements);
  const replacementsByOffset = new Map(replacements.map((replacement) => [replacement.start, replacement]));
  return occurrences.flatMap((occurrence) => {
    const replacement = replacementsByOffset.get(occurrence.start);
    if (!replacement) return [];
    return { ...occurrence, warning: renderingWarnings.get(replacement) ?? homonymWarnings.get(occurrence) };
  });
}

/** Whether `warning` reports only a lack of evidence for the match, and no evidence against the change. */
export function isUnconfirmedMatch(warning: { kind: string } | undefined): boolean {
  return warning?.kind === "context-likely" || warning?.kind === "context-unconfirmed";
}
