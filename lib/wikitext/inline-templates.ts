import { scanWikitext } from "./scan";
import { applyReplacements, type Replacement } from "./spans";
import type { Template, Wikitext } from "./types";

const MAX_NESTING_DEPTH = 3;

/** Returns the wikitext that `template` displays, or `undefined` if `wikiConfig` does not describe it. */
function renderTemplate({ name, parameters }: Template, { wikiConfig }: Wikitext): string | undefined {
  const format = wikiConfig.inlineTemplates.find(([pattern]) => pattern.test(name))?.[1];
  return (
    format
      ?.replace(
        /\$(\d)/g,
        (_, position) => parameters.find((parameter) => parameter.name === position)?.value ?? "",
      )
      // A date without a day or a month has empty leading parameters.
      .replace(/^\.+(?=\d)/, "")
  );
}

/** Replaces the inline templates of `page` with the text that they display. Other templates are unchanged. */
export function expandInlineTemplates(page: Wikitext, depth = MAX_NESTING_DEPTH): Wikitext {
  const outermostOffsets = new Set(page.regions.template.map(({ start }) => start));
  const replacements = page.templates.flatMap((template): Replacement[] => {
    const text = outermostOffsets.has(template.start) ? renderTemplate(template, page) : undefined;
    return text === undefined ? [] : [{ start: template.start, end: template.end, text }];
  });
  if (replacements.length === 0 || depth === 0) return page;
  return expandInlineTemplates(
    scanWikitext(applyReplacements(page.text, replacements), page.wikiConfig),
    depth - 1,
  );
}
