import type { Page } from "../store/page";
import { extractPageText } from "../store/plain-text";
import type { Sites } from "../store/sites";
import { stripNamespace } from "../store/titles";
import type { Wiki } from "../store/wiki";
import { TextIndex, tokenizeSearchText } from "./text-index";

export type Field = "names" | "text" | "source";

const MAX_CACHED_TEXTS = 5000;

/**
 * The searchable pages of a wiki. Redirects are excluded; their titles are indexed as names of their targets.
 */
export class Corpus {
  readonly pages: Page[];
  readonly #documentIds: Map<Page, number>;
  readonly #indexes = new Map<Field, TextIndex>();
  readonly #tokenizedTexts = new Map<string, string>();

  private constructor(
    readonly sites: Sites,
    readonly wiki: Wiki,
  ) {
    const isSearchable = (page: Page) => wiki.site !== "wikidata" || page.title.startsWith("Q");
    this.pages = wiki.listPages().filter((page) => !page.redirect && isSearchable(page));
    this.#documentIds = new Map(this.pages.map((page, documentId) => [page, documentId]));
  }

  static getOrCreate(sites: Sites, wiki: Wiki): Corpus {
    return wiki.getOrBuildIndex("corpus", () => new Corpus(sites, wiki));
  }

  getDocumentIds(pages: (Page | undefined)[]): number[] {
    return pages.flatMap((page) => (page && this.#documentIds.get(page)) ?? []);
  }

  getEntity(document: number) {
    return this.wiki.site === "wikidata"
      ? this.sites.wikidata.getEntity(this.pages[document]?.title ?? "")
      : undefined;
  }

  /** Returns the content of `field`, with one name or description per line. */
  getText(field: Field, document: number): string {
    const page = this.pages[document] as Page;
    const entity = this.getEntity(document);
    if (entity && field === "names")
      return [...Object.values(entity.labels), ...Object.values(entity.aliases ?? {}).flat()].join("\n");
    if (entity) return Object.values(entity.descriptions ?? {}).join("\n");
    if (field === "names")
      return [page, ...this.wiki.getSourcePages("redirects", page.title)].map(stripNamespace).join("\n");
    return field === "text" ? extractPageText(page) : page.text;
  }

  getIndex(field: Field): TextIndex {
    const index =
      this.#indexes.get(field) ??
      new TextIndex(this.pages.length, (document) => this.getText(field, document));
    this.#indexes.set(field, index);
    return index;
  }

  hasPhrase(field: Field, document: number, words: string[]): boolean {
    const key = `${field} ${document}`;
    let text = this.#tokenizedTexts.get(key);
    if (text === undefined) {
      const parts =
        field === "names" ? this.getText(field, document).split("\n") : [this.getText(field, document)];
      text = parts.map((part) => ` ${tokenizeSearchText(part).join(" ")} `).join("\n");
      if (this.#tokenizedTexts.size >= MAX_CACHED_TEXTS) this.#tokenizedTexts.clear();
      this.#tokenizedTexts.set(key, text);
    }
    return text.includes(` ${words.join(" ")} `);
  }

  /** Returns the number of incoming links of a page, or of sitelinks of an item. */
  getPopularity(document: number): number {
    const entity = this.getEntity(document);
    if (entity) return Object.keys(entity.articles).length;
    return this.wiki.getSourcePages("links", this.pages[document]?.title ?? "").length;
  }
}
