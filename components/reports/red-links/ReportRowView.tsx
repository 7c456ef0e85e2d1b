import { cdxIconEdit } from "@wikimedia/codex-icons";
import { useState } from "preact/hooks";
import { getCandidateName } from "../../../lib/matching/candidate-display";
import type { ReportRow } from "../../../lib/reports/red-links/report-rows";
import type { TitleMatch } from "../../../lib/reports/red-links/types";
import { selectTerm } from "../../../lib/wiki/items";
import { buildItemUrl, buildPageUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";
import { LinkRejections } from "../../item/LinkRejections";
import { explainSelectionBlockers, formatReasons } from "../../item/reasons";
import { useLanguages } from "../../item/use-item";
import { useRejections } from "../../item/use-rejections";
import { Button } from "../../ui/Button";
import { DetailsToggle } from "../../ui/DetailsToggle";
import { TermText } from "../../ui/TermText";
import { message } from "./messages";

/** The number of linking pages, faults or duplicate titles that a row lists. */
const MAX_LIST_LENGTH = { collapsed: 3, expanded: 200 };

interface ReportRowViewProps {
  row: ReportRow;
  /** Undefined if the row has no edit to offer. */
  isSelected?: boolean;
  onToggle(): void;
  onEdit(): void;
}

function PageLink({ title }: { title: string }) {
  return (
    <a href={buildPageUrl(useMistok().api.home, title)} target="_blank" rel="noopener">
      {title}
    </a>
  );
}

function MatchCell({ match: { proposal, item }, isGrouped }: { match: TitleMatch; isGrouped: boolean }) {
  const { home } = useMistok().api;
  const languages = useLanguages();
  if (!proposal) return <span class="subtle">{message("no-match")}</span>;
  const { candidate, existing, verdict, reasons } = proposal;
  // `TitleCell` already lists the other titles of a group.
  const blockers = explainSelectionBlockers(
    reasons.filter(({ kind }) => !isGrouped || kind !== "competing-title"),
  );
  const description = item && selectTerm(item.descriptions, home, languages);
  return (
    <>
      {existing && (
        <p>
          {message(verdict === "unsure" ? "similar-article" : "has-article")}{" "}
          <PageLink title={existing.title} />
        </p>
      )}
      {!existing && candidate && (
        <a href={buildItemUrl(candidate.item)} target="_blank" rel="noopener">
          <TermText term={getCandidateName(candidate, item, home, languages)} home={home} />
        </a>
      )}
      <div class="subtle">{description && <TermText term={description} home={home} />}</div>
      <div class="report-warning">{blockers}</div>
    </>
  );
}

function RowDetails({ row: { title, pages, match } }: { row: ReportRow }) {
  const { home } = useMistok().api;
  const languages = useLanguages();
  const rejections = useRejections(title);
  const candidate = match?.proposal?.candidate;
  const name = candidate ? getCandidateName(candidate, match.item, home, languages).text : "";
  return (
    <div class="stack">
      {candidate && (
        <div class="row">
          <span class="subtle">{formatReasons(candidate.reasons)}</span>
          <Button onClick={() => rejections.rejectCandidate(candidate.item, name)}>
            {message("reject", name)}
          </Button>
        </div>
      )}
      <LinkRejections {...rejections} />
      <ul class="plain-list row" aria-label={message("linking-pages")}>
        {pages.slice(0, MAX_LIST_LENGTH.expanded).map((page) => (
          <li key={page}>
            <PageLink title={page} />
          </li>
        ))}
        <li>
          <a href={buildPageUrl(home, `Special:WhatLinksHere/${title}`)} target="_blank" rel="noopener">
            <i>{message("all-links")}</i>
          </a>
        </li>
      </ul>
    </div>
  );
}

function TitleCell({
  row: { title, isRed, example, group, faults },
  isOpen,
}: {
  row: ReportRow;
  isOpen: boolean;
}) {
  const maxLength = MAX_LIST_LENGTH[isOpen ? "expanded" : "collapsed"];
  const otherTitles = group?.titles.filter((groupTitle) => groupTitle !== title).slice(0, maxLength);
  return (
    <th scope="row">
      <bdi class={isRed ? "report-title red" : "report-title"}>{title || message("empty-title")}</bdi>
      {example && (
        <p class="subtle">
          {example.before}
          <b>{example.text}</b>
          {example.after} — <PageLink title={example.page} />
        </p>
      )}
      {group && (
        <p class="report-duplicates">
          {message("duplicates", otherTitles?.join("; ") ?? "", group.pageCount)}
        </p>
      )}
      {faults.slice(0, maxLength).map(({ page, fault, homeTitle = "" }) => (
        <p key={`${fault}|${page}`} class="report-warning">
          <PageLink title={page} />: {message(`fault-${fault}`)} {homeTitle && <PageLink title={homeTitle} />}
        </p>
      ))}
    </th>
  );
}

export function ReportRowView({ row, isSelected, onToggle, onEdit }: ReportRowViewProps) {
  const [isOpen, setIsOpen] = useState(false);
  const { title, pages, plainLinkPages, navboxPageCount, match, group } = row;
  const verdict = match?.proposal?.verdict;
  const templatePageCount = row.isRed ? pages.length - plainLinkPages.length : 0;
  const isEditable = isSelected !== undefined;
  return (
    <>
      <tr class={group ? "report-row grouped" : "report-row"}>
        <td>
          {isEditable && (
            <input type="checkbox" aria-label={title} checked={isSelected} onChange={onToggle} />
          )}
        </td>
        <TitleCell row={row} isOpen={isOpen} />
        <td class="report-number" data-label={message("column-pages")}>
          {pages.length}
        </td>
        <td class="report-number" data-label={message("column-navboxes")}>
          {navboxPageCount || ""}
        </td>
        <td class="report-match">{match && <MatchCell match={match} isGrouped={group !== undefined} />}</td>
        <td data-label={message("column-verdict")}>
          {verdict && <span class={`report-verdict ${verdict}`}>{message(`verdict-${verdict}`)}</span>}
          {row.editedPages.length > 0 && (
            <div class="subtle">{message("edited-count", row.editedPages.length)}</div>
          )}
          {templatePageCount > 0 && (
            <div class="subtle">{message("template-page-count", templatePageCount)}</div>
          )}
        </td>
        <td class="report-number" data-label={message("column-editions")}>
          {match?.item && Object.keys(match.item.articles).length}
        </td>
        <td class="report-actions">
          {isEditable && (
            <Button weight="quiet" icon={cdxIconEdit} label={message("edit-row", title)} onClick={onEdit} />
          )}
          <DetailsToggle label={message("details", title)} isOpen={isOpen} onToggle={setIsOpen} />
        </td>
      </tr>
      {isOpen && (
        <tr class="report-details">
          <td colSpan={8}>
            <RowDetails row={row} />
          </td>
        </tr>
      )}
    </>
  );
}
