import type { Sandbox } from "../sandbox/sandbox";
import type { BenchPage } from "./dataset";

/** Returns the item of the Wikipedia article or Wikidata page at `url`. Throws if there is none. */
function resolveItem(sandbox: Sandbox, url: string): string {
  const { hostname, pathname } = new URL(url);
  const title = decodeURIComponent(pathname.slice("/wiki/".length)).replaceAll("_", " ");
  const [language = ""] = hostname.split(".");
  const item = language === "www" ? title : sandbox.getWiki(language).get(title)?.source?.item;
  if (!item) throw new Error(`The claimed page has no item: ${url}`);
  return item;
}

/**
 * Grades `claimedUrls`: red title → the URL of the claimed item or of one of its articles. `accuracy` is the share of
 * answerable links whose claim is correct. Any other claim is wrong, including one for a link without an answer.
 */
export function gradeClaims(
  sandbox: Sandbox,
  { redLinks }: BenchPage,
  claimedUrls: Record<string, string | undefined>,
) {
  const outcomes = redLinks.flatMap(({ title, answer }) => {
    const url = claimedUrls[title];
    if (!url) return [];
    const expectedItem = answer && sandbox.getWiki("en").get(answer)?.source?.item;
    return resolveItem(sandbox, url) === expectedItem;
  });
  const correctCount = outcomes.filter(Boolean).length;
  return {
    accuracy: correctCount / redLinks.filter(({ answer }) => answer).length,
    wrongClaimCount: outcomes.length - correctCount,
  };
}
