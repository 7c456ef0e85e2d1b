import type { Api } from "../../api/client";
import { fetchBacklinkTitles } from "../../api/links";
import { splitIntoBatches } from "../../api/query";
import { fetchWikitexts } from "../../api/wikitext";
import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { Proposal } from "../../matching/types";
import type { WikiConfig } from "../../wiki/wiki-config";
import { scanWikitext } from "../../wikitext/scan";
import { createProposalChoice } from "../accept-match";
import type { EditChoice } from "../targets";
import { findTextLinks } from "../text-links";
import type { QueueEntry } from "./entries";

/** The choice that applies `proposal` to `title` on any page. Only a retarget changes existing {{нп}} calls. */
export function createQueueChoice(title: string, proposal: Proposal): EditChoice {
  return { ...createProposalChoice(title, proposal), templateTarget: proposal.existing !== undefined };
}

/** The number of linking articles that one call reads. */
export const MAX_LINKING_PAGE_COUNT = 500;

export interface LinkingPageEntries {
  entries: QueueEntry[];
  /** False if the titles have more linking articles than were read. */
  isComplete: boolean;
}

/**
 * Returns an entry for each article other than `currentPage` whose wikitext has a link to a title of `choices`.
 * An article that gets the link from a navbox is omitted, as is one that needs no change because it has only {{нп}}.
 */
export async function fetchLinkingPageEntries(
  api: Api,
  wikiConfig: WikiConfig,
  choices: readonly EditChoice[],
  currentPage: string,
): Promise<LinkingPageEntries> {
  const backlinks = await fetchBacklinkTitles(
    api,
    api.home,
    choices.map(({ title }) => title),
  );
  const choicesByPage = new Map<string, EditChoice[]>();
  for (const choice of choices)
    for (const page of backlinks.titles.get(choice.title) ?? [])
      if (page !== currentPage) getOrInsert(choicesByPage, page, () => []).push(choice);

  const entries: QueueEntry[] = [];
  let isComplete = backlinks.isComplete && choicesByPage.size <= MAX_LINKING_PAGE_COUNT;
  for (const batch of splitIntoBatches([...choicesByPage.keys()].slice(0, MAX_LINKING_PAGE_COUNT))) {
    const wikitexts = await fetchWikitexts(api, api.home, batch);
    isComplete &&= wikitexts.size === batch.length;
    for (const [page, wikitext] of wikitexts) {
      await yieldToMainThread();
      const links = findTextLinks(scanWikitext(wikitext, wikiConfig)).map(({ link }) => link);
      const pageChoices = (choicesByPage.get(page) ?? []).filter((choice) =>
        links.some(
          ({ title, templateTarget }) => title === choice.title && (!templateTarget || choice.templateTarget),
        ),
      );
      if (pageChoices.length > 0) entries.push({ kind: "page", page, choices: pageChoices });
    }
  }
  return { entries, isComplete };
}
