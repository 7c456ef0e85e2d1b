import { getLanguageName, toSiteId } from "../../../lib/wiki/languages";
import { buildItemUrl, buildPageUrl } from "../../../lib/wiki/urls";
import { isHiddenCategory } from "../api/link-props";
import { createTextResponse, type SandboxResponse } from "../protocol/http";
import { buildArticlePath, buildScriptPath, encodeTitle, escapeHtml, renderAnchor } from "../render/html";
import { renderTitle } from "../render/links";
import type { RenderContext } from "../render/render-context";
import type { Section } from "../render/render-wikitext";
import { createTitle, stripNamespace } from "../store/titles";

export interface SkinContent {
  html: string;
  heading?: string;
  /** HTML under the tagline. */
  subtitle?: string;
  sections?: Section[];
  status?: number;
  /** Overrides of `mw.config`. */
  config?: Record<string, unknown>;
}

function buildMwConfig({ wiki, title, ns, request, language, skin, isParsoid }: RenderContext) {
  const page = wiki.get(title);
  const namespaces = Object.entries(wiki.wikiConfig.namespaces).map(([name, id]) => [
    name.replaceAll(" ", "_"),
    id,
  ]);
  return {
    skin,
    wgAction: "view",
    wgArticleId: page?.id ?? 0,
    wgArticlePath: "/wiki/$1",
    wgCanonicalSpecialPageName: false,
    wgContentLanguage: wiki.site,
    wgCurRevisionId: page?.latest.id ?? 0,
    wgDBname: toSiteId(wiki.site),
    wgIsRedirect: Boolean(page?.redirect),
    wgNamespaceIds: { "": 0, ...Object.fromEntries(namespaces) },
    wgNamespaceNumber: ns,
    wgPageContentModel: "wikitext",
    wgPageName: title.replaceAll(" ", "_"),
    wgRelevantPageName: title.replaceAll(" ", "_"),
    wgRevisionId: page?.latest.id ?? 0,
    wgScript: "/w/index.php",
    wgServer: `//${request.url.host}`,
    wgTitle: stripNamespace({ ns, title }),
    wgUserIsTemp: request.user?.startsWith("~2") ?? false,
    wgUserLanguage: language,
    wgUserName: request.user ?? null,
    wgWikibaseItemId: page?.source.item,
    ...(isParsoid && { wgParsoidHtmlVersion: "2.8.0" }),
  };
}

function renderMenu(id: string, label: string, items: string[]): string {
  return `<details id="${id}" class="menu"><summary>${label}</summary><ul>${items.join("")}</ul></details>`;
}

