import type { Dataset, DatasetFile, DatasetPage, DatasetUser } from "../dataset/dataset";
import type { Page } from "./page";
import { getCurrentTimestamp, Wiki } from "./wiki";
import { getPropertyValues, Wikidata } from "./wikidata";

/** The mutable state of all wikis. Edits never modify the source dataset. */
export class Sites {
  readonly dataset: Dataset;
  readonly wikidata: Wikidata;
  readonly #wikis = new Map<string, Wiki>();
  /** Single-use tokens for another wiki. */
  readonly centralTokens = new Map<string, { user: string; expires: number }>();
  /** The times of each user's edits. */
  readonly editTimes = new Map<string, number[]>();
  readonly #userOptions = new Map<string, Record<string, string>>();

  constructor(dataset: Dataset) {
    const { deletions, protectedTitles, users } = dataset;
    this.dataset = { ...dataset, ...structuredClone({ deletions, protectedTitles, users }) };
    this.wikidata = new Wikidata(dataset.items);
    const addPage = (source: DatasetPage) => {
      const page = this.getWiki(source.wiki).addPage(source);
      if (source.item) this.wikidata.addSitelink(page, source.item);
    };
    dataset.pages.forEach(addPage);
    for (const { id, articles = {} } of dataset.items)
      for (const [wiki, title] of Object.entries(articles)) addPage({ wiki, title, item: id });
  }

  /** Returns an empty wiki if the dataset has no pages for `site`. */
  getWiki(site: string): Wiki {
    if (site === "wikidata") return this.wikidata.wiki;
    const wiki = this.#wikis.get(site) ?? new Wiki(site, []);
    this.#wikis.set(site, wiki);
    return wiki;
  }

  getUser(name: string): Required<DatasetUser> {
    const groups: DatasetUser["groups"] = name.startsWith("~2") ? [] : ["autoconfirmed"];
    return { name, groups, blocked: false, ...this.dataset.users.find((user) => user.name === name) };
  }

  /** Returns the mutable `userjs-` options of `user` on `site`. */
  getUserOptions(site: string, user: string): Record<string, string> {
    const key = `${site}|${user}`;
    const options = this.#userOptions.get(key) ?? {};
    this.#userOptions.set(key, options);
    return options;
  }

  /** Sorted by language. */
  getLanguageLinks(page: Page): [language: string, title: string][] {
    return Object.entries(this.wikidata.resolve(page.source.item)?.articles ?? {})
      .filter(([language]) => language !== page.wiki.site)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  getFile(name: string): DatasetFile {
    const normalizedName = name.replaceAll("_", " ");
    return (
      this.dataset.files.find((file) => file.name === normalizedName) ?? {
        name: normalizedName,
        width: 1200,
        height: 900,
      }
    );
  }

  getPageImage(page: Page): DatasetFile | undefined {
    const entity = page.wiki === this.wikidata.wiki ? this.wikidata.getEntity(page.title) : undefined;
    const name = entity ? getPropertyValues(entity, "P18")[0] : page.source.image;
    return name ? this.getFile(name) : undefined;
  }

  deletePage(site: string, title: string, comment = ""): void {
    const page = this.getWiki(site).find(title);
    if (!page) throw new Error(`No page to delete: ${title}`);
    page.wiki.removePage(page);
    delete this.wikidata.resolve(page.source.item)?.articles[site];
    const timestamp = getCurrentTimestamp();
    this.dataset.deletions.push({ wiki: site, title: page.title, timestamp, user: "Sandbox", comment });
  }
}
