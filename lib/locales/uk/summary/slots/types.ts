import type { SummaryPart } from "../../../../wiki/locale/summaries";
import type { Statement } from "../../../../wiki/statements";
import type { SummaryEntity } from "../summary-entity";

/** A falsy or empty value means that the slot cannot be filled. */
export type SlotText = string | SummaryPart[] | undefined | false;

/** Formats the `statements` of one property. `name` is the subject's name in the summary. */
export type SlotFormatter = (statements: Statement[], entity: SummaryEntity, name: string) => SlotText;
