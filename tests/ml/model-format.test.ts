import { expect, test } from "vitest";
import {
  createLogisticSchema,
  createNetworkSchema,
  parseModel,
  toFeatureVector,
} from "../../lib/ml/model-format";

const features = ["length", "rank"];
const unit = { bias: 1, weights: [2, 3] };
const logistic = { features, ...unit };
const network = { features, hidden: [unit], output: { bias: 0, weights: [1] } };
const parseLogistic = (json) => parseModel("test.json", createLogisticSchema(features), json);
const parseNetwork = (json) => parseModel("test.json", createNetworkSchema(features), json);

test("accepts a model with the expected features", () => {
  expect(parseLogistic(logistic)).toEqual(logistic);
  expect(parseNetwork(network)).toEqual(network);
});

test.each([
  ["renamed", ["length", "position"], "feature 1 to be rank, received position"],
  ["missing", ["length"], "feature 1 to be rank, received undefined"],
  ["reordered", ["rank", "length"], "feature 0 to be length, received rank"],
  ["surplus", [...features, "size"], "feature 2 to be undefined, received size"],
])("rejects a %s feature", (_, storedNames, expectedMessage) => {
  expect(() => parseLogistic({ ...logistic, features: storedNames })).toThrow(expectedMessage);
  expect(() => parseNetwork({ ...network, features: storedNames })).toThrow(expectedMessage);
});

test("rejects a weight count that differs from the input count", () => {
  expect(() => parseLogistic({ ...logistic, weights: [2] })).toThrow("test.json at weights");
  expect(() => parseNetwork({ ...network, hidden: [{ bias: 0, weights: [] }] })).toThrow("hidden.0.weights");
  expect(() => parseNetwork({ ...network, output: unit })).toThrow("Expected 1 output weights, received 2");
});

test("orders a feature vector by name, regardless of key order", () => {
  expect(toFeatureVector(features, { rank: 2, length: 1 })).toEqual([1, 2]);
});
