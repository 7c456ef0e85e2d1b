import { expect, test } from "vitest";
import { createSeededRandom } from "../../lib/ml/logistic";
import { computeNetworkLogit } from "../../lib/ml/network";
import { averageNetworks, fitNetwork } from "../../scripts/train/ml/network";

const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

function fitExclusiveOr(seed) {
  const random = createSeededRandom(seed);
  const examples = Array.from({ length: 4000 }, (_, i) => {
    const [a, b] = CORNERS[i % 4];
    return { features: [a + random() / 10, b + random() / 10], label: a !== b };
  });
  return fitNetwork(examples, { seed, units: 8, epochs: 10, decay: 0.02 });
}

test("fits XOR, which is not linearly separable", () => {
  const network = fitExclusiveOr(1);
  expect(CORNERS.map((corner) => computeNetworkLogit(network, corner) > 0)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("averageNetworks returns the mean logit", () => {
  const [firstNetwork, secondNetwork] = [fitExclusiveOr(1), fitExclusiveOr(2)];
  for (const corner of CORNERS)
    expect(computeNetworkLogit(averageNetworks([firstNetwork, secondNetwork]), corner)).toBeCloseTo(
      (computeNetworkLogit(firstNetwork, corner) + computeNetworkLogit(secondNetwork, corner)) / 2,
      1,
    );
});
