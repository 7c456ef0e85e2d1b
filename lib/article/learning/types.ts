import type { Item, ItemId } from "../../wiki/items";
import type { Claims, Statement } from "../../wiki/statements";
import type { Wikitext } from "../../wikitext/types";

/** An item with its claims, and the title of its existing or future article. */
export interface Entity {
  title: string;
  item: Item;
  claims: Claims;
}

/** One value of an entity in one format. */
export interface Slot {
  /** Identifies the value and its grammatical form: "name", "P569", "P1082/P585", "P131>Q123:locative". */
  source: string;
  /** Identifies the notation. All formats of one source make the same claim. */
  format: string;
  wikitext: string;
  /** Other spellings of `wikitext` that an example may contain. A draft never uses them. */
  variants?: string[];
  /** Absent for the entity's name. */
  property?: string;
  statements: Statement[];
  /** The items that `wikitext` names. Absent for a literal value. */
  items?: ItemId[];
  /** Set if the slot is valid only in this context: a list in a field, an inflected form in prose. */
  scope?: SlotScope;
  /** Set for the uninflected name of an item. */
  isNominative?: boolean;
  /** Set for the link to a single item. Other labels of that link are word forms of the item. */
  linkTarget?: string;
}

export type SlotScope = "field" | "prose";

export interface AnalyzedEntity extends Entity {
  /** In descending priority of formats. */
  slots: Slot[];
  /** `slots` by their `source`, in the same order. */
  slotsBySource: Map<string, Slot[]>;
  /** Property → current item values. For a hierarchy property, all known ancestors. */
  valuesByProperty: Map<string, ItemId[]>;
  /** The entity has died or been dissolved. */
  isHistorical: boolean;
  /** The place properties (P19, P20) whose value is known to lie in the country of citizenship. */
  domesticPlaceProperties: string[];
}

/** A training pair: a similar article and its item. */
export interface Example extends AnalyzedEntity {
  page: Wikitext;
}

/** Wikitext with the slots that it was generated from. */
export interface FilledText {
  /** The fixed text around `slots`; one element longer than `slots`. */
  segments: string[];
  slots: Slot[];
}
