import type { Api } from "../api/client";
import { fetchPageInfo } from "../api/pages";
import { isDisambiguation } from "../api/schemas";

/**
 * Whether `title` is an article without a Wikidata item. Content Translation adds the sitelink itself, and
 * redirects and disambiguation pages must not get one.
 */
export async function isSitelinkMissing(api: Api, title: string): Promise<boolean> {
  const page = await fetchPageInfo(api.with({ bypassCache: true }), api.home, title);
  return (
    page !== undefined &&
    !page.missing &&
    !page.redirect &&
    !page.pageprops?.wikibase_item &&
    !isDisambiguation(page)
  );
}
