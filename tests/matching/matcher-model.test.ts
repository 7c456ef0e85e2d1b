import { expect, test } from "vitest";
import { parseMatcherModel } from "../../lib/matching/matcher-model";
import model from "../../models/matcher.json";

test("the shipped model passes validation unchanged", () => {
  expect(parseMatcherModel(model)).toEqual(model);
});

test.each(["pointwise", "reranker"])("a renamed feature of %s is an error", (key) => {
  const features = model[key].features.with(1, "renamed");
  expect(() => parseMatcherModel({ ...model, [key]: { ...model[key], features } })).toThrow(
    new RegExp(`${key}.features.*renamed`),
  );
});
