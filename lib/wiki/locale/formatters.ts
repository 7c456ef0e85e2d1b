import type { WikiDate } from "../dates";
import type { ItemId } from "../items";
import type { Coordinates, Statement } from "../statements";

/** Formats Wikidata values for the fact table. */
export interface Formatters {
  formatDate(date: WikiDate): string;
  formatNumber(amount: number): string;
  formatCoordinates(coordinates: Coordinates): string;
  /** Formats the time and certainty qualifiers of `statement`. Empty if it has none. */
  formatQualifiers(statement: Statement): string;
  getUnitSymbol(unit: ItemId): string | undefined;
  /** Capitalizes `label` if it is in the script of this language. */
  capitalizeLabel(label: string): string;
}
