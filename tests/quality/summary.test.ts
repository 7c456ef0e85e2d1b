import { expect, test } from "vitest";
import { getDataDirectory, hasDataDirectory } from "../../scripts/datasets/data-directory";
import { summarizeFile } from "../../scripts/eval/summary";

test.skipIf(!hasDataDirectory()).each([false, true])(
  "summaries cover over 80% of eligible items and are well-formed (red title: %s)",
  (usesRedTitle) => {
    const rows = summarizeFile(getDataDirectory("data/entities.jsonl.gz"), usesRedTitle);
    const eligibleRows = rows.filter(({ isEligible }) => isEligible);
    expect(eligibleRows.length).toBeGreaterThan(400);
    expect(eligibleRows.filter(({ summary }) => summary).length / eligibleRows.length).toBeGreaterThan(0.8);

    const malformedTextPattern =
      /\b[QP]\d+\b|[{}[\]|\p{Cc}]|undefined|NaN| [,.;)]|[,;—] ?[,.;)]|\([ ,)]| {2}/u;
    expect(rows.filter(({ summary }) => malformedTextPattern.test(summary))).toEqual([]);
    // After the name and its parentheses, foreign words are allowed only in proper names.
    const foreignNounPattern = / — (?:[^A-Z]* )?[a-z]|[ыэъё]/;
    expect(rows.filter(({ summary }) => foreignNounPattern.test(summary.replace(/^.*?(?= — )/, "")))).toEqual(
      [],
    );
  },
);
