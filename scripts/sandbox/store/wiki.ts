import type { WikiConfig } from "../../../lib/wiki/wiki-config";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import type { DatasetPage } from "../dataset/dataset";
import { Page, type Revision } from "./page";
import { parseTitle, type Title } from "./titles";

const FIRST_EDIT_ID = 900_000_000;

const TABLES = {
  links: (page: Page) => page.linkTargets,
  categories: (page: Page) => page.categories,
  templates: (page: Page) => page.templates,
  redirects: (page: Page): Title[] => (page.redirect ? [page.redirect] : []),
};
export type LinkTable = keyof typeof TABLES;

export function getCurrentTimestamp(): string {
  return new Date().toISOString().replace(/\.\d+/, "");
}

/** The pages of one Wikipedia or of Wikidata. Page ids follow the order in the dataset. */
export class Wiki {
  readonly wikiConfig: WikiConfig;
  readonly #byTitle = new Map<string, Page>();
  readonly #byId: (Page | undefined)[] = [undefined];
  readonly #indexes = new Map<string, unknown>();
  #editCount = 0;

  constructor(
    readonly site: string,
    pages: DatasetPage[],
  ) {
    this.wikiConfig = getWikiConfig(site);
    for (const page of pages) this.addPage(page);
  }

  /** Adds a page, or returns the existing page with the same title. */
  addPage(source: DatasetPage): Page {
    const page = new Page(this, this.#byId.length, source);
    const existingPage = this.#byTitle.get(page.title);
    if (existingPage) return existingPage;
    this.#byTitle.set(page.title, page);
    this.#byId.push(page);
    return page;
  }

  /** Returns all pages, sorted by id. */
  listPages(): Page[] {
    return [...this.#byTitle.values()];
  }

  /** `title` must be normalized; `find` accepts any form. */
  get(title: string): Page | undefined {
    return this.#byTitle.get(title);
  }

  find(text: string): Page | undefined {
    return this.get(text) ?? this.get(parseTitle(text, this.wikiConfig).title);
  }

  getPageById(id: number): Page | undefined {
    return this.#byId[id];
  }

  /** Follows one redirect. */
  resolve(text: string): Page | undefined {
    const page = this.find(text);
    const target = page?.redirect;
    return target ? this.get(target.title) : page;
  }

  getText(title: string): string | undefined {
    return this.find(title)?.text;
  }

  findRevision(id: number): { page: Page; revision: Revision } | undefined {
    for (const page of this.#byTitle.values()) {
      const revision = page.revisions.find((candidate) => candidate.id === id);
      if (revision) return { page, revision };
    }
    return undefined;
  }

  /** Caches the result of `buildIndex` under `name` until the wiki changes. */
  getOrBuildIndex<Index>(name: string, buildIndex: () => Index): Index {
    if (!this.#indexes.has(name)) this.#indexes.set(name, buildIndex());
    return this.#indexes.get(name) as Index;
  }

  clearIndexes(): void {
    this.#indexes.clear();
  }

  /** The pages that link to, belong to, use or redirect to a title, in id order. */
  getSourcePages(table: LinkTable, title: string): Page[] {
    const sources = this.getOrBuildIndex(table, () => {
      const index = new Map<string, Page[]>();
      for (const page of this.#byTitle.values())
        for (const target of TABLES[table](page)) {
          const sourcePages = index.get(target.title);
          if (!sourcePages) index.set(target.title, [page]);
          else if (sourcePages[sourcePages.length - 1] !== page) sourcePages.push(page);
        }
      return index;
    });
    return sources.get(title) ?? [];
  }

  /** Saves a revision without validation. Tests use it to simulate another editor. */
  save(title: string, text: string, user = "Sandbox", comment = ""): Revision {
    const existingPage = this.find(title);
    const id = FIRST_EDIT_ID + ++this.#editCount;
    const parentId = existingPage?.latest.id ?? 0;
    const revision = { id, parentId, timestamp: getCurrentTimestamp(), user, comment, text: text.trimEnd() };
    if (existingPage) existingPage.addRevision(revision);
    else this.addPage({ wiki: this.site, title, wikitext: revision.text }).revisions[0] = revision;
    this.clearIndexes();
    return revision;
  }

  removePage(page: Page): void {
    this.#byTitle.delete(page.title);
    this.#byId[page.id] = undefined;
    this.clearIndexes();
  }
}
