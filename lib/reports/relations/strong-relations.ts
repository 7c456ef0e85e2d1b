import {
  type CategoryPage,
  fetchAllLinks,
  fetchCategoryPages,
  fetchCategorySizes,
} from "../../api/category-links";
import type { Api } from "../../api/client";
import { fetchBacklinkTitles } from "../../api/links";
import { getOrInsert } from "../../base/collections";
import { type Connectivity, computeConnectivity } from "../../hints/relations/connectivity";
import { fetchTargetCategories } from "../../hints/relations/target-categories";
import { createSeededRandom, shuffleValues } from "../../ml/logistic";
import { getCategoryName } from "../../similar-articles/categories";
import type { WikiConfig } from "../../wiki/wiki-config";
import { fetchMemberLinks } from "./member-links";
import { resolveCategory } from "./resolve-category";
import { buildTargetIndex, resolveLinks } from "./target-index";

const MAX_SAMPLE_SIZE = 30;
/** One request each: in a shared request, the backlinks of one popular article would fill the response. */
const BACKLINK_PROBE_COUNT = 8;
/** The number of categories measured for each direction. */
const MAX_CANDIDATES = 10;
/** A larger category, such as "Living people", is costly to list and is linked from almost any article. */
const MAX_CANDIDATE_SIZE = 1000;
const MIN_CONNECTIONS = 2;

export interface CategoryRelation extends Connectivity {
  /** The other category, without the namespace. */
  category: string;
}

export interface StrongRelations {
  articleCount: number;
  /** The denominator of every ratio. Equals `articleCount` up to `MAX_SAMPLE_SIZE`. */
  sampleSize: number;
  /** Sampled articles that link to a page of the other category; highest ratio first. */
  outgoing: CategoryRelation[];
  /** Sampled articles that an article of the other category links to; highest ratio first. */
  incoming: CategoryRelation[];
}

interface MemberSample {
  category: string;
  pages: CategoryPage[];
  titles: string[];
}

/** The API sorts titles and page ids, so a prefix of a list that is not shuffled would be biased. */
const shuffleWithSeed = <Value>(values: readonly Value[], seed: number) =>
  shuffleValues(values, createSeededRandom(seed + 1));

/** Measures the categories that occur most in `adjacencyLists`, with the result of `fetchAdjacency` for each. */
async function measureCandidates(
  api: Api,
  wikiConfig: WikiConfig,
  sample: MemberSample,
  adjacencyLists: string[][],
  fetchAdjacency: (category: string) => Promise<Map<string, string[]>>,
): Promise<CategoryRelation[]> {
  const rankedTitles = await fetchTargetCategories(api, wikiConfig, adjacencyLists.map(shuffleWithSeed));
  const candidates = (await fetchCategorySizes(api, rankedTitles))
    .filter(({ title, pageCount }) => title !== sample.category && pageCount <= MAX_CANDIDATE_SIZE)
    .slice(0, MAX_CANDIDATES);
  const relations = await Promise.all(
    candidates.map(async ({ title }) => {
      const adjacency = await fetchAdjacency(title);
      const connectivity = computeConnectivity(sample.titles, (member) => adjacency.get(member) ?? []);
      return { category: getCategoryName(title), ...connectivity };
    }),
  );
  return relations
    .filter(({ connections }) => connections.length >= MIN_CONNECTIONS)
    .sort((a, b) => b.ratio - a.ratio || b.linkCount - a.linkCount);
}

async function fetchOutgoingRelations(api: Api, wikiConfig: WikiConfig, sample: MemberSample) {
  const links = await fetchAllLinks(api, sample.titles);
  return measureCandidates(api, wikiConfig, sample, [...links.values()], async (category) => {
    const index = buildTargetIndex(await fetchCategoryPages(api, category, { includeRedirectTitles: true }));
    return new Map([...links].map(([title, linkTitles]) => [title, resolveLinks(index, title, linkTitles)]));
  });
}

async function fetchIncomingRelations(api: Api, wikiConfig: WikiConfig, sample: MemberSample) {
  const backlinkLists = await Promise.all(
    sample.titles
      .slice(0, BACKLINK_PROBE_COUNT)
      .map(async (title) => (await fetchBacklinkTitles(api, api.home, [title])).titles.get(title) ?? []),
  );
  const index = buildTargetIndex(sample.pages);
  return measureCandidates(api, wikiConfig, sample, backlinkLists, async (category) => {
    const links = await fetchMemberLinks(api, category, await fetchCategoryPages(api, category), index);
    const backlinks = new Map<string, string[]>();
    for (const [source, targets] of links)
      for (const target of targets) getOrInsert(backlinks, target, () => []).push(source);
    return backlinks;
  });
}

/**
 * Ranks the categories that are related to `categoryInput` by Connectivity Ratio. Probes find the candidates,
 * so a relation can be missed; each ratio is exact for the sample, with links counted as in the search.
 */
export async function fetchStrongRelations(
  api: Api,
  wikiConfig: WikiConfig,
  categoryInput: string,
): Promise<StrongRelations> {
  const { title: category } = await resolveCategory(api, wikiConfig, categoryInput);
  const members = await fetchCategoryPages(api, category, { includeRedirectTitles: true });
  const articles = members.filter(({ isRedirect }) => !isRedirect);
  const pages = shuffleWithSeed(articles, 0).slice(0, MAX_SAMPLE_SIZE);
  const counts = { articleCount: articles.length, sampleSize: pages.length };
  if (pages.length < MIN_CONNECTIONS) return { ...counts, outgoing: [], incoming: [] };
  const sample = { category, pages, titles: pages.map(({ title }) => title) };
  const [outgoing, incoming] = await Promise.all([
    fetchOutgoingRelations(api, wikiConfig, sample),
    fetchIncomingRelations(api, wikiConfig, sample),
  ]);
  return { ...counts, outgoing, incoming };
}
