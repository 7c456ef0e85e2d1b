import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { fetchPageInfos } from "../api/page-info";
import { isDisambiguation, type WikiPage } from "../api/schemas";
import { classifyTitleDifference } from "../matching/names/title-variants";
import type { Item, ItemId } from "../wiki/items";
import { sortLanguagesByPreference } from "../wiki/languages";
import { WIKIDATA_CODE } from "../wikitext/interlanguage";
import type { ForeignSource } from "./link-markup";
import type { LinkAction } from "./rewrite";

/** The item or article that the user selected for a red title. */
export interface EditChoice {
  title: string;
  item?: ItemId;
  /** The home article to retarget to, if `item` is undefined or has no home sitelink. */
  existing?: string;
  /** The selected link is already an {{нп}} call. */
  templateTarget?: boolean;
  /** A language code or "d", which overrides the user's language order. */
  language?: string;
  shouldFixLabel?: boolean;
  /** Selected by default as an {{нп}}: it must not become a retarget that no rule has checked. */
  isTemplateOnly?: boolean;
}

/** A reason to skip every occurrence of a title. */
export type TargetSkipReason =
  | "now-exists"
  | "item-has-article"
  | "item-missing"
  | "target-missing"
  | "disambiguation"
  | "not-an-article"
  | "self-link";

export interface EditTarget {
  choice: EditChoice;
  item?: Item;
  result: LinkAction | TargetSkipReason;
}

/** The codes that the {{нп}} replacement bot accepts. For any other edition the call names the item. */
const MAJOR_LANGUAGES = new Set(
  "ar az be bg ca cs da de el en eo es et eu fa fi fr he hi hr hu hy id it ja ka kk ko lt lv ms nl no pl pt ro ru sk sl sr sv th tr uz vi zh".split(
    " ",
  ),
);

/** The Spanish and Lithuanian editions have a separate namespace for lists. */
const LIST_NAMESPACE = 104;

function isExistingPage(page: WikiPage | undefined): page is WikiPage {
  return page !== undefined && !page.missing && !page.invalid;
}

function findPageSkipReason(page: WikiPage): TargetSkipReason | undefined {
  if (isDisambiguation(page)) return "disambiguation";
  return page.ns === 0 || page.ns === LIST_NAMESPACE ? undefined : "not-an-article";
}

/** Lists the editions that {{нп}} can name. A title such as «*NSYNC» is excluded: it would start a list. */
export function listTemplateLanguages({ articles }: Item): string[] {
  return Object.keys(articles).filter(
    (language) => MAJOR_LANGUAGES.has(language) && !/^[*;]/.test(articles[language] ?? ""),
  );
}

/** With `isProbe`, the article is fetched only to check its page type, and the call names the item. */
type SourceCandidate = ForeignSource & { isProbe?: boolean };

/** Lists the articles of `item` in order of preference. If none is usable, the call names the item. */
function listSourceCandidates(
  { language: chosenLanguage }: EditChoice,
  item: Item,
  languages: string[],
): SourceCandidate[] {
  const supportedLanguages = listTemplateLanguages(item);
  const preferredLanguages = (chosenLanguage ? [chosenLanguage] : languages).filter((language) =>
    supportedLanguages.includes(language),
  );
  const probeLanguage = sortLanguagesByPreference(Object.keys(item.articles), languages).find(
    (code) => !preferredLanguages.includes(code),
  );
  return [...preferredLanguages, ...(probeLanguage ? [probeLanguage] : [])].map((language) => ({
    language,
    title: item.articles[language] ?? "",
    isProbe: language === probeLanguage,
  }));
}

/**
 * Assigns each target its first usable source. A sitelink may be stale, or be a redirect that leads to
 * another item.
 */
async function resolveSources(api: Api, pendingTargets: Map<EditTarget, SourceCandidate[]>): Promise<void> {
  while (pendingTargets.size > 0) {
    const nextSources = [...pendingTargets.values()].flatMap((sources) => sources[0] ?? []);
    const responses = new Map(
      await Promise.all(
        [...new Set(nextSources.map(({ language }) => language))].map(async (language) => {
          const titles = nextSources
            .filter((source) => source.language === language)
            .map(({ title }) => title);
          return [language, await fetchPageInfos(api, language, titles)] as const;
        }),
      ),
    );
    for (const [target, sources] of pendingTargets) {
      const source = sources.shift();
      const page = source && responses.get(source.language)?.getPage(source.title);
      const isUsable = source && isExistingPage(page) && !page.redirect;
      if (isUsable) {
        const { isProbe, ...foreignSource } = source;
        target.result =
          findPageSkipReason(page) ?? (isProbe ? target.result : { kind: "template", source: foreignSource });
      }
      if (isUsable || sources.length === 0) pendingTargets.delete(target);
    }
  }
}

/**
 * Resolves each of `choices` to a link action or a skip reason. An {{нп}} call requires what the replacement
 * bot checks: the home title is missing, the foreign page exists, and the item has no home article.
 */
export async function resolveTargets(
  api: Api,
  pageTitle: string,
  choices: readonly EditChoice[],
  languages: string[],
): Promise<EditTarget[]> {
  const { home } = api;
  const ids = choices.flatMap(({ item }) => item ?? []);
  const items = await fetchItems(api, ids, { languages: [home, "en"] });
  const getHomeTitle = ({ item, existing }: EditChoice) =>
    (item && items.get(item)?.articles[home]) ?? existing;

  const pendingTargets = new Map<EditTarget, SourceCandidate[]>();
  const targets = choices.map((choice): EditTarget => {
    const item = choice.item && items.get(choice.item);
    if (!item) return { choice, result: "item-missing" };
    const source = { language: WIKIDATA_CODE, title: item.id };
    const target: EditTarget = { choice, item, result: { kind: "template", source } };
    if (!getHomeTitle(choice)) pendingTargets.set(target, listSourceCandidates(choice, item, languages));
    return target;
  });
  const titles = choices.flatMap((choice) => [choice.title, getHomeTitle(choice) ?? []].flat());
  const [homePages] = await Promise.all([
    fetchPageInfos(api, home, titles, { followRedirects: true }),
    resolveSources(api, pendingTargets),
  ]);

  function resolveRetarget(title: string, { choice, item }: EditTarget): EditTarget["result"] {
    const page = homePages.getPage(title);
    if (!isExistingPage(page)) return "target-missing";
    if (page.title === pageTitle) return "self-link";
    // Bypass a redirect, which may be a misspelling, unless it targets a section or is the item's own
    // sitelink: such a redirect denotes a narrower subject than the article.
    const redirect = homePages.redirects.find(({ from }) => from === title);
    const isRedirect = redirect !== undefined && Boolean(redirect.tofragment || item?.articles[home]);
    const target = isRedirect ? title : page.title;
    // `target` differs from the matched title if the user picked another item or the article was moved.
    const shouldFixLabel =
      choice.shouldFixLabel && classifyTitleDifference(choice.title, target) !== undefined;
    return findPageSkipReason(page) ?? { kind: "retarget", target, isRedirect, shouldFixLabel };
  }
  for (const target of targets) {
    const { choice } = target;
    const homeTitle = getHomeTitle(choice);
    const isRedirect = homePages.redirects.some(({ from }) => from === choice.title);
    if (isRedirect || isExistingPage(homePages.getPage(choice.title))) target.result = "now-exists";
    else if (homeTitle && choice.isTemplateOnly) target.result = "item-has-article";
    else if (homeTitle) target.result = resolveRetarget(homeTitle, target);
  }
  return targets;
}
