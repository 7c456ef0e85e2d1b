import type { LinkMatch, MatchCandidate } from "../matching/types";
import type { Item } from "../wiki/items";
import type { PageContext } from "../wiki/page-context";

interface BannerInput {
  item?: Item;
  match?: LinkMatch;
  isUserSelected: boolean;
}

export interface BannerState {
  /** The item's home article, if its title differs from the page's. */
  conflictingTitle?: string;
  /** An existing article that the missing page's title may refer to. */
  similarTitle?: string;
  alternativeCandidates: MatchCandidate[];
}

export function deriveBannerState(
  { item, match, isUserSelected }: BannerInput,
  { title, exists }: PageContext,
  home: string,
): BannerState {
  const articleTitle = item?.articles[home];
  const conflictingTitle = articleTitle === title ? undefined : articleTitle;
  return {
    conflictingTitle,
    similarTitle: isUserSelected || exists || conflictingTitle ? undefined : match?.existing?.title,
    alternativeCandidates: match?.isSettled
      ? match.candidates.filter((candidate) => candidate.item !== item?.id)
      : [],
  };
}
