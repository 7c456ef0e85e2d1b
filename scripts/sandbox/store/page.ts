import { isValidTitle } from "../../../lib/wiki/titles";
import { LANGUAGE_PREFIXES } from "../../../lib/wikitext/language-prefixes";
import type { DatasetPage } from "../dataset/dataset";
import { expandTemplates } from "./expand-templates";
import { CATEGORY, createTitle, FILE, parseTitle, sortTitles, type Title } from "./titles";
import type { Wiki } from "./wiki";

export const DATASET_TIMESTAMP = "2026-01-15T12:00:00Z";
const FIRST_REVISION_ID = 1_000_000;

export interface Revision {
  id: number;
  parentId: number;
  timestamp: string;
  user: string;
  comment: string;
  text: string;
}

/** `en:Title` or `d:Q1`, with or without a leading colon. */
export const INTERWIKI = new RegExp(`^:?\\s*(${[...LANGUAGE_PREFIXES, "d"].join("|")}):(.*)$`, "s");

/** MediaWiki renders a target with two leading colons as plain text. */
export function isLinkableTitle(title: string): boolean {
  return isValidTitle(title) && !title.startsWith(":");
}

/** A wiki page. Links, categories and templates are parsed lazily from its text. */
export class Page implements Title {
  readonly ns: number;
  readonly title: string;
  #revisions?: Revision[];
  #links?: Title[];
  #parsed?: { links: Title[]; categories: Title[]; templates: Title[] };

  constructor(
    readonly wiki: Wiki,
    readonly id: number,
    public source: DatasetPage,
  ) {
    const { ns, title } = parseTitle(source.title, wiki.wikiConfig);
    this.ns = ns;
    this.title = title;
  }

  get text(): string {
    const { wikitext, redirect, links = [] } = this.source;
    if (wikitext !== undefined) return wikitext;
    if (redirect) return `${this.wiki.wikiConfig.redirectWords[0]} [[${redirect}]]`;
    return links.map((link) => `* [[${link}]]`).join("\n");
  }

  /** A deterministic hash of `id`, used as the sort key for random order. */
  get randomKey(): number {
    return Math.imul(this.id, 2654435761) >>> 0;
  }

  /** Oldest first. */
  get revisions(): Revision[] {
    const id = this.source.revid ?? FIRST_REVISION_ID + this.id;
    this.#revisions ??= [
      { id, parentId: 0, timestamp: DATASET_TIMESTAMP, user: "Sandbox", comment: "", text: this.text },
    ];
    return this.#revisions;
  }

  get latest(): Revision {
    return this.revisions.at(-1) as Revision;
  }

  get redirect(): (Title & { fragment?: string }) | undefined {
    const { redirect, wikitext } = this.source;
    const [, word = "", wikitextTarget] =
      (wikitext && /^\s*(#\p{L}+)\s*:?\s*\[\[([^\]|]+)/u.exec(wikitext)) || [];
    const isRedirect =
      word &&
      this.wiki.wikiConfig.redirectWords.some(
        (redirectWord) => redirectWord.toLowerCase() === word.toLowerCase(),
      );
    const target = redirect ?? (isRedirect ? wikitextTarget : undefined);
    return target
      ? { ...parseTitle(target, this.wiki.wikiConfig), fragment: target.split("#")[1] }
      : undefined;
  }

  /** Unsorted; may contain duplicates. */
  get linkTargets(): Title[] {
    return (
      this.source.links?.map((link) => parseTitle(link, this.wiki.wikiConfig)) ?? this.#parseTables().links
    );
  }

  get links(): Title[] {
    this.#links ??= sortTitles(this.linkTargets);
    return this.#links;
  }

  get categories(): Title[] {
    const { categories, wikitext } = this.source;
    if (categories)
      return sortTitles(categories.map((name) => createTitle(CATEGORY, name, this.wiki.wikiConfig)));
    return wikitext && /\[\[[^[\]|:]+:|\{\{/.test(wikitext) ? this.#parseTables().categories : [];
  }

  get templates(): Title[] {
    return this.source.wikitext?.includes("{{") ? this.#parseTables().templates : [];
  }

  /** Appends `revision`. Links and categories that the dataset lists but the old text lacks are preserved. */
  addRevision(revision: Revision): void {
    const { links, categories } = this.source;
    const oldTables = this.#parseTables();
    this.revisions.push(revision);
    this.source = { ...this.source, wikitext: revision.text, redirect: undefined };
    this.#links = this.#parsed = undefined;
    const newTables = this.#parseTables();
    const getTitles = (rows: Title[]) => rows.map((row) => row.title);
    const getNames = (rows: Title[]) => getTitles(rows).map((title) => title.replace(/^[^:]*:/, ""));
    const mergeEntries = (datasetEntries: string[], oldTextEntries: string[], newTextEntries: string[]) => [
      ...datasetEntries.filter((entry) => !oldTextEntries.includes(entry)),
      ...newTextEntries,
    ];
    this.source.links = links && mergeEntries(links, getTitles(oldTables.links), getTitles(newTables.links));
    this.source.categories =
      categories && mergeEntries(categories, getNames(oldTables.categories), getNames(newTables.categories));
  }

  #parseTables() {
    if (this.#parsed) return this.#parsed;
    const { text, templates } = expandTemplates(this.text, this.wiki);
    const links: Title[] = [];
    const categories: Title[] = [];
    for (const [, target = ""] of text.matchAll(/\[\[([^[\]|\n]+)(?=\||\]\])/g)) {
      const title = parseTitle(target, this.wiki.wikiConfig);
      if (INTERWIKI.test(target) || !isLinkableTitle(title.title) || title.ns < 0) continue;
      const isEmbedded = !target.startsWith(":") && (title.ns === CATEGORY || title.ns === FILE);
      if (!isEmbedded && title.title !== this.title) links.push(title);
      else if (isEmbedded && title.ns === CATEGORY) categories.push(title);
    }
    this.#parsed = { links, categories: sortTitles(categories), templates: sortTitles(templates) };
    return this.#parsed;
  }
}
