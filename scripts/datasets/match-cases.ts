import type { PageLinks } from "../../lib/matching/types";
import type { Dataset } from "../sandbox/dataset/dataset";

/** Returns a function that reads the links of a home wiki page from its link table. */
export function createPageReader({ home, pages }: Dataset): (title: string) => PageLinks {
  const articles = new Map(pages.filter(({ wiki }) => wiki === home).map((page) => [page.title, page]));
  const counterparts = new Map<string | undefined, Record<string, string>>();
  for (const { item, wiki, title } of pages)
    if (item && wiki !== home) counterparts.set(item, { ...counterparts.get(item), [wiki]: title });
  return (title) => {
    const page = articles.get(title);
    if (!page) throw new Error(`The dataset has no page «${title}»`);
    const links = [...new Set(page.links)];
    return {
      title,
      counterparts: counterparts.get(page.item) ?? {},
      redLinks: links.filter((link) => !articles.has(link)).map((link) => ({ title: link })),
      blueLinks: links.filter((link) => articles.has(link)),
    };
  };
}

/** Groups the red titles of `cases` by page. */
export function groupCasesByPage(cases: string[][]): [string, string[]][] {
  const pages = new Map<string, string[]>();
  for (const [page = "", title = ""] of cases) pages.set(page, [...(pages.get(page) ?? []), title]);
  return [...pages];
}
