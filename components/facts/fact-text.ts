import type { Fact } from "../../lib/facts/fact-table";
import { message } from "./messages";

/** Returns the text of `fact` without its item name and qualifiers. Empty for an item value. */
export function getValueText({ value, formattedValue = "" }: Fact): string {
  if (value.type === "text") return value.text;
  if (value.type === "none") return message("no-value");
  return value.type === "unknown" ? message("unknown-value") : formattedValue;
}

/** Returns the text of `fact` as its table cell shows it, without language marks. */
export function formatFactText(fact: Fact): string {
  const itemName = fact.itemId && (fact.itemTerm?.text ?? message("unnamed-value"));
  const [mainText, ...notes] = [getValueText(fact), itemName, fact.qualifierText].filter(Boolean);
  return [mainText, ...notes.map((note) => `(${note})`)].join(" ");
}
