import { expandTemplates } from "../store/expand-templates";
import { INTERWIKI } from "../store/page";
import { CATEGORY, FILE, parseTitle } from "../store/titles";
import { buildScriptPath, escapeHtml, renderAnchor } from "./html";
import { formatInterlanguageLink } from "./interlanguage-marker";
import { renderImage, renderLink } from "./links";
import type { RenderContext } from "./render-context";

export interface Section {
  level: number;
  id: string;
  text: string;
}

const TAGS = "b|i|u|s|br|sup|sub|small|big|span|div|code|blockquote|table|caption|tr|th|td|ul|ol|li|p";
const TAG = new RegExp(`<(/?(?:${TAGS}))\\b([^<>]*)>|[<>]`, "gi");
const ALLOWED_ATTRIBUTES = / (?:class="[\w -]*"|about="#mwt\d+"|style="font-size:\d+%")/g;
const BLOCK = /^<\/?(table|div|blockquote|figure|ul|ol|tr|td|th|caption)\b/;
const LIST_TAGS: Record<string, [string, string]> = {
  "*": ["ul", "li"],
  "#": ["ol", "li"],
  ":": ["dl", "dd"],
  ";": ["dl", "dt"],
};

/** Keeps only `ALLOWED_ATTRIBUTES` on the tags in `TAGS`, and escapes all other tags. */
function sanitizeHtml(text: string): string {
  return text.replace(TAG, (match, name?: string, attributes = "") =>
    name ? `<${name}${attributes.match(ALLOWED_ATTRIBUTES)?.join("") ?? ""}>` : escapeHtml(match),
  );
}

function renderFootnotes(text: string): string {
  const notes: string[] = [];
  const numbersByName = new Map<string | undefined, number>();
  const textWithMarkers = text.replace(
    /<ref\b[^>]*\/>|<ref\b[^>]*>(.*?)<\/ref>|<references\s*\/>/gs,
    (tag, note?: string) => {
      const name = /^<ref name="([^"]+)"/.exec(tag)?.[1];
      const noteNumber = numbersByName.get(name) ?? (note && notes.push(note.replaceAll("\n", " ")));
      if (name && noteNumber) numbersByName.set(name, noteNumber);
      return noteNumber ? `<sup class="reference">&#91;${noteNumber}&#93;</sup>` : "";
    },
  );
  const listItemsHtml = notes.map((note) => `<li>${note}</li>`).join("");
  return listItemsHtml ? `${textWithMarkers}\n<ol class="references">${listItemsHtml}</ol>` : textWithMarkers;
}

function renderInline(context: RenderContext, text: string): string {
  const linkPattern = new RegExp(
    `\\[\\[([^[\\]|\\n<]+)(?:\\|((?:[^[\\]]|\\[(?!\\[)|\\](?!\\]))*))?\\]\\]([${context.wiki.wikiConfig.linkTrail}]*)`,
    "g",
  );
  const replaceLink = (linkSource: string, target: string, label: string | undefined, trail: string) => {
    const title = parseTitle(target, context.wiki.wikiConfig);
    if (!target.startsWith(":")) {
      if (title.ns === CATEGORY || (INTERWIKI.test(target) && !target.startsWith("d:"))) return trail;
      if (title.ns === FILE) return renderImage(context, title, label ?? "") + trail;
    }
    return renderLink(context, target, (label ?? target.replace(/^:/, "")) + trail) ?? linkSource;
  };
  const formattedText = text
    .replace(/__[A-Z]+__/g, "")
    .replace(/'''(.+?)'''(?!')/g, "<b>$1</b>")
    .replace(/''(.+?)''/g, "<i>$1</i>")
    .replace(/(?<!\[)\[(https?:\/\/[^\s\]]+) ([^\]\n]*)\]/g, (_, href, label) =>
      renderAnchor(href, label, { class: "external text", rel: "nofollow" }),
    );
  // The second pass handles images whose captions contain links.
  return formattedText.replace(linkPattern, replaceLink).replace(linkPattern, replaceLink);
}

function renderTable(source: string): string {
  const renderCells = (line: string) => {
    const tag = line.startsWith("!") ? "th" : line.startsWith("|+") ? "caption" : "td";
    const contents = line.replace(/^(\|\+|[|!])/, "").split(/\|\||!!/);
    return contents.map((cell) => `<${tag}>${cell.replace(/^[^|<]*=[^|<]*\|/, "")}</${tag}>`).join("");
  };
  const rows = source.split(/^\|-.*$/m).map(
    (row) =>
      `<tr>${row
        .split(/\n(?=[|!])/)
        .slice(1)
        .map(renderCells)
        .join("")}</tr>`,
  );
  return `<table class="wikitable">${rows.join("").replaceAll("\n", " ")}</table>`;
}

/** Renders a subset of wikitext: paragraphs, headings, lists, tables, images, footnotes and links. */
export function renderWikitext(
  context: RenderContext,
  wikitext: string,
): { html: string; sections: Section[] } {
  const { isParsoid, title, messages } = context;
  const expandedText = expandTemplates(wikitext, context.wiki, (redLink, page) =>
    formatInterlanguageLink(context, redLink, page),
  );
  const inlineHtml = renderInline(context, sanitizeHtml(renderFootnotes(expandedText.text)));
  const sections: Section[] = [];
  const parts: string[] = [];
  let openTag: string | undefined;
  const switchBlock = (tag?: string) => {
    if (tag !== openTag) parts.push(openTag ? `</${openTag}>` : "", tag ? `<${tag}>` : "");
    openTag = tag;
  };
  for (const line of inlineHtml.replace(/^\{\|(.*?)^\|\}/gms, (_, table) => renderTable(table)).split("\n")) {
    const [, equalsSigns = "", heading] = /^(={1,6})(.+)\1\s*$/.exec(line) ?? [];
    const [listItemsHtml, item] = LIST_TAGS[line.charAt(0)] ?? [];
    const isText = line.trim() !== "" && !heading && !BLOCK.test(line);
    switchBlock(listItemsHtml ?? (isText ? "p" : undefined));
    if (heading) {
      const level = equalsSigns.length;
      const text = heading.replace(/<[^>]*>/g, "").trim();
      const id = text.replaceAll(" ", "_");
      const sectionNumber = sections.push({ level, id, text });
      const editLink = renderAnchor(
        buildScriptPath(title, `action=edit&section=${sectionNumber}`),
        messages.editSection,
      );
      parts.push(
        isParsoid ? `</section><section data-mw-section-id="${sectionNumber}">` : "",
        `<div class="mw-heading mw-heading${level}"><h${level} id="${escapeHtml(id)}">${heading.trim()}</h${level}>`,
        `<span class="mw-editsection">[${editLink}]</span></div>`,
      );
    } else parts.push(item ? `<${item}>${line.replace(/^[*#:;]+\s*/, "")}</${item}>` : `${line}\n`);
  }
  switchBlock();
  const body = isParsoid ? `<section data-mw-section-id="0">${parts.join("")}</section>` : parts.join("");
  return {
    html: `<div class="mw-content-ltr mw-parser-output" lang="${context.wiki.site}" dir="ltr">${body}</div>`,
    sections,
  };
}
