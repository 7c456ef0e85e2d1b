import { buildPageUrl } from "../../../lib/wiki/urls";
import { INTERWIKI, isLinkableTitle } from "../store/page";
import { parseTitle, stripNamespace, type Title } from "../store/titles";
import { buildArticlePath, buildScriptPath, encodeTitle, escapeHtml, renderAnchor } from "./html";
import type { RenderContext } from "./render-context";
import { buildThumbnail } from "./thumbnail";

const THUMBNAIL_SIZE = 250;
const IMAGE_OPTION =
  /^(thumb|right|left|center|frame|upright.*|міні|мініатюра|праворуч|ліворуч|центр|\d+(px|пкс))$/;

function renderRedLink(
  { wiki, messages, isParsoid }: RenderContext,
  title: string,
  hash: string,
  html: string,
): string {
  const tooltip = `${title} (${messages.redLink})`;
  if (!isParsoid)
    return renderAnchor(buildScriptPath(title, "action=edit&redlink=1"), html, {
      class: "new",
      title: tooltip,
    });
  return renderAnchor(
    `https://${wiki.site}.wikipedia.org${buildArticlePath(title)}?action=edit&redlink=1${hash}`,
    html,
    {
      rel: "mw:WikiLink",
      title: tooltip,
      class: "new",
      typeof: "mw:LocalizedAttrs",
      "data-mw-i18n": JSON.stringify({ title: { lang: "x-page", key: "red-link-title", params: [title] } }),
    },
  );
}

/** Returns undefined if `target` is not a valid title. */
export function renderLink(context: RenderContext, target: string, html: string): string | undefined {
  const { wiki, isParsoid } = context;
  const [name = "", fragment] = target.split("#");
  const hash = fragment ? `#${encodeTitle(fragment)}` : "";
  const [, prefix, foreignTitle = ""] = INTERWIKI.exec(name) ?? [];
  if (prefix) {
    const rel: Record<string, string> = isParsoid ? { rel: "mw:WikiLink/Interwiki" } : {};
    const url = buildPageUrl(prefix === "d" ? "wikidata" : prefix, foreignTitle).replaceAll("%2F", "/");
    // Parsoid does not normalise the spaces of an interwiki title.
    const href = (isParsoid ? url.replaceAll("_", "%20") : url) + hash;
    return renderAnchor(href, html, { ...rel, class: "extiw", title: `${prefix}:${foreignTitle}` });
  }
  const { title, ns } = parseTitle(name, wiki.wikiConfig);
  if (!title && hash) return renderAnchor(hash, html);
  if (!isLinkableTitle(title)) return undefined;
  const page = wiki.get(title);
  if (!page && ns >= 0) return renderRedLink(context, title, hash, html);
  if (title === context.title && !hash) return `<a class="mw-selflink selflink">${html}</a>`;
  const attributes = { title, ...(page?.redirect && { class: "mw-redirect" }) };
  if (!isParsoid) return renderAnchor(buildArticlePath(title) + hash, html, attributes);
  return renderAnchor(`//${wiki.site}.wikipedia.org${buildArticlePath(title)}${hash}`, html, {
    rel: "mw:WikiLink",
    ...attributes,
  });
}

export function renderTitle(context: RenderContext, { title }: Title, text = title): string {
  return renderLink(context, `:${title}`, escapeHtml(text)) ?? escapeHtml(text);
}

/** `options` is the text after the file name; its caption is already HTML. */
export function renderImage({ sites }: RenderContext, file: Title, options: string): string {
  const { source, width, height } = buildThumbnail(sites.getFile(stripNamespace(file)), THUMBNAIL_SIZE);
  const caption = options.split("|").findLast((part) => !IMAGE_OPTION.test(part.trim())) ?? "";
  const image = `<img src="${escapeHtml(source)}" width="${width}" height="${height}" alt="">`;
  return `<figure typeof="mw:File/Thumb">${image}<figcaption>${caption}</figcaption></figure>`;
}
