import type { Api } from "../api/client";
import { fetchParserOutput } from "../api/parser-output";

/** The parser's output for a piece of wikitext, normalized for comparison. */
export interface Rendering {
  /** The HTML of each probe, in the order given. */
  probes: string[];
  /** The HTML of the wikitext and of its status indicators. */
  html: string;
  /** Categories with sort keys, and page properties, as JSON. */
  metadata: string;
}

const PROBE_TAG = '<div class="mistok-probe">';

/** Remove differences that depend on a link's position and are not visible. */
function normalizeHtml(html: string): string {
  return (
    html
      // TemplateStyles emits a stylesheet at its first use and a placeholder at later ones.
      .replace(/<style\b[^>]*>[^<]*<\/style>|<link rel="mw-deduplicated-inline-style"[^>]*>/g, "")
      .replace(/(?:\s|&#160;|&#32;)+/g, " ")
      // Adjacent quotation marks join a plain link's label, but not the label of a link made by a template.
      .replace(/(<a [^<>]*>)([«„ ]+)/g, "$2$1")
      .replace(/([»“ ]{1,8})<\/a>/g, "</a>$1")
      .replace(/ {2,}/g, " ")
  );
}

/** Render `wikitext` as part of the page `title`, and each of `probes` separately, in one request. Saves nothing. */
export async function fetchRendering(
  api: Api,
  title: string,
  wikitext: string,
  probes: readonly string[],
): Promise<Rendering> {
  // The empty probe at the end separates the probes from `wikitext`.
  const probeMarkup = [...probes, ""].map((probe) => `${PROBE_TAG}${probe.trim()}</div>\n`).join("");
  const { text, categories, properties, indicators } = await fetchParserOutput(
    api,
    title,
    `${probeMarkup}\n${wikitext}`,
  );
  const [, ...parts] = normalizeHtml(text).split(PROBE_TAG);
  const sortedCategories = categories.map(({ category, sortkey }) => `${category}|${sortkey}`).sort();
  return {
    probes: parts.slice(0, probes.length).map((part) => part.replace(/<\/div> ?$/, "").trim()),
    html: [...parts.slice(probes.length), ...Object.entries(indicators).flat().map(normalizeHtml)].join("\n"),
    metadata: JSON.stringify([sortedCategories, properties]),
  };
}
