import type { ItemId } from "../../wiki/items";
import type { EditChoice } from "../targets";

/** One edit of `page`, which covers all of its accepted red titles. */
export interface PageEntry {
  kind: "page";
  page: string;
  choices: EditChoice[];
}

/** A label to add in the home language. It never replaces an existing label. */
export interface LabelEntry {
  kind: "label";
  item: ItemId;
  label: string;
  /** The home articles whose {{нп}} calls use this name. */
  pages: string[];
}

export type QueueEntry = PageEntry | LabelEntry;

/** A red title with its accepted target, and the pages that link to it. */
export interface AcceptedTitle {
  choice: EditChoice;
  pages: readonly string[];
}

/** The queue holds at most one entry for each key. */
export function getEntryKey(entry: QueueEntry): string {
  return entry.kind === "page" ? `page:${entry.page}` : `label:${entry.item}`;
}

/** Merges entries with the same key at the index of the first. A later choice for a title replaces an earlier one. */
export function mergeEntries(entries: readonly QueueEntry[]): QueueEntry[] {
  const entriesByKey = new Map<string, QueueEntry>();
  const choicesByPage = new Map<string, Map<string, EditChoice>>();
  for (const entry of entries) {
    entriesByKey.set(getEntryKey(entry), entry);
    if (entry.kind !== "page") continue;
    const choices = choicesByPage.get(entry.page) ?? new Map<string, EditChoice>();
    for (const choice of entry.choices) choices.set(choice.title, choice);
    choicesByPage.set(entry.page, choices);
  }
  return Array.from(entriesByKey.values(), (entry) =>
    entry.kind === "page"
      ? { ...entry, choices: [...(choicesByPage.get(entry.page)?.values() ?? [])] }
      : entry,
  );
}

/** Returns one entry for each page of `acceptedTitles`. */
export function createPageEntries(acceptedTitles: readonly AcceptedTitle[]): QueueEntry[] {
  return mergeEntries(
    acceptedTitles.flatMap(({ choice, pages }) =>
      pages.map((page): PageEntry => ({ kind: "page", page, choices: [choice] })),
    ),
  );
}

export function getEntryName(entry: QueueEntry): string {
  return entry.kind === "page" ? entry.page : entry.label;
}
