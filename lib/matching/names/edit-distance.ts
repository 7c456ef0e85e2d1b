/** Counts the insertions, deletions, substitutions and adjacent transpositions that turn `a` into `b`. */
export function computeEditDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  let previousRow = row;
  for (let i = 1; i <= a.length; i++) {
    const nextRow = [i];
    for (let j = 1; j <= b.length; j++) {
      const isTransposed = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const transpositionCost = isTransposed ? (previousRow[j - 2] ?? 0) + 1 : i + j;
      const substitutionCost = (row[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      nextRow.push(
        Math.min(substitutionCost, transpositionCost, (row[j] ?? 0) + 1, (nextRow[j - 1] ?? 0) + 1),
      );
    }
    [previousRow, row] = [row, nextRow];
  }
  return row[b.length] ?? 0;
}
