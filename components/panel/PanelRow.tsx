import { useMemo, useRef, useState } from "preact/hooks";
import { formatBacklinkCount, type ReviewRow, type RowSelection } from "../../lib/edits/review-rows";
import { getCandidateName } from "../../lib/matching/candidate-display";
import { createPickedProposal } from "../../lib/matching/decision/proposals";
import type { Proposal } from "../../lib/matching/types";
import { type Item, selectTerm } from "../../lib/wiki/items";
import { buildItemUrl, buildPageUrl } from "../../lib/wiki/urls";
import type { Sentence } from "../../lib/wikitext/sentence";
import { useMistok } from "../context/app-context";
import { explainSelectionBlockers } from "../item/reasons";
import { DetailsToggle } from "../ui/DetailsToggle";
import { TermText } from "../ui/TermText";
import { message } from "./messages";
import { RowDetails } from "./RowDetails";

interface PanelRowProps {
  row: ReviewRow;
  item?: Item;
  languages: string[];
  canEdit: boolean;
  isSaved: boolean;
  selection?: RowSelection;
  getSentence(title: string): Sentence | undefined;
  onSelect(title: string, selection: RowSelection | undefined): void;
}

function getArticleLabelKey({ existing, verdict, isPicked }: Proposal) {
  if (existing?.cause === "template-target") return "template-target";
  return verdict === "unsure" && !isPicked ? "similar-article" : "has-article";
}

function ProposalCell({
  proposal,
  item,
  languages,
}: {
  proposal: Proposal;
  item?: Item;
  languages: string[];
}) {
  const { home } = useMistok().api;
  const { candidate } = proposal;
  const existing = proposal.existing?.title;
  const blockers = explainSelectionBlockers(proposal.reasons);
  const description = item && selectTerm(item.descriptions, home, languages);
  const language = languages.find((code) => item?.articles[code]);
  const foreignUrl = language && buildPageUrl(language, item?.articles[language] ?? "");
  return (
    <>
      {existing && (
        <>
          {message(getArticleLabelKey(proposal))}{" "}
          <a href={buildPageUrl(home, existing)} target="_blank" rel="noopener">
            <b>{existing}</b>
          </a>
        </>
      )}
      {!existing && candidate && (
        <a href={foreignUrl ?? buildItemUrl(candidate.item)} target="_blank" rel="noopener">
          <TermText term={getCandidateName(candidate, item, home, languages)} home={home} />
        </a>
      )}
      <div class="subtle">{description && <TermText term={description} home={home} />}</div>
      {blockers && <div class="panel-warning">{blockers}</div>}
    </>
  );
}

function getRowStatus({ proposal, hasInterlanguageTemplate }: ReviewRow, isSaved: boolean) {
  if (isSaved) return "saved";
  if (proposal?.isPicked) return "picked";
  return hasInterlanguageTemplate ? "has-template" : proposal?.verdict;
}

function Row({ row, item, languages, canEdit, isSaved, getSentence, onSelect }: PanelRowProps) {
  const { home } = useMistok().api;
  const [isOpen, setOpen] = useState(false);
  const rowRef = useRef<HTMLTableRowElement>(null);
  const { link, match, proposal, isSelected, hasInterlanguageTemplate } = row;
  const { title } = link;
  const sentence = useMemo(() => getSentence(title), [title]);
  const status = getRowStatus(row, isSaved);
  const isSelectable = canEdit && proposal !== undefined && !hasInterlanguageTemplate && !isSaved;
  const toggleSelection = () => isSelectable && onSelect(title, { proposal, isSelected: !isSelected });
  const isSearchPending = match?.isSearchPending && !isSaved && !proposal?.isPicked;
  const topCandidate = match?.candidates[0];
  const notFoundKey = isSearchPending ? "not-found-yet" : "not-found";
  const emptyMessageKey = match?.isSettled ? (match.error ? "failed" : notFoundKey) : "searching";

  function handleKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.target !== rowRef.current) return;
    if (event.key === " ") toggleSelection();
    else if (event.key === "Enter") setOpen(!isOpen);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <tr ref={rowRef} class="panel-row" tabIndex={0} onKeyDown={handleKeyDown}>
        <td class="panel-checkbox">
          {isSelectable && (
            <input
              type="checkbox"
              tabIndex={-1}
              aria-label={title}
              checked={isSelected}
              onChange={toggleSelection}
            />
          )}
        </td>
        <th scope="row">{title}</th>
        <td class="panel-sentence subtle" lang={home}>
          {sentence && /\p{L}/u.test(sentence.before + sentence.after) && (
            <>
              {sentence.before}
              <b>{link.text ?? title}</b>
              {sentence.after}
            </>
          )}
        </td>
        <td class="panel-proposal">
          {proposal ? (
            <ProposalCell proposal={proposal} item={item} languages={languages} />
          ) : (
            <span class="subtle">
              {topCandidate ? message("checking", topCandidate.name) : message(emptyMessageKey)}
            </span>
          )}
        </td>
        <td class={`panel-verdict ${status ?? ""}`}>
          {status && message(`status-${status}`)}
          {isSearchPending && <div class="subtle">{message("search-pending")}</div>}
        </td>
        <td class="panel-count">
          <a
            href={buildPageUrl(home, `Special:WhatLinksHere/${title}`)}
            target="_blank"
            rel="noopener"
            tabIndex={-1}
            hidden={!match?.linkingPages}
          >
            {formatBacklinkCount(match)}
          </a>
        </td>
        <td class="panel-more">
          <DetailsToggle label={message("details", title)} isOpen={isOpen} onToggle={setOpen} />
        </td>
      </tr>
      {isOpen && (
        <tr class="panel-open">
          <td colSpan={7}>
            <RowDetails
              row={row}
              candidateName={
                proposal?.candidate ? getCandidateName(proposal.candidate, item, home, languages).text : title
              }
              onPick={(candidate) => {
                onSelect(title, {
                  proposal: createPickedProposal(candidate),
                  isSelected: true,
                });
                setOpen(false);
                rowRef.current?.focus();
              }}
              onReject={() => {
                onSelect(title, undefined);
                rowRef.current?.focus();
              }}
            />
          </td>
        </tr>
      )}
    </>
  );
}

/** Renders again only when the row's own data changes: Preact skips an identical vnode. */
export function PanelRow(props: PanelRowProps) {
  const { row, selection, item, isSaved, canEdit } = props;
  return useMemo(() => <Row {...props} />, [row.match, row.isSelected, selection, item, isSaved, canEdit]);
}
