import { getSiteLanguage, toSiteId } from "../../../lib/wiki/languages";
import { buildPageUrl } from "../../../lib/wiki/urls";
import { ApiError } from "../protocol/params";
import { PrefixIndex } from "../search/prefix-index";
import { DATASET_TIMESTAMP } from "../store/page";
import type { Sites } from "../store/sites";
import { type Entity, getEntityClaims } from "../store/wikidata";
import type { ActionHandler, Json } from "./modules";

const PROPS = ["info", "sitelinks", "aliases", "labels", "descriptions", "claims", "datatype"];
const ENTITY_ID = /^[QP][1-9]\d*$/;
const MAX_INT32 = 2 ** 31 - 1;

/** Creates an error in Wikibase's format, which gives the cause as `name` in `messages`. */
export function createWikibaseError(
  code: string,
  info: string,
  name = `wikibase-api-${code}`,
  parameters: string[] = [],
) {
  return new ApiError(code, info, { messages: [{ name, parameters, html: info }] });
}

export function createNoSuchEntityError(id: string): ApiError {
  return createWikibaseError("no-such-entity", `Could not find an entity with the ID "${id}".`);
}

function findTermWithFallback(terms: Record<string, string> = {}, requestedLanguage: string) {
  const language = [requestedLanguage, "mul", "en"].find((code) => terms[code]);
  return language ? { language, value: terms[language] as string } : undefined;
}

function serializeTerms(
  terms: Record<string, string> = {},
  languages: string[] | undefined,
  usesFallback: boolean,
): Json {
  const json: Json = {};
  for (const requestedLanguage of languages ?? Object.keys(terms)) {
    const term = findTermWithFallback(terms, requestedLanguage);
    if (term?.language === requestedLanguage) json[requestedLanguage] = term;
    else if (term && usesFallback) json[requestedLanguage] = { ...term, "for-language": requestedLanguage };
  }
  return json;
}

export function serializeAliases({ aliases = {} }: Entity, languages?: string[]): Json {
  return Object.fromEntries(
    Object.entries(aliases)
      .filter(([language, values]) => values.length > 0 && (languages?.includes(language) ?? true))
      .map(([language, values]) => [language, values.map((value) => ({ language, value }))]),
  );
}

function findEntityByTitle(
  sites: Sites,
  site: string,
  title: string,
  shouldNormalize: boolean,
): Entity | undefined {
  const language = getSiteLanguage(site);
  if (!language) throw new ApiError("badvalue", `Unrecognized value for parameter "sites": ${site}.`);
  const wiki = sites.getWiki(language);
  return sites.wikidata.resolve(
    (shouldNormalize ? wiki.resolve(title) : wiki.get(title.replaceAll("_", " ")))?.source.item,
  );
}

export const handleGetEntities: ActionHandler = (params, { sites }) => {
  const props = params.getEnumList("props", [...PROPS, "sitelinks/urls"], PROPS);
  const languages = params.getList("languages");
  const usesFallback = params.getFlag("languagefallback");
  const siteFilter = params.getList("sitefilter");
  const [ids = [], siteIds = [], titles = []] = ["ids", "sites", "titles"].map((name) =>
    params.getList(name),
  );
  const shouldNormalize = params.getFlag("normalize");
  params.getEnum("redirects", ["yes"]);
  if (ids.length === 0 && (siteIds.length === 0 || titles.length === 0))
    throw createWikibaseError(
      "param-missing",
      'Either provide the item "ids" or pairs of "sites" and "titles".',
    );
  if (shouldNormalize && titles.length > 1)
    throw createWikibaseError(
      "params-illegal",
      "Normalize is only allowed if exactly one site and one page have been given.",
    );

  function serializeEntity(entity: Entity, requestedId = entity.id): Json {
    const { id } = entity;
    const isItem = id.startsWith("Q");
    const sitelinks = Object.entries(entity.articles)
      .map(([language, title]) => {
        const url = props.includes("sitelinks/urls") ? buildPageUrl(language, title) : undefined;
        return { site: toSiteId(language), title, badges: [], url };
      })
      .filter(({ site }) => siteFilter?.includes(site) ?? true);
    const info = {
      pageid: sites.wikidata.wiki.get(id)?.id,
      ns: isItem ? 0 : 120,
      title: isItem ? id : `Property:${id}`,
    };
    return {
      ...(props.includes("info") && { ...info, lastrevid: entity.revision, modified: DATASET_TIMESTAMP }),
      ...(requestedId !== id && { redirects: { from: requestedId, to: id } }),
      type: isItem ? "item" : "property",
      ...(!isItem && { datatype: entity.datatype ?? "wikibase-item" }),
      id,
      ...(props.includes("labels") && { labels: serializeTerms(entity.labels, languages, usesFallback) }),
      ...(props.includes("descriptions") && {
        descriptions: serializeTerms(entity.descriptions, languages, usesFallback),
      }),
      ...(props.includes("aliases") && { aliases: serializeAliases(entity, languages) }),
      ...(props.includes("claims") && { claims: getEntityClaims(entity) }),
      ...(isItem &&
        props.some((prop) => prop.startsWith("sitelinks")) && {
          sitelinks: Object.fromEntries(sitelinks.map((link) => [link.site, link])),
        }),
    };
  }

  const entities: Json = {};
  let missingEntityKey = 0;
  for (const site of siteIds)
    for (const title of titles) {
      const entity = findEntityByTitle(sites, site, title, shouldNormalize);
      entities[entity?.id ?? --missingEntityKey] = entity
        ? serializeEntity(entity)
        : { site, title, missing: "" };
    }
  for (const id of ids.map((rawId) => rawId.toUpperCase())) {
    if (!ENTITY_ID.test(id) || Number(id.slice(1)) > MAX_INT32) throw createNoSuchEntityError(id);
    const entity = sites.wikidata.resolve(id);
    entities[id] = entity ? serializeEntity(entity, id) : { id, missing: "" };
  }
  return { entities, success: 1 };
};

