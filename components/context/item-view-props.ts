import type { LinkMatch, RedLink, Verdict } from "../../lib/matching/types";
import type { Item } from "../../lib/wiki/items";

/** The props that the card passes to each feature component. */
export interface ItemViewProps {
  link: RedLink;
  match: LinkMatch;
  /** The displayed item, with all sitelinks and terms in the home language, `mul`, English and the user's languages. */
  item: Item;
  /** The verdict for `item`. It is "unsure" for any candidate but the top one, even if the user picked it. */
  verdict: Verdict;
}
