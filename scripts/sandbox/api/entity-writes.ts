import { getSiteLanguage, isLanguageCode } from "../../../lib/wiki/languages";
import { ApiError, type Params } from "../protocol/params";
import type { Entity } from "../store/wikidata";
import { createNoSuchEntityError, createWikibaseError, serializeAliases } from "./entities";
import type { ActionHandler, ApiContext, Json } from "./modules";
import { countEdit, getPermissionErrors } from "./permissions";
import { checkWrite } from "./session";

const MAX_TERM_LENGTH = 250;

/** Wikibase reports every permission error as `permissiondenied`, and names the causes only in `messages`. */
function createPermissionError(causes: ApiError[]): ApiError {
  const names = causes.map(({ code }) => (code === "blocked" ? "blockedtext" : "protectedpagetext"));
  return new ApiError(
    "permissiondenied",
    "You do not have the permissions needed to carry out this action.",
    {
      messages: ["wikibase-api-permissiondenied", ...names].map((name) => ({ name, parameters: [] })),
    },
  );
}

/**
 * Validates a write and returns its entity. Call it after the module has read its own parameters. An outdated
 * `baserevid` conflicts only if `field` has changed since.
 */
function prepareEntityEdit(params: Params, context: ApiContext, field: string): Entity {
  checkWrite(params, context);
  const id = params.getRequiredString("id");
  const baseRevisionId = params.getInteger("baserevid");
  params.getString("summary");
  params.rejectUnread();
  const entity = context.sites.wikidata.getEntity(id);
  if (!entity) throw createNoSuchEntityError(id);
  if (entity.mergedInto)
    throw createWikibaseError("unresolved-redirect", "The given entity ID refers to a redirect.");
  const permissionErrors = getPermissionErrors({ ns: 0, title: id }, context);
  if (permissionErrors.length > 0) throw createPermissionError(permissionErrors);
  if (baseRevisionId && (entity.changedAt[field] ?? 0) > baseRevisionId)
    throw createWikibaseError("editconflict", "Edit conflict.", "edit-conflict");
  countEdit(context);
  return entity;
}

function getLanguageParam(params: Params): string {
  const language = params.getRequiredString("language");
  if (isLanguageCode(language)) return language;
  throw new ApiError("badvalue", `Unrecognized value for parameter "language": ${language}.`);
}

function createValidationError(info: string, cause: string, parameters: string[]): ApiError {
  return createWikibaseError("modification-failed", info, `wikibase-validator-${cause}`, parameters);
}

function checkLength(kind: string, text: string): void {
  if ([...text].length > MAX_TERM_LENGTH)
    throw createValidationError(
      `Must be no more than ${MAX_TERM_LENGTH} characters long`,
      `${kind}-too-long`,
      [`${MAX_TERM_LENGTH}`, text],
    );
}

function buildSuccessResult({ id, revision }: Entity, fields: Json): Json {
  return {
    entity: { ...fields, id, type: id.startsWith("Q") ? "item" : "property", lastrevid: revision },
    success: 1,
  };
}

export const handleSetLabel: ActionHandler = (params, context) => {
  const { wikidata } = context.sites;
  const language = getLanguageParam(params);
  const value = params.getString("value")?.trim() ?? "";
  const entity = prepareEntityEdit(params, context, `labels.${language}`);
  const description = entity.descriptions?.[language];
  checkLength("label", value);
  if (value === description)
    throw createValidationError(
      "Label and description can not have the same value.",
      "label-equals-description",
      [language],
    );
  const hasSameTerms = (item: Entity) =>
    item !== entity && item.labels[language] === value && item.descriptions?.[language] === description;
  const conflictingItem = description && wikidata.listItems().find(hasSameTerms);
  if (conflictingItem) {
    const info = `Item ${conflictingItem.id} already has label "${value}" in ${language}, with the same description.`;
    throw createValidationError(info, "label-with-description-conflict", [
      value,
      language,
      `[[${conflictingItem.id}|${conflictingItem.id}]]`,
    ]);
  }
  const { [language]: _, ...otherLanguages } = entity.labels;
  wikidata.updateEntity(entity, {
    labels: value ? { ...otherLanguages, [language]: value } : otherLanguages,
  });
  return buildSuccessResult(entity, {
    labels: { [language]: value ? { language, value } : { language, removed: "" } },
  });
};

export const handleSetAliases: ActionHandler = (params, context) => {
  const language = getLanguageParam(params);
  const [add = [], remove = [], set] = ["add", "remove", "set"].map((name) => params.getList(name));
  const entity = prepareEntityEdit(params, context, "");
  const remainingAliases = (entity.aliases?.[language] ?? []).filter((alias) => !remove.includes(alias));
  const aliases = [...new Set(set ?? [...remainingAliases, ...add])];
  for (const alias of aliases) checkLength("alias", alias);
  context.sites.wikidata.updateEntity(entity, { aliases: { ...entity.aliases, [language]: aliases } });
  return buildSuccessResult(entity, { aliases: serializeAliases(entity, [language]) });
};

export const handleSetSitelink: ActionHandler = (params, context) => {
  const { sites } = context;
  const site = params.getRequiredString("linksite");
  const requestedTitle = params.getString("linktitle");
  const language = getSiteLanguage(site);
  if (!language) throw new ApiError("badvalue", `Unrecognized value for parameter "linksite": ${site}.`);
  const entity = prepareEntityEdit(params, context, `articles.${language}`);
  const wiki = sites.getWiki(language);
  const page = requestedTitle ? wiki.resolve(requestedTitle) : undefined;
  if (requestedTitle && !page)
    throw createWikibaseError("no-external-page", `${site} has no page "${requestedTitle}".`);
  const linkedItemId = page?.source.item;
  if (linkedItemId && linkedItemId !== entity.id) {
    const info = `The link ${site}:${page.title} is already used by Item ${linkedItemId}.`;
    throw createWikibaseError("failed-save", info, "wikibase-validator-sitelink-conflict", [
      page.title,
      `[[${linkedItemId}|${linkedItemId}]]`,
    ]);
  }
  const { [language]: previousTitle = "", ...otherLanguages } = entity.articles;
  const previousPage = wiki.get(previousTitle);
  if (previousPage) previousPage.source = { ...previousPage.source, item: undefined };
  if (page) page.source = { ...page.source, item: entity.id };
  sites.wikidata.updateEntity(entity, {
    articles: page ? { ...otherLanguages, [language]: page.title } : otherLanguages,
  });
  const link = page ? { site, title: page.title, badges: [] } : { site, title: previousTitle, removed: "" };
  return buildSuccessResult(entity, { sitelinks: { [site]: link } });
};
