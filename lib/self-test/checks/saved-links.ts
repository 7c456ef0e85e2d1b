import { fetchRevisionWikitext, fetchWikitext } from "../../api/wikitext";
import { isArticleTitle } from "../../wiki/titles";
import { getRegionKindsAt, scanWikitext } from "../../wikitext/scan";
import type { Wikitext } from "../../wikitext/types";
import type { CheckContext } from "../check";

/** The wikitext of the displayed revision, or of the latest one if none is displayed. Empty for a missing page. */
export async function fetchSavedWikitext({ api, wikiConfig, pageContext }: CheckContext): Promise<Wikitext> {
  const { title, revision } = pageContext;
  const text = await (revision
    ? fetchRevisionWikitext(api, api.home, revision)
    : fetchWikitext(api, api.home, title));
  return scanWikitext(text ?? "", wikiConfig);
}

/** The targets of the article links that always render: those outside templates, tags and captions. */
export function findRenderedLinkTitles(page: Wikitext): string[] {
  const titles = page.links
    .filter(({ kind, title }) => kind === "article" && isArticleTitle(title, page.wikiConfig))
    .filter(({ start }) => getRegionKindsAt(page, start).every((kind) => kind === "table"))
    .map(({ title }) => title);
  return [...new Set(titles)];
}
