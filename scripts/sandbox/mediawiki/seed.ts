import type { Dataset, DatasetPage } from "../dataset/dataset";

const TEMPLATE = "Шаблон:Не перекладено";

/** Builds wikitext that reads the parameter `name`, then `position`, then `fallback`, skipping empty values. */
const buildParameterLookup = (name: string, position: number, fallback = "") =>
  `{{#if:{{{${name}|}}}|{{{${name}}}}|{{#if:{{{${position}|}}}|{{#if:1|{{{${position}}}}}}|${fallback}}}}}`;
const localTitle = buildParameterLookup("треба", 1);
const language = buildParameterLookup("мова", 3, "en");
const foreignLink = `[[:${language}:${buildParameterLookup("є", 4, localTitle)}|&#91;${language}&#93;]]`;

/** {{нп}} renders a red link and an interlanguage link, or only a local link if the article exists. */
const TEMPLATES: DatasetPage[] = [
  {
    wiki: "uk",
    title: TEMPLATE,
    wikitext: `<includeonly>[[${localTitle}|${buildParameterLookup("текст", 2, localTitle)}]]{{#ifexist:${localTitle}||<sup class="noprint">${foreignLink}</sup>}}</includeonly>`,
  },
  ...["Нп", "Нп5", "Iw"].map((name) => ({ wiki: "uk", title: `Шаблон:${name}`, redirect: TEMPLATE })),
  { wiki: "uk", title: "Шаблон:Примітки", wikitext: "<references />" },
  { wiki: "uk", title: "Шаблон:Reflist", redirect: "Шаблон:Примітки" },
];

function getPageWikitext(page: DatasetPage): string {
  if (page.wikitext !== undefined) return page.wikitext;
  if (page.redirect) return `#ПЕРЕНАПРАВЛЕННЯ [[${page.redirect}]]`;
  const links = (page.links ?? []).map((title) => `* [[${title}]]`);
  return [...links, ...(page.categories ?? []).map((name) => `[[Категорія:${name}]]`)].join("\n");
}

function getLanguageLinks(dataset: Dataset, item: string | undefined): string[] {
  if (!item) return [];
  const articles = {
    ...dataset.items.find(({ id }) => id === item)?.articles,
    ...Object.fromEntries(
      dataset.pages.filter((page) => page.item === item).map((page) => [page.wiki, page.title]),
    ),
  };
  return Object.entries(articles)
    .filter(([language]) => language !== dataset.home)
    .map(([language, title]) => `${language}:${title}`);
}

/** Converts the home wiki of `dataset` to the input of the `seed` command in control.php. */
export function buildSeedData(dataset: Dataset) {
  const isHome = ({ wiki }: { wiki: string }) => wiki === dataset.home;
  const sitelinkPages: DatasetPage[] = dataset.items.flatMap(({ id, articles }) => {
    const title = articles?.[dataset.home];
    return title ? [{ wiki: dataset.home, title, item: id }] : [];
  });
  const homePages = [...TEMPLATES, ...sitelinkPages, ...dataset.pages.filter(isHome)];
  const getSavePriority = (page: DatasetPage) => Number(/^(Шаблон|Модуль):/.test(page.title));
  // Templates and modules first: a page's links are recorded when it is saved.
  const pages = [...new Map(homePages.map((page) => [page.title, page])).values()].sort(
    (a, b) => getSavePriority(b) - getSavePriority(a),
  );
  return {
    pages: pages.map((page) => ({
      title: page.title,
      text: getPageWikitext(page),
      links: page.links ?? [],
      categories: page.categories ?? [],
      languageLinks: getLanguageLinks(dataset, page.item),
      properties: {
        ...(page.item && { wikibase_item: page.item }),
        ...(page.disambiguation && { disambiguation: "" }),
        ...(page.hidden && { hiddencat: "" }),
      },
    })),
    protections: [
      ...pages.flatMap(({ title, protection }) => (protection ? [{ title, level: protection }] : [])),
      ...dataset.protectedTitles.filter(isHome),
    ],
    deletions: dataset.deletions.filter(isHome),
    users: dataset.users,
  };
}
