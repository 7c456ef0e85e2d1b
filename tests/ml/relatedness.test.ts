import fc from "fast-check";
import { expect, test } from "vitest";
import {
  computeContextRelatedness,
  computeContextWeights,
  computeJaccardIndex,
  computeOverlap,
  computeRelatedness,
} from "../../lib/ml/relatedness";

test("the Jaccard index is the intersection divided by the union", () => {
  expect(computeJaccardIndex(computeOverlap(new Set("abc"), new Set("bcde")))).toBe(2 / 5);
  expect(computeJaccardIndex(computeOverlap(new Set(), new Set()))).toBe(0);
});

test.each([
  [{ a: 100, b: 10, shared: 10 }, 10_000, 2 / 3],
  [{ a: 5, b: 5, shared: 5 }, 5, 1],
  [{ a: 100, b: 10, shared: 0 }, 10_000, 0],
  [{ a: 900, b: 500, shared: 1 }, 1000, 0],
])("relatedness of %o among %i articles", (overlap, articleCount, expected) => {
  expect(computeRelatedness(overlap, articleCount)).toBeCloseTo(expected);
});

test("relatedness is symmetric and stays between 0 and 1", () => {
  const backlinkSets = fc.uniqueArray(fc.nat(19)).map((members) => new Set(members));
  const property = fc.property(backlinkSets, backlinkSets, (a, b) => {
    const value = computeRelatedness(computeOverlap(a, b), 20);
    return value >= 0 && value <= 1 && value === computeRelatedness(computeOverlap(b, a), 20);
  });
  fc.assert(property, { seed: 1 });
});

test("weights related links higher and excludes an article from its own context", () => {
  const computePairRelatedness = (a, b) => Number(a[0] === b[0]);
  const links = ["a1", "a2", "b1"].map((article) => ({ article, linkProbability: 0.5 }));
  const context = computeContextWeights(links, computePairRelatedness);
  expect(context.links.map(({ weight }) => weight)).toEqual([0.5, 0.5, 0.25]);
  expect(context.quality).toBe(1.25);
  expect(computeContextRelatedness("a3", context, computePairRelatedness)).toBe(0.8);
  expect(computeContextRelatedness("b1", context, computePairRelatedness)).toBe(0);
});
