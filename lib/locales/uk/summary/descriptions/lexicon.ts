/** Parses rows of the form "english|synonym=переклад", separated by commas. */
export function parseLexicon(rows: string): Map<string, string> {
  return new Map(
    rows.split(/,\s*/).flatMap((row) => {
      const [terms = "", translation = ""] = row.split("=");
      return terms.split("|").map((term) => [term, translation] as const);
    }),
  );
}

/** Returns `phrase` and each shorter phrase that ends with its last word, longest first. */
export function listWordSuffixes(phrase: string): string[] {
  return phrase.split(" ").map((_, index, words) => words.slice(index).join(" "));
}
