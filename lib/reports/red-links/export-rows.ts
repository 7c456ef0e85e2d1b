import { formatLinkCell } from "../../edits/wikitable";
import { getCandidateName } from "../../matching/candidate-display";
import type { Verdict } from "../../matching/types";
import { escapeText } from "../../wikitext/escape";
import type { ReportRow } from "./report-rows";
import type { TemplateFault } from "./types";

export const EXPORT_COLUMNS = [
  "title",
  "pages",
  "navboxes",
  "match",
  "item",
  "verdict",
  "editions",
  "faults",
  "example",
] as const;

type Column = (typeof EXPORT_COLUMNS)[number];

export interface ExportOptions {
  home: string;
  languages: string[];
  formatColumn(column: Column): string;
  formatVerdict(verdict: Verdict): string;
  formatFault(fault: TemplateFault): string;
}

function getCells(row: ReportRow, options: ExportOptions): Record<Column, string> {
  const { title, pages, navboxPageCount, match, faults, example } = row;
  const { proposal, item } = match ?? {};
  const candidate = proposal?.candidate;
  const name = candidate && getCandidateName(candidate, item, options.home, options.languages).text;
  return {
    title,
    pages: String(pages.length),
    navboxes: String(navboxPageCount),
    match: proposal?.existing?.title ?? name ?? "",
    item: candidate?.item ?? "",
    verdict: proposal ? options.formatVerdict(proposal.verdict) : "",
    editions: item ? String(Object.keys(item.articles).length) : "",
    faults: [...new Set(faults.map(({ fault }) => fault))].map(options.formatFault).join("; "),
    example: example ? example.before + example.text + example.after : "",
  };
}

/** A leading apostrophe keeps a spreadsheet from evaluating the cell as a formula. */
function formatCsvCell(text: string): string {
  const literalText = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  return `"${literalText.replaceAll('"', '""')}"`;
}

/** RFC 4180, with a byte order mark, without which Excel does not read the file as UTF-8. */
export function formatCsv(rows: readonly ReportRow[], options: ExportOptions): string {
  const records = rows.map((row) => getCells(row, options));
  const lines = [
    EXPORT_COLUMNS.map(options.formatColumn),
    ...records.map((cells) => EXPORT_COLUMNS.map((column) => cells[column])),
  ];
  return `\ufeff${lines.map((cells) => `${cells.map(formatCsvCell).join(",")}\r\n`).join("")}`;
}

export function formatReportWikitable(rows: readonly ReportRow[], options: ExportOptions): string {
  const lines = rows.map((row) => {
    const cells = getCells(row, options);
    const linkCells: Partial<typeof cells> = {
      title: formatLinkCell(row.title),
      match: row.match?.proposal?.existing && formatLinkCell(cells.match),
      item: cells.item && formatLinkCell(`d:${cells.item}`, cells.item),
    };
    const markup = EXPORT_COLUMNS.map((column) => linkCells[column] ?? escapeText(cells[column]));
    return `|-\n| ${markup.join(" || ")}`.trimEnd();
  });
  const header = EXPORT_COLUMNS.map((column) => escapeText(options.formatColumn(column))).join(" !! ");
  return ['{| class="wikitable sortable"', `! ${header}`, ...lines, "|}"].join("\n");
}
