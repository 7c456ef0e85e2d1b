import { computeEditDistance } from "../../../lib/matching/names/edit-distance";
import { compareStrings } from "../store/titles";
import { findFirstIndex } from "./binary-search";
import { foldSearchText } from "./text-index";

/** Names sorted by their folded form, for completion. */
export class PrefixIndex<Value> {
  readonly #rows: { key: string; value: Value }[];

  constructor(values: Value[], getName: (value: Value) => string) {
    this.#rows = values
      .map((value) => ({ key: foldSearchText(getName(value)), value }))
      .sort((a, b) => compareStrings(a.key, b.key));
  }

  #findRowsByPrefix(prefix: string) {
    const findLowerBound = (key: string) =>
      findFirstIndex(this.#rows.length, (i) => (this.#rows[i]?.key ?? "") >= key);
    return this.#rows.slice(findLowerBound(prefix), findLowerBound(`${prefix}\uffff`));
  }

  /** Finds names within `maxEdits` of the prefix `text`. A fuzzy match must have the same first letter. */
  find(text: string, maxEdits = 0): { value: Value; isExact: boolean; edits: number }[] {
    const prefix = foldSearchText(text)
      .replace(/[\s_]+/g, " ")
      .trimStart();
    if (!prefix) return [];
    const distances = new Map<string, number>();
    const getEditDistance = (keyPrefix: string) => {
      const edits = distances.get(keyPrefix) ?? computeEditDistance(prefix, keyPrefix);
      distances.set(keyPrefix, edits);
      return edits;
    };
    return this.#findRowsByPrefix(maxEdits ? prefix.charAt(0) : prefix).flatMap(({ key, value }) => {
      let edits = key.startsWith(prefix) ? 0 : getEditDistance(key.slice(0, prefix.length));
      // Changing the prefix length by n lowers the edit distance by at most n.
      if (edits > 1 && edits <= 2 * maxEdits)
        for (let lengthDelta = -maxEdits; lengthDelta <= maxEdits; lengthDelta++)
          edits = Math.min(edits, getEditDistance(key.slice(0, prefix.length + lengthDelta)));
      return edits <= maxEdits ? [{ value, isExact: key === prefix, edits }] : [];
    });
  }
}
