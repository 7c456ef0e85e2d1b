import { assertValidTitle } from "../wikitext/escape";
import { extractPlainText } from "../wikitext/plain-text";
import type { Template, Wikitext } from "../wikitext/types";
import { type DataItem, pageGlobals, type SurfaceFragment, type VisualEditor } from "./page-globals";

const LINK_ANNOTATION = "link/mwInternal";
const INLINE_TEMPLATE = "mwTransclusionInline";

/**
 * Whether `items`, the document data of a serialized link or call, can be replaced without loss: they are text, or
 * one inline template. A link in a template's argument has no data of its own.
 */
export function isReplaceable(items: readonly DataItem[]): boolean {
  const elements = items.filter((item) => typeof item === "object" && "type" in item);
  const [firstElement] = elements;
  if (firstElement?.type !== INLINE_TEMPLATE)
    return items.length > 0 && elements.every(({ type }) => type.endsWith("mwEntity"));
  const transclusion = firstElement.attributes?.mw as { parts: unknown[] } | undefined;
  return items.length === 2 && transclusion?.parts.length === 1;
}

export function setLinkTarget(
  ve: VisualEditor,
  fragment: SurfaceFragment,
  target: string,
  section?: string,
): void {
  const title = new pageGlobals.mw.Title(assertValidTitle(target) + (section ? `#${section}` : ""));
  fragment.annotateContent("clear", LINK_ANNOTATION);
  fragment.annotateContent("set", ve.dm.MWInternalLinkAnnotation.static.newFromTitle(title));
}

/** `wikitext` is the call's source, in which the template's name keeps its spelling. */
function createTemplateNode(wikitext: string, { start, parameters }: Template): DataItem[] {
  const name = wikitext.slice(start + "{{".length, wikitext.indexOf("|", start));
  const params = Object.fromEntries(parameters.map(({ name, value }) => [name, { wt: value }]));
  const mw = { parts: [{ template: { target: { wt: name }, params, i: 0 } }] };
  return [{ type: INLINE_TEMPLATE, attributes: { mw } }, { type: `/${INLINE_TEMPLATE}` }];
}

/**
 * Replaces the link or call in `fragment`, whose serialization is `oldMarkup`, with the one in `newMarkup`.
 * `quoteFragments` are the adjacent quotation marks that have the old link's annotation.
 */
export function replaceVisualLink(
  ve: VisualEditor,
  fragment: SurfaceFragment,
  quoteFragments: readonly SurfaceFragment[],
  oldMarkup: Wikitext,
  newMarkup: Wikitext,
): void {
  const [link] = newMarkup.links;
  const [template] = newMarkup.templates;
  if (link?.start === 0) {
    // Parsoid would separate an unlinked mark from the link with `<nowiki/>`.
    for (const quoteFragment of quoteFragments) setLinkTarget(ve, quoteFragment, link.title, link.fragment);
    const label = extractPlainText(newMarkup);
    // An unchanged label keeps its formatting.
    if (oldMarkup.templates.length > 0 || label !== extractPlainText(oldMarkup))
      fragment.insertContent(label, true);
    setLinkTarget(ve, fragment, link.title, link.fragment);
  } else if (template) {
    const [spaceBefore, spaceAfter] = [
      newMarkup.text.slice(0, template.start),
      newMarkup.text.slice(template.end),
    ];
    for (const linkFragment of [fragment, ...quoteFragments])
      linkFragment.annotateContent("clear", LINK_ANNOTATION);
    fragment.insertContent(
      [...spaceBefore, ...createTemplateNode(newMarkup.text, template), ...spaceAfter],
      true,
    );
  }
}
