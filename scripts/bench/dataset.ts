import { createSeededRandom, shuffleValues } from "../../lib/ml/logistic";
import { type Dataset, type DatasetItem, type DatasetPage, defineDataset } from "../sandbox/dataset/dataset";
import { createNameGenerator, KINDS, type Kind, type NamePair, pickRandom } from "./names";
import { createVocabulary, generateArticle, HEADINGS, pickZipfian } from "./prose";
import { createClaimSets, VALUE_ITEMS } from "./statements";

const BASE_PAGE_SIZE = { redLinkCount: 50, blueLinkCount: 200, poolSize: 500, bytes: 50_000 };
/** The number of filler pages. Each links to half of the popular pages. */
const BACKLINK_PAGE_COUNT = 4000;
const SIMILAR_ARTICLE_COUNT = 80;
const RED_LINK_SHARES = { popular: 0.1, unanswerable: 0.1, usedElsewhere: 0.35, otherEdition: 0.5 };

/** For each benchmark page, the kinds of its link targets and the editions that have a counterpart. */
const TOPICS: { kinds: Kind[]; editions: string[] }[] = [
  { kinds: ["person", "person", "place", "event"], editions: ["en", "ru", "pl", "de"] },
  { kinds: ["person"], editions: ["en", "pl"] },
  { kinds: ["place"], editions: ["en", "de", "ru"] },
  { kinds: ["event", "person"], editions: ["en"] },
  { kinds: ["place", "event", "person"], editions: ["en", "ru", "pl", "de"] },
];

export interface BenchPage {
  title: string;
  /** In document order. `answer` is the English title of the correct item, if one exists. */
  redLinks: { title: string; answer?: string }[];
}

interface Subject {
  id: string;
  titles: Record<string, string>;
  hasHomeArticle: boolean;
  editions: string[];
  links: Subject[];
  wikitext?: string;
}

const toRussianSpelling = (title: string) =>
  title.replace(/[іїІ]/g, (letter) => (letter === "І" ? "И" : "и")).replaceAll("є", "е");

/**
 * Deterministically generates `pageCount` pages of `scale` × `BASE_PAGE_SIZE`, with related articles and
 * items of realistic size.
 */
