import { getOrInsert } from "../../base/collections";
import type { LogRecord } from "../../edits/queue/queue-state";
import type { ItemId } from "../../wiki/items";
import type { ReportData } from "./build-report";
import { findSyntaxFault, getCallKey } from "./template-checks";
import type { TemplateCall, TemplateCheck, TemplateFault, TitleMatch, TitleUsage } from "./types";

export interface ReportRow extends TitleUsage {
  /** False for a title that exists or is invalid, and is listed only for its `faults`. */
  isRed: boolean;
  match?: TitleMatch;
  faults: { page: string; fault: TemplateFault; homeTitle?: string }[];
  /** Those of `pages` that the edit queue has saved, with a change of `title`, since they were read. */
  editedPages: string[];
  /** Set if other red titles denote the same item. The rows of a group are adjacent. */
  group?: { titles: string[]; pageCount: number };
}

const getClaimedProposal = ({ match }: ReportRow) =>
  match?.proposal?.verdict === "unsure" ? undefined : match?.proposal;

/** A row may pass several filters. */
export const ROW_FILTERS = {
  all: (row) => row.isRed,
  existing: (row) =>
    getClaimedProposal(row)?.action === "retarget" ||
    row.faults.some(({ fault }) => fault === "exists-under-another-title"),
  convertible: (row) =>
    (getClaimedProposal(row)?.action ?? "retarget") !== "retarget" && row.plainLinkPages.length > 0,
  converted: (row) => row.calls.length > 0 && row.plainLinkPages.length === 0 && row.faults.length === 0,
  broken: (row) => row.faults.length > 0,
  "not-found": (row) => row.match !== undefined && !getClaimedProposal(row),
} satisfies Record<string, (row: ReportRow) => boolean>;

export type RowFilter = keyof typeof ROW_FILTERS;

function getCheck(call: TemplateCall, { checkByCallKey }: ReportData): TemplateCheck {
  return checkByCallKey.get(getCallKey(call)) ?? { fault: findSyntaxFault(call) };
}

function listFaults(calls: TemplateCall[], data: ReportData): ReportRow["faults"] {
  if (calls.length === 0) return [];
  const faults = calls.flatMap((call) => {
    const { fault, homeTitle } = getCheck(call, data);
    return fault ? [[`${fault}|${call.page}`, { page: call.page, fault, homeTitle }] as const] : [];
  });
  return [...new Map(faults).values()];
}

/** The claimed item or home article; for an unmatched title, the only item that its {{нп}} calls name. */
function getSubjectKey(row: ReportRow, data: ReportData): string | undefined {
  const proposal = getClaimedProposal(row);
  if (row.match) return proposal?.candidate?.item ?? (proposal?.existing && `:${proposal.existing.title}`);
  if (row.calls.length === 0) return undefined;
  const items = new Set(row.calls.flatMap((call) => getCheck(call, data).item ?? []));
  return items.size === 1 ? [...items][0] : undefined;
}

/** Ranks each group by the articles that link to any of its titles. The sort is stable. */
function groupRows(rows: ReportRow[], data: ReportData): ReportRow[] {
  const groups = new Map<string | ReportRow, ReportRow[]>();
  for (const row of rows) getOrInsert(groups, getSubjectKey(row, data) ?? row, () => []).push(row);
  for (const members of groups.values()) {
    if (members.length === 1) continue;
    const pageCount = new Set(members.flatMap(({ pages }) => pages)).size;
    const group = { titles: members.map(({ title }) => title), pageCount };
    for (const row of members) row.group = group;
  }
  const getPageCount = ([row]: ReportRow[]) => row?.group?.pageCount ?? row?.pages.length ?? 0;
  return [...groups.values()].sort((a, b) => getPageCount(b) - getPageCount(a)).flat();
}

function listFaultOnlyRows(data: ReportData): ReportRow[] {
  const callsByTitle = new Map<string, TemplateCall[]>();
  for (const call of data.index.otherCalls)
    if (getCheck(call, data).fault) getOrInsert(callsByTitle, call.title, () => []).push(call);
  return Array.from(callsByTitle, ([title, calls]) => ({
    title,
    pages: [...new Set(calls.map(({ page }) => page))],
    plainLinkPages: [],
    calls,
    navboxPageCount: 0,
    isRed: false,
    editedPages: [],
    faults: listFaults(calls, data),
  }));
}

function listEditedPagesByTitle({ index }: ReportData, queueLog: readonly LogRecord[]) {
  const pagesByTitle = new Map<string, Set<string>>();
  for (const { entry, outcome, savedEdit } of queueLog) {
    if (entry.kind !== "page" || outcome !== "saved" || !savedEdit) continue;
    if (savedEdit.revision <= (index.articleByTitle.get(entry.page)?.revision ?? Infinity)) continue;
    for (const title of savedEdit.changedTitles)
      getOrInsert(pagesByTitle, title, () => new Set()).add(entry.page);
  }
  return pagesByTitle;
}

/** The user's actions that may be newer than the stored results. */
export interface UserActions {
  isRejected(title: string, item: ItemId): boolean;
  getQueueLog(): readonly LogRecord[];
}

/** The rows in display order. */
export function buildRows(data: ReportData, { isRejected, getQueueLog }: UserActions): ReportRow[] {
  const editedPagesByTitle = listEditedPagesByTitle(data, getQueueLog());
  function getMatch(title: string): TitleMatch | undefined {
    const match = data.matchByTitle.get(title);
    const item = match?.proposal?.candidate?.item;
    return item && isRejected(title, item) ? { verdict: "unsure" } : match;
  }
  const rows = data.index.listUsages().map((usage) => ({
    ...usage,
    isRed: true,
    match: getMatch(usage.title),
    faults: listFaults(usage.calls, data),
    editedPages: [...(editedPagesByTitle.get(usage.title) ?? [])],
  }));
  return [...groupRows(rows, data), ...listFaultOnlyRows(data)];
}
