import { type CitationContext, formatCitations } from "../facts/citations";
import type { Statement } from "../wiki/statements";
import { isInsideTemplate, joinFilledText } from "./learning/slot-templates";
import type { FilledText } from "./learning/types";

/** Image statements are exempt from citations. */
export const IMAGE_PROPERTY = "P18";

/** The rest of a value's phrase: closing markup, a unit or a noun, and a closing quotation mark or parenthesis. */
const PHRASE_END = /^(?:.*\}\})?'*»?(?:[\p{L}²³ ]*[\p{L}²³](?=[.,;)]))?\)?/u;

/** Formats the citations of one draft, and records the properties that it states without one. */
export function createCiter(context: CitationContext) {
  const unsourcedProperties = new Set<string>();

  function recordClaim(property: string | undefined, statements: readonly Statement[]): void {
    const isSourced =
      statements.length > 0 && statements.every((statement) => formatCitations([statement], context));
    if (property && property !== IMAGE_PROPERTY && !isSourced) unsourcedProperties.add(property);
  }

  return {
    context,
    unsourcedProperties,
    recordClaim,
    /** Returns the citations of all slots of `filledText`, for the end of an infobox field. */
    citeField({ slots }: FilledText): string {
      for (const { property, statements } of slots) recordClaim(property, statements);
      return formatCitations(
        slots.flatMap(({ statements }) => statements),
        context,
      );
    },
    /** Joins a sentence, with each statement's citations after the phrase that holds its last slot. */
    citeSentence({ segments, slots }: FilledText): string {
      let pendingStatements: Statement[] = [];
      const citedSegments = segments.map((segment, index) => {
        const slot = slots[index - 1];
        if (!slot) return segment;
        recordClaim(slot.property, slot.statements);
        const laterStatements = slots.slice(index).flatMap(({ statements }) => statements);
        pendingStatements.push(
          ...slot.statements.filter((statement) => !laterStatements.includes(statement)),
        );
        // A slot may be a template argument, where a tag does not belong.
        if (isInsideTemplate(segments, index)) return segment;
        const citations = formatCitations(pendingStatements, context);
        pendingStatements = [];
        const phrase = PHRASE_END.exec(segment)?.[0] ?? "";
        return phrase + citations + segment.slice(phrase.length);
      });
      return joinFilledText({ segments: citedSegments, slots });
    },
  };
}

export type Citer = ReturnType<typeof createCiter>;