export function createBenchDataset(
  pageCount: number,
  scale: number,
  seed = scale,
): { dataset: Dataset; pages: BenchPage[] } {
  const random = createSeededRandom(seed);
  const generateName = createNameGenerator(random);
  const claimSets = {
    person: createClaimSets("person", random),
    place: createClaimSets("place", random),
    event: createClaimSets("event", random),
  };
  const subjects: Subject[] = [];
  const items: DatasetItem[] = [...VALUE_ITEMS];
  const popularSubjects: Subject[] = [];
  /**
   * Red titles that other home pages also link to. A popular one has thousands of backlinks, as from a
   * navbox.
   */
  const sharedRedSubjects = new Set<Subject>();
  const sampleDistinct = <Value>(values: Value[], count: number) => [
    ...new Set(Array.from({ length: count }, () => pickRandom(values, random))),
  ];

  function addSubject(
    kind: Kind,
    hasHomeArticle: boolean,
    editions: string[],
    [uk, en]: NamePair = generateName(kind),
  ): Subject {
    const id = `Q${10_000_000 + subjects.length}`;
    const titles: Record<string, string> = { uk, en, pl: en, de: en, ru: toRussianSpelling(uk) };
    const labels = Object.fromEntries(
      [...editions, ...(hasHomeArticle ? ["uk"] : [])].map((code) => [code, titles[code] ?? en]),
    );
    items.push({
      id,
      labels,
      descriptions: { en: KINDS[kind].description },
      claims: pickRandom(claimSets[kind], random),
    });
    const subject = { id, titles, hasHomeArticle, editions, links: [] };
    subjects.push(subject);
    return subject;
  }

  const getHomeTitle = ({ titles }: Subject) => titles.uk as string;
  const formatLink = (subject: Subject) => `[[${getHomeTitle(subject)}]]`;

  function addPage({ kinds, editions }: (typeof TOPICS)[number], pageNumber: number): BenchPage {
    const addSubjects = (count: number, hasHomeArticle: () => boolean) =>
      Array.from({ length: count * scale }, () =>
        addSubject(
          pickRandom(kinds, random),
          hasHomeArticle(),
          editions.filter((code) => code === "en" || random() < RED_LINK_SHARES.otherEdition),
        ),
      );
    const unanswerableCount = BASE_PAGE_SIZE.redLinkCount * RED_LINK_SHARES.unanswerable;
    const blueSubjects = addSubjects(BASE_PAGE_SIZE.blueLinkCount, () => true);
    const redSubjects = addSubjects(BASE_PAGE_SIZE.redLinkCount - unanswerableCount, () => false);
    const otherSubjects = addSubjects(
      BASE_PAGE_SIZE.poolSize -
        BASE_PAGE_SIZE.blueLinkCount -
        BASE_PAGE_SIZE.redLinkCount +
        unanswerableCount,
      () => random() < 0.2,
    );
    const pool = [...blueSubjects, ...redSubjects, ...otherSubjects];
    popularSubjects.push(...shuffleValues(pool, random).slice(0, pool.length * RED_LINK_SHARES.popular));
    for (const subject of pool)
      subject.links = [...sampleDistinct(blueSubjects, 15), ...sampleDistinct(otherSubjects, 5)];
    for (const subject of redSubjects.filter(() => random() < RED_LINK_SHARES.usedElsewhere)) {
      sharedRedSubjects.add(subject);
      for (const linkingSubject of sampleDistinct(blueSubjects, Math.ceil(30 ** random())))
        linkingSubject.links.push(subject);
    }

    const vocabulary = createVocabulary(random);
    const categories = [`Тема ${pageNumber}`, `Ширша тема ${pageNumber}`];
    const linkableSubjects = [...blueSubjects, ...otherSubjects]
      .filter((subject) => subject.hasHomeArticle)
      .reverse();
    for (const similarArticle of blueSubjects.slice(0, SIMILAR_ARTICLE_COUNT)) {
      const bytes = 5000 * 12 ** random();
      const linkedSubjects = Array.from({ length: bytes / 250 }, () => pickZipfian(linkableSubjects, random));
      similarArticle.links = [...new Set([...similarArticle.links, ...linkedSubjects])];
      const headings = HEADINGS.filter((_, i) => random() < 0.9 - i * 0.07);
      const plan = {
        title: getHomeTitle(similarArticle),
        bytes,
        vocabulary,
        mentions: similarArticle.links.map(formatLink),
        headings,
      };
      similarArticle.wikitext = generateArticle(
        { ...plan, categories: categories.slice(Number(random() < 0.5)) },
        random,
      );
    }

    const redLinks = shuffleValues(
      [
        ...redSubjects.map((subject) => ({ title: getHomeTitle(subject), answer: subject.titles.en })),
        ...Array.from({ length: unanswerableCount * scale }, () => ({
          title: generateName(pickRandom(kinds, random))[0],
        })),
      ],
      random,
    );
    const page = addSubject("place", true, editions, [`Огляд ${pageNumber}`, `Survey ${pageNumber}`]);
    const unlinkedTitles = otherSubjects.filter((subject) => subject.hasHomeArticle).map(getHomeTitle);
    const mentions = shuffleValues([...blueSubjects.map(formatLink), ...unlinkedTitles], random);
    const mentionsPerRedLink = mentions.length / redLinks.length;
    for (const [i, { title }] of redLinks.entries())
      mentions[Math.floor(i * mentionsPerRedLink)] += `, [[${title}]]`;
    const plan = {
      title: getHomeTitle(page),
      bytes: BASE_PAGE_SIZE.bytes * scale,
      vocabulary,
      mentions,
      categories,
    };
    page.wikitext = generateArticle({ ...plan, headings: HEADINGS.filter((_, i) => i % 3 === 1) }, random);
    page.links = pool;
    return { title: getHomeTitle(page), redLinks };
  }

  const pages = Array.from({ length: pageCount }, (_, i) =>
    addPage(TOPICS[i % TOPICS.length] as (typeof TOPICS)[number], i + 1),
  );
  for (let i = 0; i < BACKLINK_PAGE_COUNT; i++)
    addSubject("person", true, ["en"]).links = popularSubjects.filter(() => random() < 0.5);

  // Shuffle, so that the filler pages do not all have the highest page ids.
  const articles = shuffleValues(subjects, random).flatMap(
    ({ id, titles, hasHomeArticle, editions, links, wikitext }) => {
      const homePage: DatasetPage = { wiki: "uk", title: titles.uk as string, item: id, wikitext };
      if (!wikitext)
        homePage.links = links
          .filter((link) => link.hasHomeArticle || sharedRedSubjects.has(link))
          .map(getHomeTitle);
      const foreignPages = editions.map((wiki) => ({
        wiki,
        title: titles[wiki] as string,
        item: id,
        image: `${titles.en}.jpg`,
        links: links
          .filter((link) => link.editions.includes(wiki))
          .map((link) => link.titles[wiki] as string),
      }));
      return hasHomeArticle ? [homePage, ...foreignPages] : foreignPages;
    },
  );
  return { dataset: defineDataset({ pages: articles, items }), pages };
}
