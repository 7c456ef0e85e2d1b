import { createPageMatcher } from "../../lib/matching/page-matcher";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createPageReader } from "../../scripts/datasets/match-cases";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

export const PAGE = "Сторінка";

export const createArticle = (title, item, overrides = {}) => ({
  wiki: "en",
  title,
  item,
  links: [],
  ...overrides,
});
export const createHomeArticle = (title, item, overrides = {}) =>
  createArticle(title, item, { wiki: "uk", ...overrides });

/** Articles that resemble no red title of any test. */
export const createFillerArticles = (count, prefix = "Filler") =>
  Array.from({ length: count }, (_, i) => createArticle(`${prefix} ${i} Zzyzx`, `Q${100_000 + i}`));

/**
 * One home page with `redLinks` and `blueLinks`, whose English counterpart links to `counterpartLinks`.
 * Without `counterpartLinks` the page has no counterpart.
 */
export function createMatcherFixture({
  redLinks,
  blueLinks = [],
  counterpartLinks,
  pages = [],
  items = [],
  home = "uk",
  languages = ["en"],
  counterpartText,
}) {
  const links = redLinks.map((link) => (typeof link === "string" ? { title: link } : link));
  const allPages = [
    { wiki: home, title: PAGE, item: "Q1", links: [...links.map(({ title }) => title), ...blueLinks] },
    ...(counterpartLinks
      ? [
          createArticle("Page", "Q1", {
            links: counterpartLinks.map(({ title }) => title),
            wikitext: counterpartText,
          }),
          ...counterpartLinks,
        ]
      : []),
    ...pages,
  ];
  const impliedItems = allPages.flatMap(({ item }) => (item ? { id: item, labels: {} } : []));
  const dataset = defineDataset({ home, pages: allPages, items: impliedItems }, { items });
  const sandbox = createSandbox(dataset, { countBytes: false });
  const rejectedItems = new Set();
  const matcher = createPageMatcher({
    api: createSandboxClient(sandbox),
    wikiConfig: getWikiConfig(home),
    page: { ...createPageReader(dataset)(PAGE), redLinks: links },
    languages,
    isRejected: (_, item) => rejectedItems.has(item),
  });
  async function matchLink(link = links[0]) {
    await matcher.matchLink(link, new AbortController().signal);
    return matcher.getMatch(link.title);
  }
  async function matchPage() {
    await matcher.matchPage();
    return links.map(({ title }) => matcher.getMatch(title));
  }
  return { matcher, sandbox, links, rejectedItems, matchLink, matchPage };
}

export const getCandidateItems = (match) => match.candidates.map(({ item }) => item);
export const getReasonKinds = (match, rank = 0) => match.candidates[rank].reasons.map(({ kind }) => kind);
/** The item that the match claims, if it claims one. */
export const getClaimedItem = (match) => (match.verdict === "unsure" ? undefined : match.candidates[0].item);
