import { type Api, createApi, type Params } from "../../lib/api/client";
import { BATCH_SIZE, queryPages } from "../../lib/api/query";
import { createScheduler } from "../../lib/api/scheduler";
import type { WikiPage } from "../../lib/api/schemas";
import { computeEditDistance } from "../../lib/matching/names/edit-distance";
import { computeJaccardIndex, computeOverlap } from "../../lib/ml/relatedness";

const FOREIGN_LANGUAGE = "en";
/** The paper scores every candidate from full dumps. These limits make the measured cost a lower bound. */
const SHORTLIST_SIZE = 5;
const ONE_REQUEST = { maxRequests: 1 };

const LINKS = { generator: "links", gplnamespace: 0, gpllimit: 500 };
const LINKS_HERE = { generator: "linkshere", glhnamespace: 0, glhlimit: 500 };

const CYRILLIC = [..."абвгґдеєжзиіїйклмнопрстуфхцчшщюя"];
const LATIN = "a b v h g d e ie zh z y i i i k l m n o p r s t u f kh ts ch sh shch iu ia".split(" ");

function computeNameSimilarity(homeTitle: string, foreignTitle: string): number {
  const transliteration = [...homeTitle.toLowerCase()]
    .map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .join("");
  return (
    1 -
    computeEditDistance(transliteration, foreignTitle.toLowerCase()) /
      Math.max(transliteration.length, foreignTitle.length)
  );
}

const getCounterpartTitles = (pages: WikiPage[]) => pages.flatMap((page) => page.langlinks?.[0]?.title ?? []);

async function fetchGeneratedPages(
  api: Api,
  site: string,
  titles: string[],
  generator: Params,
): Promise<WikiPage[]> {
  if (titles.length === 0) return [];
  const langlinkParams = {
    prop: "langlinks",
    lllang: site === FOREIGN_LANGUAGE ? api.home : FOREIGN_LANGUAGE,
    lllimit: 500,
  };
  const params = { titles: titles.slice(0, BATCH_SIZE), ...generator, ...langlinkParams };
  return (await queryPages(api, site, params, ONE_REQUEST)).pages;
}

/**
 * Fetches the backlinks of `title` and their outgoing links, as foreign titles. Pages that only one edition
 * has are omitted.
 */
async function fetchNeighbours(api: Api, site: string, title: string) {
  const toForeignTitles = (pages: WikiPage[]) =>
    new Set(
      site === FOREIGN_LANGUAGE
        ? pages.flatMap((page) => (page.langlinks ? page.title : []))
        : getCounterpartTitles(pages),
    );
  const backlinks = await fetchGeneratedPages(api, site, [title], LINKS_HERE);
  const coOccurringLinks = await fetchGeneratedPages(
    api,
    site,
    backlinks.map((page) => page.title),
    LINKS,
  );
  return { backlinks: toForeignTitles(backlinks), coOccurringLinks: toForeignTitles(coOccurringLinks) };
}

/** Liubonko and Sáez-Trumper's method: both Jaccards and title distance, over the links of the linking pages' counterparts. */
async function matchLink(api: Api, title: string): Promise<string | undefined> {
  const redLinkNeighbours = await fetchNeighbours(api, api.home, title);
  const shortlist = (
    await fetchGeneratedPages(api, FOREIGN_LANGUAGE, [...redLinkNeighbours.backlinks], LINKS)
  )
    .filter((page) => !page.missing && !page.langlinks)
    .map((page) => ({ title: page.title, score: computeNameSimilarity(title, page.title) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SHORTLIST_SIZE);
  await Promise.all(
    shortlist.map(async (candidate) => {
      const { backlinks, coOccurringLinks } = await fetchNeighbours(api, FOREIGN_LANGUAGE, candidate.title);
      candidate.score +=
        computeJaccardIndex(computeOverlap(redLinkNeighbours.backlinks, backlinks)) +
        computeJaccardIndex(computeOverlap(redLinkNeighbours.coOccurringLinks, coOccurringLinks));
    }),
  );
  return shortlist.sort((a, b) => b.score - a.score)[0]?.title;
}

/** Matches all `titles` concurrently through the production scheduler and cache, without a rate limit. */
export async function matchLinkByLink(titles: string[]) {
  const scheduler = createScheduler({ requestsPerMinute: Number.POSITIVE_INFINITY });
  const api = createApi({ home: "uk", fetch, scheduler });
  const start = performance.now();
  const answers = await Promise.all(titles.map((title) => matchLink(api, title)));
  return { ms: performance.now() - start, answers };
}
