import { createSeededRandom } from "../../lib/ml/logistic";
import { type Dataset, type DatasetPage, defineDataset } from "../sandbox/dataset/dataset";
import { createNameGenerator, pickRandom } from "./names";
import { createVocabulary, generateArticle, HEADINGS, pickZipfian } from "./prose";

export const BENCH_CATEGORY = "Категорія:Велика тема";
export const TARGET_CATEGORY = "Суміжна тема";

const ARTICLE = { bytes: 10_000, blueLinkCount: 33, uniqueRedLinkCount: 5, commonRedLinkCount: 3 };
const NAVBOX = { articleCount: 10, redLinkCount: 20 };
const BLUE_TITLES_PER_ARTICLE = 5;

/**
 * Deterministically generates a category of `articleCount` articles, each with a counterpart and a navbox. The number
 * of distinct titles is proportional to `articleCount`; 3,000 articles have over 20,000 red titles.
 */
export function createCategoryDataset(articleCount: number, seed = articleCount): Dataset {
  const random = createSeededRandom(seed);
  const generateName = createNameGenerator(random);
  const vocabulary = createVocabulary(random);
  const pages: DatasetPage[] = [];
  const items: Dataset["items"] = [];

  function addSubject() {
    const [title, englishTitle] = generateName(pickRandom(["person", "place", "event"] as const, random));
    const item = `Q${20_000_000 + items.length}`;
    const counterpart: DatasetPage = { wiki: "en", title: englishTitle, item };
    items.push({ id: item, labels: { en: englishTitle } });
    pages.push(counterpart);
    return { title, item, counterpart };
  }
  const createList = <Value>(length: number, createValue: () => Value) => Array.from({ length }, createValue);
  const formatLink = ({ title }: { title: string }) => `[[${title}]]`;
  const blueSubjects = createList(articleCount * BLUE_TITLES_PER_ARTICLE, addSubject);
  const commonRedSubjects = createList(articleCount, addSubject);
  for (const { title, item } of blueSubjects) pages.push({ wiki: "uk", title, item });

  for (let index = 0; index < articleCount; index++) {
    const navbox = `Тема ${Math.floor(index / NAVBOX.articleCount)}`;
    if (index % NAVBOX.articleCount === 0) {
      const wikitext = createList(NAVBOX.redLinkCount, addSubject).map(formatLink).join(" · ");
      pages.push({ wiki: "uk", title: `Шаблон:${navbox}`, wikitext });
    }
    const targets = [
      ...createList(ARTICLE.blueLinkCount, () => pickRandom(blueSubjects, random)),
      ...createList(ARTICLE.commonRedLinkCount, () => pickZipfian(commonRedSubjects, random)),
      ...createList(ARTICLE.uniqueRedLinkCount, addSubject),
    ];
    const { title, item, counterpart } = addSubject();
    counterpart.links = targets.map((target) => target.counterpart.title);
    const plan = {
      title,
      bytes: ARTICLE.bytes,
      vocabulary,
      mentions: targets.map(formatLink),
      headings: HEADINGS.slice(0, 4),
      categories: [BENCH_CATEGORY.slice(BENCH_CATEGORY.indexOf(":") + 1)],
    };
    pages.push({ wiki: "uk", title, item, wikitext: `${generateArticle(plan, random)}\n{{${navbox}}}` });
  }
  return defineDataset({ pages, items });
}

/** Like `createCategoryDataset`, with a fifth of the linked articles in `TARGET_CATEGORY`. */
export function createRelationDataset(articleCount: number, seed: number): Dataset {
  const dataset = createCategoryDataset(articleCount, seed);
  const targetPages = dataset.pages
    .filter(({ wiki, wikitext }) => wiki === dataset.home && !wikitext)
    .slice(0, articleCount)
    .map((page) => ({ ...page, categories: [TARGET_CATEGORY] }));
  return defineDataset(dataset, { pages: targetPages });
}
