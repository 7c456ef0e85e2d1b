import { buildPageUrl } from "../../../lib/wiki/urls";
import { createRedirectResponse, type SandboxResponse, USER_COOKIE } from "../protocol/http";
import { buildArticlePath, escapeHtml, renderAnchor } from "../render/html";
import { renderTitle } from "../render/links";
import type { RenderContext } from "../render/render-context";
import { Corpus } from "../search/corpus";
import { runSearch } from "../search/run-search";
import { tokenizeSearchText } from "../search/text-index";
import { stripNamespace, type Title } from "../store/titles";
import { renderSkin } from "./skin";

const MAX_LIST_LENGTH = 200;

export function renderList(context: RenderContext, titles: Title[]): string {
  return `<ul>${titles
    .slice(0, MAX_LIST_LENGTH)
    .map((title) => `<li>${renderTitle(context, title)}</li>`)
    .join("")}</ul>`;
}

function handleLogin(context: RenderContext, isLogout: boolean): SandboxResponse {
  const { messages, request } = context;
  const { returnto, returntoquery, wpName } = request.params;
  const returnUrl =
    (returnto ? buildArticlePath(returnto) : "/") + (returntoquery ? `?${encodeURI(returntoquery)}` : "");
  // CentralAuth cookies cover all Wikipedias but not Wikidata.
  const cookie = `${USER_COOKIE}=${encodeURIComponent(wpName?.trim() ?? "")}; Domain=wikipedia.org; Path=/; Secure`;
  if (isLogout || wpName) return createRedirectResponse(returnUrl, cookie);
  const html = `<form method="post" class="editOptions"><p>${messages.anyName}</p>
    <label>${messages.userName}: <input id="wpName1" name="wpName" required></label>
    <input id="wpLoginAttempt" type="submit" value="${messages.signIn}"></form>`;
  return renderSkin(context, { html, heading: messages.signIn });
}

function handleSearch(context: RenderContext, text: string): SandboxResponse {
  const page = context.wiki.find(text);
  if (page) return createRedirectResponse(buildArticlePath(page.title));
  const corpus = Corpus.getOrCreate(context.sites, context.wiki);
  const hits = [...runSearch(corpus, tokenizeSearchText(text.slice(0, MAX_LIST_LENGTH)).join(" "))].sort(
    (a, b) => b[1] - a[1],
  );
  const html = renderList(
    context,
    hits.flatMap(([document]) => corpus.pages[document] ?? []),
  );
  return renderSkin(context, { html, heading: `${context.messages.search}: ${text}` });
}

export function handleSpecialPage(context: RenderContext): SandboxResponse {
  const { wiki, messages, request } = context;
  const [, name, argument = ""] = /^([^/]*)\/?(.*)$/.exec(stripNamespace(context)) ?? [];
  if (name === "UserLogin" || name === "UserLogout") return handleLogin(context, name === "UserLogout");
  if (name === "Search") return handleSearch(context, request.params.search ?? "");
  if (name === "BlankPage")
    return renderSkin(context, { html: "", config: { wgCanonicalSpecialPageName: "Blankpage" } });
  if (name !== "WhatLinksHere") return renderSkin(context, { html: `<p>${messages.elsewhere}</p>` });
  const html = renderList(context, wiki.getSourcePages("links", argument));
  const config = {
    wgCanonicalSpecialPageName: "Whatlinkshere",
    wgRelevantPageName: argument.replaceAll(" ", "_"),
  };
  return renderSkin(context, { html, heading: `${messages.linksHere}: ${argument}`, config });
}

export function handleItemPage(context: RenderContext): SandboxResponse {
  const entity = context.sites.wikidata.resolve(context.title);
  if (!entity) return renderSkin(context, { html: `<p>${context.messages.elsewhere}</p>`, status: 404 });
  const { labels, descriptions = {}, articles, id } = entity;
  const rows = Object.keys({ ...labels, ...descriptions, ...articles }).map((language) => {
    const article = articles[language];
    const terms = [language, labels[language], descriptions[language]].map((text = "") => escapeHtml(text));
    const cells = [
      ...terms,
      article ? renderAnchor(buildPageUrl(language, article), escapeHtml(article)) : "",
    ];
    return `<tr><td>${cells.join("</td><td>")}</td></tr>`;
  });
  return renderSkin(context, {
    html: `<table class="wikitable">${rows.join("")}</table>`,
    heading: `${labels.en ?? ""} (${id})`,
  });
}
