import { isValidTitle } from "../../../lib/wiki/titles";
import { ApiError, type Params } from "../protocol/params";
import { parseTitle, type Title } from "../store/titles";
import type { Wiki } from "../store/wiki";
import type { Json, PageEntry } from "./modules";

/** The pages of a query, with the normalizations and redirects applied to the requested titles. */
export class PageSet {
  readonly #entries = new Map<string, PageEntry>();
  readonly #unresolvedPages: Json[] = [];
  readonly #normalized: Json[] = [];
  readonly #redirects = new Map<string, Json>();
  readonly #badRevisions: Record<number, Json> = {};

  constructor(
    private readonly wiki: Wiki,
    private readonly followsRedirects: boolean,
  ) {}

  get entries(): PageEntry[] {
    return [...this.#entries.values()];
  }

  addTitle(
    { ns, title, index }: Title & { index?: number },
    shouldFollowRedirect = this.followsRedirects,
  ): PageEntry | undefined {
    const page = this.wiki.get(title);
    const target = shouldFollowRedirect ? page?.redirect : undefined;
    if (target) {
      if (this.#redirects.has(title)) return undefined;
      this.#redirects.set(title, { index, from: title, to: target.title, tofragment: target.fragment });
      return this.addTitle({ ...target, index });
    }
    const existingEntry = this.#entries.get(title);
    if (existingEntry) return existingEntry;
    const output = page ? { pageid: page.id, ns, title, index } : { ns, title, missing: true, index };
    const entry = { ns, title, page, output };
    this.#entries.set(title, entry);
    return entry;
  }

  addRequestedPages(params: Params): void {
    const titles = params.getList("titles");
    const ids = params.getIntegerList("pageids");
    const revisionIds = params.getIntegerList("revids");
    if ([titles, ids, revisionIds].filter(Boolean).length > 1)
      throw new ApiError("multisource", 'Only one of "titles", "pageids" and "revids" can be used.');
    for (const text of titles ?? []) this.#addRawTitle(text);
    for (const pageid of ids ?? []) {
      const page = this.wiki.getPageById(pageid);
      if (page) this.addTitle(page);
      else this.#unresolvedPages.push({ pageid, missing: true });
    }
    for (const revid of revisionIds ?? []) {
      const page = this.wiki.findRevision(revid)?.page;
      const entry = page && this.addTitle(page, false);
      if (entry) entry.revisionIds = [...(entry.revisionIds ?? []), revid];
      else this.#badRevisions[revid] = { revid, missing: true };
    }
  }

  #addRawTitle(text: string): void {
    const title = parseTitle(text, this.wiki.wikiConfig);
    if (!isValidTitle(title.title) || /[\t\n]/.test(text)) {
      const invalidreason = "The requested page title is empty or contains invalid characters.";
      this.#unresolvedPages.push({ title: text, invalidreason, invalid: true });
      return;
    }
    if (title.title !== text) this.#normalized.push({ fromencoded: false, from: text, to: title.title });
    if (title.ns < 0) this.#unresolvedPages.push({ ...title, special: true });
    else this.addTitle(title);
  }

  /** Lists missing pages first and the rest by page id, not in request order. */
  toJson(): Json {
    const sortedEntries = this.entries.sort((a, b) => (a.page?.id ?? 0) - (b.page?.id ?? 0));
    const pages = [...this.#unresolvedPages, ...sortedEntries.map((entry) => entry.output)];
    return {
      ...(this.#normalized.length > 0 && { normalized: this.#normalized }),
      ...(this.#redirects.size > 0 && { redirects: [...this.#redirects.values()] }),
      ...(Object.keys(this.#badRevisions).length > 0 && { badrevids: this.#badRevisions }),
      ...(pages.length > 0 && { pages }),
    };
  }
}
