import { expect, test } from "vitest";
import { buildItemUrl, buildPageUrl } from "../../../lib/wiki/urls";
import { gradeClaims } from "../../../scripts/bench/grading";
import { aggregateRuns } from "../../../scripts/bench/metrics";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

const pages = [
  { wiki: "en", title: "Lake Aba", item: "Q1" },
  { wiki: "pl", title: "Jezioro Aba", item: "Q1" },
  { wiki: "en", title: "Aba", item: "Q2" },
];
const sandbox = createSandbox(defineDataset({ pages }));
const redLinks = [
  { title: "lake", answer: "Lake Aba" },
  { title: "village", answer: "Aba" },
  { title: "river" },
];

test.each([
  ["no claim", {}, 0, 0],
  [
    "the item or any of its articles",
    { lake: buildPageUrl("pl", "Jezioro Aba"), village: buildItemUrl("Q2") },
    1,
    0,
  ],
  ["a title that only contains the answer", { village: buildPageUrl("en", "Lake Aba") }, 0, 1],
  ["a claim for a link without an answer", { lake: buildItemUrl("Q1"), river: buildItemUrl("Q2") }, 0.5, 1],
])("grades %s", (_, claimedUrls, accuracy, wrongClaimCount) => {
  expect(gradeClaims(sandbox, { title: "Page", redLinks }, claimedUrls)).toEqual({
    accuracy,
    wrongClaimCount,
  });
});

test("a wrong claim or a long task on one page is not hidden by the median", () => {
  const runs = [0, 0, 2].map((count) => ({ pageMs: count, pageWrongClaims: count, pageTaskMs: 40 * count }));
  expect(aggregateRuns(runs)).toEqual({ pageMs: 0, pageWrongClaims: 2, longestTaskMs: 80 });
});
