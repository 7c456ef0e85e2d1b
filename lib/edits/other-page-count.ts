import type { LinkMatch } from "../matching/types";
import type { PageContext } from "../wiki/page-context";

/** The number of articles other than the displayed page that link to the title of `match`. */
export function countOtherPages(match: LinkMatch | undefined, { namespace }: PageContext): number {
  return Math.max(0, (match?.linkingPages?.count ?? 0) - (namespace === 0 ? 1 : 0));
}
