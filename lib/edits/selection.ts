import { getOrInsert } from "../base/collections";
import { formatChangesSummary } from "./edit-summary";
import type { CheckedOccurrence } from "./occurrence-checks";
import { groupByTitle } from "./occurrences";
import type { PendingEdit } from "./pending-edit";
import type { EditPlan } from "./plan";

/** The user's choices for one title: one entry for each of its occurrences in `revision`. */
interface TitleOverrides {
  revision?: number;
  /** `isSelected` is undefined where the user kept the default. */
  entries: readonly { textKey: string; isSelected?: boolean }[];
}

/** By red title. An empty map gives the default selection. */
export type SelectionOverrides = ReadonlyMap<string, TitleOverrides>;

/** "text-changed": the user deselected an occurrence of this title, and it may be this one. */
export type SelectionWarning = NonNullable<CheckedOccurrence["warning"]> | { kind: "text-changed" };

export interface Selection {
  /** The plan's edit with only the selected replacements. */
  pendingEdit: PendingEdit;
  /** The red titles that it changes. */
  changedTitles: string[];
  /** One for each replacement of the plan's edit. */
  selectedFlags: boolean[];
  /** One for each replacement of the plan's edit. */
  warnings: (SelectionWarning | undefined)[];
  /** Returns the overrides in which the replacements at `indexes` are toggled. */
  toggleOccurrences(indexes: readonly number[]): SelectionOverrides;
}

interface OccurrenceState {
  override?: boolean;
  isUnmatched?: boolean;
}

function getTextKey({ label, sentence }: CheckedOccurrence): string {
  return JSON.stringify([sentence.before, label, sentence.after]);
}

/** Map `overrides` to the `occurrences` of their title: by index within one revision, otherwise by sentence. */
function remapOverrides(
  occurrences: readonly CheckedOccurrence[],
  revision: number | undefined,
  overrides: TitleOverrides | undefined,
): OccurrenceState[] {
  const entries = overrides?.entries ?? [];
  const textKeys = occurrences.map(getTextKey);
  const isSameText =
    revision === overrides?.revision &&
    textKeys.length === entries.length &&
    textKeys.every((textKey, index) => textKey === entries[index]?.textKey);
  if (isSameText) return entries.map(({ isSelected }) => ({ override: isSelected }));

  const groups = new Map<string, { values: Set<boolean | undefined>; countDifference: number }>();
  function countKey(textKey: string, increment: number) {
    const group = getOrInsert(groups, textKey, () => ({
      values: new Set<boolean | undefined>(),
      countDifference: 0,
    }));
    group.countDifference += increment;
    return group;
  }
  for (const { textKey, isSelected } of entries) countKey(textKey, -1).values.add(isSelected);
  const hasDeselection = entries.some(({ isSelected }) => isSelected === false);
  return textKeys
    .map((textKey) => countKey(textKey, 1))
    .map(({ values, countDifference }) => {
      if (values.size === 1 && countDifference <= 0) return { override: [...values][0] };
      return hasDeselection ? { override: false, isUnmatched: true } : {};
    });
}

/** Select each replacement that has no warning, then apply the user's `overrides`. */
export function applySelection(plan: EditPlan, overrides: SelectionOverrides): Selection | undefined {
  const { pendingEdit, changes, occurrences } = plan;
  if (!pendingEdit) return undefined;
  const revision = pendingEdit.base?.revision;
  const occurrencesByTitle = groupByTitle(occurrences);
  const states = new Map<CheckedOccurrence, OccurrenceState | undefined>();
  for (const [title, group] of occurrencesByTitle) {
    const groupStates = remapOverrides(group, revision, overrides.get(title));
    for (const [index, occurrence] of group.entries()) states.set(occurrence, groupStates[index]);
  }
  const selectedFlags = occurrences.map(
    (occurrence) => states.get(occurrence)?.override ?? !occurrence.warning,
  );
  const replacements = pendingEdit.replacements.filter((_, index) => selectedFlags[index]);
  const changedTitles = new Set(replacements.map(({ title }) => title));
  const summary = formatChangesSummary(
    changes.filter(({ title }) => changedTitles.has(title)),
    plan.language,
  );
  return {
    pendingEdit: { ...pendingEdit, replacements, summary },
    changedTitles: [...changedTitles],
    selectedFlags,
    warnings: occurrences.map(
      (occurrence) =>
        occurrence.warning ?? (states.get(occurrence)?.isUnmatched ? { kind: "text-changed" } : undefined),
    ),
    toggleOccurrences(indexes) {
      const toggledFlags = new Map(indexes.map((index) => [occurrences[index], !selectedFlags[index]]));
      const nextOverrides = new Map(overrides);
      for (const [title, group] of occurrencesByTitle) {
        if (!group.some((occurrence) => toggledFlags.has(occurrence))) continue;
        const entries = group.map((occurrence) => ({
          textKey: getTextKey(occurrence),
          isSelected: toggledFlags.get(occurrence) ?? states.get(occurrence)?.override,
        }));
        nextOverrides.set(title, { revision, entries });
      }
      return nextOverrides;
    },
  };
}