export const handleGetClaims: ActionHandler = (params, { sites }) => {
  const id = params.getRequiredString("entity");
  const property = params.getString("property");
  const entity = sites.wikidata.getEntity(id);
  if (!entity) throw createNoSuchEntityError(id);
  if (entity.mergedInto)
    throw createWikibaseError("unresolved-redirect", "The given entity ID refers to a redirect.");
  return {
    claims: Object.fromEntries(
      Object.entries(getEntityClaims(entity)).filter(([name]) => name === (property ?? name)),
    ),
  };
};

interface NameMatch {
  entity: Entity;
  match: { type: string; language?: string; text: string };
}

function listEntityNames(entity: Entity): NameMatch[] {
  const createMatch = (type: string, language: string, text: string) => ({
    entity,
    match: { type, language, text },
  });
  return [
    ...Object.entries(entity.labels).map(([language, text]) => createMatch("label", language, text)),
    ...Object.entries(entity.aliases ?? {}).flatMap(([language, texts]) =>
      texts.map((text) => createMatch("alias", language, text)),
    ),
  ];
}

/** `wbsearchentities`: matches a name prefix in `language` or its fallbacks, or a full name in any language. */
export const handleSearchEntities: ActionHandler = (params, { sites, language: displayLanguage }) => {
  const search = params.getRequiredString("search");
  const language = params.getRequiredString("language");
  const isStrict = params.getFlag("strictlanguage");
  const fallbackChain = isStrict ? [language, "mul"] : [language, "mul", "en"];
  const limit = params.getLimit(7, 50);
  const offset = params.getInteger("continue") ?? 0;
  params.getEnum("type", ["item"]);
  params.getEnumList("props", ["url"]);
  const { wikidata } = sites;
  const index = wikidata.wiki.getOrBuildIndex(
    "names",
    () => new PrefixIndex(wikidata.listItems().flatMap(listEntityNames), (name) => name.match.text),
  );
  const names = index
    .find(search.trim())
    .map(({ value, isExact }) => {
      const chainIndex = fallbackChain.indexOf(value.match.language ?? "");
      const matchScore =
        8 * Number(isExact) + 2 * Number(chainIndex === 0) + Number(value.match.type === "label");
      const rank = matchScore + Math.log1p(Object.keys(value.entity.articles).length);
      return { name: value, rank, isMatch: chainIndex >= 0 || (isExact && !isStrict) };
    })
    .filter(({ isMatch }) => isMatch)
    .sort((a, b) => b.rank - a.rank)
    .map(({ name }) => name);
  // A merged item is returned under its own id, not under that of its redirect target.
  const entityWithId = wikidata.getEntity(search.trim().toUpperCase());
  if (entityWithId)
    names.unshift({ entity: entityWithId, match: { type: "entityId", text: entityWithId.id } });
  const bestMatchByEntity = new Map<Entity, NameMatch>();
  for (const name of names) if (!bestMatchByEntity.has(name.entity)) bestMatchByEntity.set(name.entity, name);

  const hits = [...bestMatchByEntity.values()].slice(offset, offset + limit).map(({ entity, match }) => {
    const { id } = entity;
    const label = findTermWithFallback(entity.labels, displayLanguage);
    const description = findTermWithFallback(entity.descriptions, displayLanguage);
    return {
      id,
      title: id,
      pageid: wikidata.wiki.get(id)?.id,
      concepturi: `http://www.wikidata.org/entity/${id}`,
      url: `//www.wikidata.org/wiki/${id}`,
      display: { label, description },
      label: label?.value,
      description: description?.value,
      match,
      aliases: match.text === label?.value ? undefined : [match.text],
    };
  });
  const nextOffset = bestMatchByEntity.size > offset + limit ? offset + limit : undefined;
  return { searchinfo: { search }, search: hits, "search-continue": nextOffset, success: 1 };
};
