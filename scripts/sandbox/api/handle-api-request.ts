import { createTextResponse, type SandboxRequest, type SandboxResponse } from "../protocol/http";
import { ApiError, Params } from "../protocol/params";
import type { Sites } from "../store/sites";
import { getCurrentTimestamp } from "../store/wiki";
import { handleEdit } from "./edit";
import { handleGetClaims, handleGetEntities, handleSearchEntities } from "./entities";
import { handleSetAliases, handleSetLabel, handleSetSitelink } from "./entity-writes";
import type { ActionHandler, Json } from "./modules";
import { handleOptions } from "./options";
import { handleParse } from "./parse";
import { handleQuery } from "./query";
import { checkAssertions, consumeCentralToken, handleCentralAuthToken } from "./session";
import { handleTemplateData } from "./template-data";

const WIKIPEDIA_ACTIONS: Record<string, ActionHandler> = {
  query: handleQuery,
  parse: handleParse,
  templatedata: handleTemplateData,
  edit: handleEdit,
  options: handleOptions,
  centralauthtoken: handleCentralAuthToken,
};
const WIKIDATA_ACTIONS: Record<string, ActionHandler> = {
  query: handleQuery,
  wbgetentities: handleGetEntities,
  wbgetclaims: handleGetClaims,
  wbsearchentities: handleSearchEntities,
  wbsetlabel: handleSetLabel,
  wbsetaliases: handleSetAliases,
  wbsetsitelink: handleSetSitelink,
};
const WRITE_ACTION_PATTERN = /^(edit|options|wbset)/;

function dispatchAction(sites: Sites, request: SandboxRequest, site: string): Json {
  const params = Params.fromValues(request.params);
  for (const [name, value] of [
    ["format", "json"],
    ["formatversion", "2"],
  ] as const) {
    params.getRequiredString(name);
    params.getEnum(name, [value]);
  }
  for (const name of ["maxlag", "maxage", "smaxage"]) params.getInteger(name);
  // MediaWiki reads `origin` and `centralauthtoken` only from the URL, not from the body.
  const [origin, token] = ["origin", "centralauthtoken"].map((name) =>
    request.url.searchParams.has(name) ? params.getString(name) : undefined,
  );
  const authenticatedUser = token === undefined ? request.user : consumeCentralToken(sites, token);
  const user = origin === "*" ? undefined : authenticatedUser;
  checkAssertions(params, user);
  const actions = site === "wikidata" ? WIKIDATA_ACTIONS : WIKIPEDIA_ACTIONS;
  const name = params.getEnum("action", Object.keys(actions)) ?? params.getRequiredString("action");
  if (WRITE_ACTION_PATTERN.test(name) && request.headers["promise-non-write-api-action"])
    throw new ApiError(
      "promised-nonwrite-api",
      'The "Promise-Non-Write-API-Action" header cannot be sent to write-mode modules.',
    );
  const language = params.getString("uselang") ?? (site === "wikidata" ? "en" : site);
  const curtimestamp = params.getFlag("curtimestamp") ? getCurrentTimestamp() : undefined;
  const context = { sites, wiki: sites.getWiki(site), user, method: request.method, request, language };
  const body = (actions[name] as ActionHandler)(params, context);
  params.rejectUnread();
  const { warnings, limits } = params.state;
  const omitIfEmpty = (map: object) => (Object.keys(map).length > 0 ? map : undefined);
  return { warnings: omitIfEmpty(warnings), curtimestamp, limits: omitIfEmpty(limits), ...body };
}

export function createJsonResponse(body: Json): SandboxResponse {
  const code = (body.error as { code?: string } | undefined)?.code;
  const response = createTextResponse(200, JSON.stringify(body), "application/json");
  if (code) response.headers["mediawiki-api-error"] = code;
  return response;
}

export function handleApiRequest(sites: Sites, request: SandboxRequest, site: string): SandboxResponse {
  try {
    return createJsonResponse(dispatchAction(sites, request, site));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return createJsonResponse({
      error: { code: error.code, info: error.message, ...error.data },
      servedby: "sandbox",
    });
  }
}
