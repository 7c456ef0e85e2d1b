import { readFileSync } from "node:fs";
import { isValidTitle } from "../../../lib/wiki/titles";
import {
  createRedirectResponse,
  createTextResponse,
  getCookie,
  type SandboxRequest,
  type SandboxResponse,
} from "../protocol/http";
import { buildArticlePath, buildScriptPath, escapeHtml, renderAnchor } from "../render/html";
import { createRenderContext, type RenderContext } from "../render/render-context";
import { renderWikitext } from "../render/render-wikitext";
import { getSkinMessages } from "../render/skin-messages";
import type { Sites } from "../store/sites";
import { CATEGORY } from "../store/titles";
import { handleEditForm, POST_EDIT_COOKIE } from "./edit-form";
import { handleImageRequest } from "./images";
import { renderSkin } from "./skin";
import { handleItemPage, handleSpecialPage, renderList } from "./special-pages";

const ASSETS: Record<string, string> = {
  "/static/skin.css": "text/css",
  "/static/mediawiki.js": "text/javascript",
};

function handleArticleView(requestedContext: RenderContext): SandboxResponse {
  const { wiki, messages, request } = requestedContext;
  const { oldid, diff, redirect } = request.params;
  const requestedRevision = wiki.findRevision(Number(diff) || Number(oldid));
  const page =
    requestedRevision?.page ??
    (redirect === "no" ? wiki.get(requestedContext.title) : wiki.resolve(requestedContext.title));
  const context = page ? { ...requestedContext, ns: page.ns, title: page.title } : requestedContext;
  const members =
    context.ns === CATEGORY ? renderList(context, wiki.getSourcePages("categories", context.title)) : "";
  if (!page) {
    const createLink = renderAnchor(buildScriptPath(context.title, "action=edit"), messages.create);
    const html = `<div class="noarticletext"><p>${messages.missing} ${createLink}</p></div>${members}`;
    return renderSkin(context, { html, status: 404 });
  }
  const revision = requestedRevision?.revision ?? page.latest;
  const { html, sections } = renderWikitext(context, revision.text);
  const wgPostEdit = getCookie(request.headers, POST_EDIT_COOKIE);
  const config = { wgRevisionId: revision.id, wgDiffNewId: diff && revision.id, wgPostEdit };
  const subtitle =
    requestedRevision || page.title === requestedContext.title
      ? ""
      : `(${messages.redirected} ${escapeHtml(requestedContext.title)})`;
  const response = renderSkin(context, { html: html + members, sections, subtitle, config });
  if (wgPostEdit) response.headers["set-cookie"] = `${POST_EDIT_COOKIE}=; Path=/; Max-Age=0`;
  return response;
}

function handleRawAction({ wiki, title, request }: RenderContext): SandboxResponse {
  const text = wiki.getText(title);
  const response = createTextResponse(
    text === undefined ? 404 : 200,
    text ?? "",
    request.params.ctype ?? "text/x-wiki",
  );
  // Wikimedia's CDN sets this on `index.php` responses, whatever `maxage` requests.
  response.headers["cache-control"] = "private, s-maxage=0, max-age=0, must-revalidate";
  return response;
}

/** Handles every request except those to `/w/api.php`. */
export function handlePageRequest(sites: Sites, request: SandboxRequest): SandboxResponse {
  const { url, params, site } = request;
  const path = decodeURIComponent(url.pathname);
  if (url.hostname === "upload.wikimedia.org") return handleImageRequest(sites, path);
  if (!site) return createTextResponse(200, getSkinMessages(sites.dataset.home).elsewhere);
  const assetType = ASSETS[path];
  if (assetType)
    return createTextResponse(
      200,
      readFileSync(new URL(path.replace("/static", "assets"), import.meta.url), "utf8"),
      assetType,
    );
  if (path === "/")
    return createRedirectResponse(
      buildArticlePath(sites.getWiki(site).getPageById(1)?.title ?? "Special:Search"),
    );
  if (path !== "/w/index.php" && !path.startsWith("/wiki/")) return createTextResponse(404, "Not found");

  const name = params.title ?? (path.startsWith("/wiki/") ? path.slice("/wiki/".length) : undefined);
  const context = createRenderContext(
    sites,
    request,
    name ?? (params.oldid || params.diff ? "Revision" : "Special:Search"),
  );
  if (!isValidTitle(context.title)) return createTextResponse(400, "Bad title");
  if (site === "wikidata") return handleItemPage(context);
  if (context.ns < 0) return handleSpecialPage(context);
  if (params.action === "raw") return handleRawAction(context);
  return params.action === "edit" || params.action === "submit"
    ? handleEditForm(context)
    : handleArticleView(context);
}
