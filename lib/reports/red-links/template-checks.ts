import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { fetchItemPages } from "../../api/item-pages";
import { fetchPageInfos } from "../../api/page-info";
import { splitIntoBatches } from "../../api/query";
import { getOrInsert } from "../../base/collections";
import { type ItemId, isItemId } from "../../wiki/items";
import { isValidTitle, normalizeTitle } from "../../wiki/titles";
import { WIKIDATA_CODE } from "../../wikitext/interlanguage";
import { LANGUAGE_PREFIXES, PREFIX_ALIASES } from "../../wikitext/language-prefixes";
import type { TemplateCall, TemplateCheck, TemplateFault } from "./types";

interface ForeignPage {
  item?: ItemId;
  homeTitle?: string;
}

/** Calls with the same key have the same `TemplateCheck`. */
export const getCallKey = ({ title, language, foreignTitle }: TemplateCall) =>
  `${title}|${language}|${foreignTitle}`;

/** The faults that need no request. */
export function findSyntaxFault({ title, language, foreignTitle }: TemplateCall): TemplateFault | undefined {
  const isWikidata = language === WIKIDATA_CODE;
  if (!isWikidata && (!LANGUAGE_PREFIXES.has(language) || PREFIX_ALIASES.includes(language)))
    return "unknown-language";
  const isValidTarget = isWikidata ? isItemId(foreignTitle) : isValidTitle(normalizeTitle(foreignTitle));
  return isValidTitle(title) && isValidTarget ? undefined : "invalid-title";
}

/**
 * Splits the distinct, syntactically valid `calls` into batches of one language each, ordered by the index of their
 * first call.
 */
export function batchTemplateCalls(calls: TemplateCall[]): TemplateCall[][] {
  const validCalls = calls.filter((call) => !findSyntaxFault(call));
  const distinctCalls = [...new Map(validCalls.map((call) => [getCallKey(call), call])).values()];
  const indexedCallsByLanguage = new Map<string, { call: TemplateCall; index: number }[]>();
  for (const [index, call] of distinctCalls.entries())
    getOrInsert(indexedCallsByLanguage, call.language, () => []).push({ call, index });
  return [...indexedCallsByLanguage.values()]
    .flatMap((indexedCalls) => splitIntoBatches(indexedCalls))
    .sort((a, b) => (a[0]?.index ?? 0) - (b[0]?.index ?? 0))
    .map((batch) => batch.map(({ call }) => call));
}

/** One entry for each of `calls`; undefined if its page or item is missing. */
async function fetchForeignPages(api: Api, calls: TemplateCall[]): Promise<(ForeignPage | undefined)[]> {
  const { home } = api;
  const language = calls[0]?.language ?? WIKIDATA_CODE;
  const titles = calls.map(({ foreignTitle }) => normalizeTitle(foreignTitle));
  if (language === WIKIDATA_CODE) {
    const ids = titles.filter(isItemId);
    const items = await fetchItems(api, ids, { languages: [], wikis: [home], props: ["sitelinks"] });
    return ids
      .map((id) => items.get(id))
      .map((item) => item && { item: item.id, homeTitle: item.articles[home] });
  }
  const selector = { titles: [...new Set(titles)] };
  const result = await fetchItemPages(api, language, selector, {
    linkLanguage: home,
    includeDescription: false,
  });
  return titles.map((title) => {
    const page = result.getPage(title);
    if (!page || page.missing || page.invalid) return undefined;
    return { item: page.pageprops?.wikibase_item, homeTitle: page.langlinks?.[0]?.title };
  });
}

/**
 * Checks one batch of `batchTemplateCalls` as the replacement bot does, following redirects on both sides. Makes one
 * request, and a second one if a home title exists.
 */
export async function checkTemplateCalls(
  api: Api,
  calls: TemplateCall[],
  isRed: (title: string) => boolean,
): Promise<[key: string, check: TemplateCheck][]> {
  const existingTitles = calls.map(({ title }) => title).filter((title) => !isRed(title));
  const [foreignPages, homePages] = await Promise.all([
    fetchForeignPages(api, calls),
    fetchPageInfos(api, api.home, existingTitles, { followRedirects: true }),
  ]);

  function checkCall({ title }: TemplateCall, foreignPage: ForeignPage | undefined): TemplateCheck {
    if (!foreignPage) return { fault: "foreign-page-missing" };
    const { item, homeTitle } = foreignPage;
    const homePage = homePages.getPage(title);
    // `isRed` is false for a missing page outside the article namespace.
    if (isRed(title) || homePage?.missing)
      return homeTitle ? { item, homeTitle, fault: "exists-under-another-title" } : { item };
    if (!item) return { fault: "foreign-page-without-item" };
    const isSameItem = homePage?.pageprops?.wikibase_item === item || homeTitle === title;
    return isSameItem ? { item } : { item, fault: "different-items" };
  }
  return calls.map((call, index) => [getCallKey(call), checkCall(call, foreignPages[index])]);
}
