import { fetchCategoryMemberLinks, fetchLinkedCategories } from "../../api/categories";
import type { Api } from "../../api/client";
import { fetchRedirects } from "../../api/links";
import { BATCH_SIZE } from "../../api/query";
import { yieldToMainThread } from "../../base/yielding";
import { getCategoryName } from "../../similar-articles/categories";
import type { ArticleSample } from "../../similar-articles/types";
import { isArticleTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { scanWikitext } from "../../wikitext/scan";
import type { Wikitext } from "../../wikitext/types";
import { computeConnectivity, type Relation } from "./connectivity";
import { fetchTargetCategories } from "./target-categories";

const MIN_MEMBERS = 5;
const MAX_MEMBERS = 20;
/** The page, its redirects and up to `MAX_MEMBERS` category members must fit in one batch of link targets. */
const MAX_REDIRECTS = BATCH_SIZE - MAX_MEMBERS - 1;
/** Each costs one request. Separate limits apply to categories that the article links to and to the rest. */
const MAX_LISTED_CATEGORIES = { unlinked: 6, linked: 2 };

interface CategoryMembers {
  category: string;
  /** Title → the articles that it links to, in reading order. */
  links: Map<string, string[]>;
}

export function getLinkedArticles({ links, wikiConfig }: Wikitext): string[] {
  const titles = links.filter(({ kind }) => kind === "article").map(({ title }) => title);
  return [...new Set(titles)].filter((title) => isArticleTitle(title, wikiConfig));
}

/**
 * Selects the subject's category whose sampled members have the highest total similarity, and scans their
 * links.
 */
async function selectCategoryMembers(
  { categories, articles }: ArticleSample,
  wikiConfig: WikiConfig,
): Promise<CategoryMembers | undefined> {
  const [bestCategory] = categories
    .map(({ name }) => {
      const members = articles.filter((article) => article.categories.includes(name)).slice(0, MAX_MEMBERS);
      return {
        name,
        members,
        totalSimilarity: members.reduce((total, { similarity }) => total + similarity, 0),
      };
    })
    .filter(({ members }) => members.length >= MIN_MEMBERS)
    .sort((a, b) => b.totalSimilarity - a.totalSimilarity);
  if (!bestCategory) return undefined;
  const links = new Map<string, string[]>();
  for (const { title, wikitext } of bestCategory.members) {
    await yieldToMainThread();
    links.set(title, getLinkedArticles(scanWikitext(wikitext, wikiConfig)));
  }
  return { category: bestCategory.name, links };
}

/**
 * Lists `category` with its links to `sourceMembers`; that one request gives the relation in both
 * directions.
 */
async function fetchCategoryRelations(
  api: Api,
  { title, redirects }: { title: string; redirects?: string[] },
  sourceMembers: CategoryMembers,
  category: string,
  isLinked: boolean,
): Promise<Relation[]> {
  const titles = [...sourceMembers.links.keys()];
  const subjectTitles = [title, ...(redirects ?? [])];
  const { linksByMember, isComplete } = await fetchCategoryMemberLinks(api, api.home, category, [
    ...subjectTitles,
    ...titles,
  ]);
  const members = new Set([...linksByMember.keys()].filter((member) => member !== title));
  const getLinkingMembers = (target: string) =>
    [...linksByMember].filter(([, links]) => links.includes(target)).map(([member]) => member);
  const commonFields = {
    sourceCategory: sourceMembers.category,
    memberCount: titles.length,
    targetCategory: getCategoryName(category),
    targetTitles: members,
  };
  const outgoing = computeConnectivity(titles, (source) =>
    (sourceMembers.links.get(source) ?? []).filter((link) => members.has(link)),
  );
  const relations: Relation[] = [
    { ...commonFields, ...outgoing, direction: "outgoing", isSatisfied: isLinked },
  ];
  // A truncated list cannot prove that no member links to the subject.
  if (!isComplete || !redirects) return relations;
  const isSatisfied = subjectTitles
    .flatMap(getLinkingMembers)
    .some((source) => !subjectTitles.includes(source));
  return [
    ...relations,
    {
      ...commonFields,
      ...computeConnectivity(titles, getLinkingMembers),
      direction: "incoming",
      isSatisfied,
    },
  ];
}

/**
 * Measures the relations of the subject's category and whether the subject satisfies each, in about 14
 * requests.
 */
export async function fetchRelations(
  api: Api,
  wikiConfig: WikiConfig,
  sample: ArticleSample,
): Promise<Relation[]> {
  const { title } = sample.subject;
  const sourceMembers = await selectCategoryMembers(sample, wikiConfig);
  const candidates = sourceMembers
    ? await fetchTargetCategories(api, wikiConfig, [...sourceMembers.links.values()])
    : [];
  if (!sourceMembers || candidates.length === 0) return [];
  const [linkedCategories, redirects] = await Promise.all([
    fetchLinkedCategories(api, api.home, title, candidates, { maxRequests: 6 }),
    fetchRedirects(api, api.home, title, MAX_REDIRECTS),
  ]);
  if (!linkedCategories) return [];
  const listedCategories = [
    ...candidates
      .filter((category) => !linkedCategories.has(category))
      .slice(0, MAX_LISTED_CATEGORIES.unlinked),
    ...candidates.filter((category) => linkedCategories.has(category)).slice(0, MAX_LISTED_CATEGORIES.linked),
  ];
  return (
    await Promise.all(
      listedCategories.map((category) =>
        fetchCategoryRelations(
          api,
          { title, redirects },
          sourceMembers,
          category,
          linkedCategories.has(category),
        ),
      ),
    )
  ).flat();
}
