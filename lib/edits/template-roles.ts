import type { EditConventions } from "../wiki/edit-conventions";
import { getEditConventions } from "../wikis/edit-conventions";
import { findSpanAt, type Span } from "../wikitext/spans";
import type { Parameter, Template, Wikitext } from "../wikitext/types";

/**
 * Citation templates are often named by initials: ЕІУ, ЕСУ, УРЕ. An infobox with such a name has no
 * bibliographic fields.
 */
const INITIALISM = /^\p{Lu}{2,5}\d?$/u;
const MIN_INFOBOX_FIELD_COUNT = 4;

/**
 * Detects an infobox whose name has no common pattern («Особа», «Письменник») by its layout: one named field
 * per line.
 */
function hasInfoboxLayout(template: Template, text: string): boolean {
  const lineParameters = template.parameters.filter(
    ({ isNamed, start, end }) => isNamed && /\n[ \t]*$/.test(text.slice(Math.max(start, end - 20), end)),
  );
  return /^\p{L}/u.test(template.name) && lineParameters.length >= MIN_INFOBOX_FIELD_COUNT;
}

/** What a template does with an argument, from the least restrictive role. Only `displayed` may be changed. */
const ROLES = ["displayed", "unknown", "quotation", "citation"] as const;
export type TemplateRole = (typeof ROLES)[number];

export interface RoleSpan extends Span {
  role: TemplateRole;
}

type FieldPatterns = EditConventions["fieldPatterns"];
type TemplateKind = "citation" | "quotation" | "wrapper" | "infobox" | "other";

function classifyTemplate(
  template: Template,
  { text, wikiConfig }: Wikitext,
  fieldPatterns: FieldPatterns,
): TemplateKind {
  const { name, parameters } = template;
  const { citation, quotation, wrapper, infobox } = wikiConfig.templateNames;
  if (citation.test(name)) return "citation";
  if (quotation.test(name)) return "quotation";
  if (wrapper.test(name)) return "wrapper";
  if (infobox.test(name)) return "infobox";
  const isInfobox = hasInfoboxLayout(template, text);
  if (
    INITIALISM.test(name) &&
    (!isInfobox || parameters.some((field) => fieldPatterns.bibliographic.test(field.name)))
  )
    return "citation";
  return isInfobox ? "infobox" : "other";
}

function getParameterRole(
  kind: TemplateKind,
  parameter: Parameter | undefined,
  fieldPatterns: FieldPatterns,
): TemplateRole {
  if (kind === "citation" || kind === "quotation") return kind;
  // A link before an unescaped `=` is part of the parameter name, and is not rendered.
  if (kind === "other" || !parameter || parameter.name.includes("[[")) return "unknown";
  if (kind === "wrapper") return "displayed";
  const field = parameter.name;
  const isComputed =
    (fieldPatterns.computed.test(field) || fieldPatterns.lookupKey.test(field)) &&
    !fieldPatterns.caption.test(field);
  return parameter.isNamed && !isComputed ? "displayed" : "unknown";
}

/** The name and the parameters of `template`. Its first brace belongs to whatever contains the template. */
function splitTemplate(template: Template, page: Wikitext, outerRole: TemplateRole): RoleSpan[] {
  const { fieldPatterns } = getEditConventions(page.wikiConfig.language);
  const kind = classifyTemplate(template, page, fieldPatterns);
  return [undefined, ...template.parameters].map((parameter, index) => {
    const role = getParameterRole(kind, parameter, fieldPatterns);
    return {
      start: parameter?.start ?? template.start + 1,
      end: template.parameters[index]?.start ?? template.end,
      role: ROLES.indexOf(role) > ROLES.indexOf(outerRole) ? role : outerRole,
    };
  });
}

/**
 * Partitions the text inside templates into sorted spans, in one pass. The role of a span is the most
 * restrictive one among the parameters that contain it.
 */
export function findArgumentRoles(page: Wikitext): RoleSpan[] {
  const spans: RoleSpan[] = [];
  /** The parts of the open templates that are not yet in `spans`, the nearest last. */
  const pendingSpans: RoleSpan[] = [];
  function flushUntil(offset: number): void {
    for (let part = pendingSpans.at(-1); part && part.start < offset; part = pendingSpans.at(-1)) {
      spans.push({ ...part, end: Math.min(part.end, offset) });
      if (part.end > offset) part.start = offset;
      else pendingSpans.pop();
    }
  }

  for (const template of page.templates) {
    flushUntil(template.start + 1);
    const outerSpan = pendingSpans.at(-1);
    if (outerSpan) outerSpan.start = template.end;
    // An outermost template that does not start its region is inside a `{{{parameter}}}`.
    const isOutermost = findSpanAt(page.regions.template, template.start)?.start === template.start;
    const outerRole = outerSpan?.role ?? (isOutermost ? "displayed" : "unknown");
    for (const part of splitTemplate(template, page, outerRole).reverse()) pendingSpans.push(part);
  }
  flushUntil(page.text.length);
  return spans;
}