function renderHeader({ messages, request, title, sites }: RenderContext): string {
  const { user } = request;
  const accountLink = renderAnchor(
    buildScriptPath(user ? "Special:UserLogout" : "Special:UserLogin", `returnto=${encodeTitle(title)}`),
    user ? messages.signOut : messages.signIn,
  );
  return `<header class="mw-header">
    ${renderAnchor(`https://${sites.dataset.home}.wikipedia.org/`, `<strong>${messages.site}</strong><small>${messages.motto}</small>`, { class: "mw-logo" })}
    <form action="/w/index.php" role="search"><input name="search" type="search" aria-label="${messages.search}"><button>${messages.search}</button></form>
    <div id="p-personal">${user ? `<span>${escapeHtml(user)}</span>` : ""}${accountLink}</div>
  </header>`;
}

function renderTableOfContents({ messages }: RenderContext, sections: Section[]): string {
  const rows = sections.map(
    ({ level, id, text }) => `<li class="level-${level}">${renderAnchor(`#${id}`, text)}</li>`,
  );
  if (rows.length === 0) return "";
  return `<nav id="vector-toc" class="vector-toc" aria-label="${messages.contents}"><b>${messages.contents}</b><ul><li>${renderAnchor("#", messages.top)}</li>${rows.join("")}</ul></nav>`;
}

function renderLanguageMenu({ sites, wiki, title, messages }: RenderContext): string {
  const page = wiki.get(title);
  const rows = (page ? sites.getLanguageLinks(page) : []).map(([code, foreignTitle]) => {
    const attributes = {
      class: "interlanguage-link-target",
      lang: code,
      hreflang: code,
      title: foreignTitle,
    };
    return `<li class="interlanguage-link interwiki-${code}">${renderAnchor(buildPageUrl(code, foreignTitle), getLanguageName(code, code), attributes)}</li>`;
  });
  return rows.length > 0 ? renderMenu("p-lang-btn", `${messages.languages}: ${rows.length}`, rows) : "";
}

function renderToolbar({ wiki, title, messages }: RenderContext, isEditing: boolean): string {
  const page = wiki.get(title);
  const renderTab = (id: string, classes: string, href: string, text: string) =>
    `<li id="${id}" class="${classes}">${renderAnchor(href, text, classes.includes("new") ? { class: "new" } : {})}</li>`;
  const talkTitle = createTitle(1, title, wiki.wikiConfig).title;
  const item = page?.source.item as `Q${number}` | undefined;
  return `<nav class="page-toolbar" aria-label="${messages.tools}"><ul>
    ${renderTab("ca-nstab-main", page ? "selected" : "selected new", buildArticlePath(title), messages.article)}
    ${renderTab("ca-talk", "new", buildScriptPath(talkTitle, "action=edit&redlink=1"), messages.talk)}
  </ul><ul id="p-views">
    ${page ? renderTab("ca-view", isEditing ? "" : "selected", buildArticlePath(title), messages.read) : ""}
    ${renderTab("ca-edit", isEditing ? "selected" : "", buildScriptPath(title, "action=edit"), page ? messages.edit : messages.create)}
  </ul>${renderMenu("p-tb", messages.tools, [
    renderTab("t-whatlinkshere", "", buildArticlePath(`Special:WhatLinksHere/${title}`), messages.linksHere),
    item ? renderTab("t-wikibase", "", buildItemUrl(item), messages.item) : "",
  ])}</nav>`;
}

function renderCategoryLinks(context: RenderContext): string {
  const visibleCategories =
    context.wiki
      .get(context.title)
      ?.categories.filter((category) => !isHiddenCategory(category, context.wiki)) ?? [];
  const links = visibleCategories.map(
    (category) => `<li>${renderTitle(context, category, stripNamespace(category))}</li>`,
  );
  return links.length > 0
    ? `<div id="catlinks">${context.messages.categories}: <ul>${links.join("")}</ul></div>`
    : "";
}

/** Returns the site script and the user script, either of which can install a gadget. */
function getWikiScripts({ wiki, request }: RenderContext): string[] {
  const titles = ["MediaWiki:Common.js", `User:${request.user}/common.js`];
  return titles.flatMap((title) => wiki.getText(title) ?? []);
}

/** Renders a full page that imitates Vector 2022 or Minerva. */
export function renderSkin(
  context: RenderContext,
  { html, heading = context.title, subtitle = "", sections = [], status = 200, config }: SkinContent,
): SandboxResponse {
  const { messages, skin, theme, language, ns } = context;
  const mwConfig = { ...buildMwConfig(context), ...config };
  const isEditing = mwConfig.wgAction !== "view";
  const userOptions = context.sites.getUserOptions(context.wiki.site, context.request.user ?? "");
  const startupJson = JSON.stringify({
    config: mwConfig,
    userOptions,
    scripts: getWikiScripts(context),
    messages,
  }).replaceAll("<", "\\u003c");
  const page = `<!DOCTYPE html>
<html class="client-js skin-theme-clientpref-${theme}" lang="${escapeHtml(language)}" dir="ltr">
<head>
  <meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escapeHtml(heading)} — ${messages.site}</title>
  <link rel="icon" href="data:,"><link rel="stylesheet" href="/static/skin.css">
  <script type="application/json" id="sandbox-start">${startupJson}</script>
  <script async src="/static/mediawiki.js"></script>
</head>
<body class="mediawiki skin-${escapeHtml(skin)} ns-${ns} action-${mwConfig.wgAction}">
  ${renderHeader(context)}
  <div class="mw-page-container">
    ${renderTableOfContents(context, sections)}
    <main id="content" class="mw-body">
      <div class="mw-body-header"><h1 id="firstHeading">${escapeHtml(heading)}</h1>${renderLanguageMenu(context)}</div>
      ${ns < 0 ? `<nav class="page-toolbar" aria-label="${messages.tools}">${renderMenu("p-tb", messages.tools, [])}</nav>` : renderToolbar(context, isEditing)}
      <div id="bodyContent">
        <div id="siteSub">${isEditing ? "" : messages.tagline}</div><div id="contentSub">${subtitle}</div>
        <div id="mw-content-text" class="mw-body-content">${html}</div>
        ${isEditing ? "" : renderCategoryLinks(context)}
      </div>
    </main>
  </div>
</body>
</html>`;
  return createTextResponse(status, page, "text/html");
}
