import { expect, test } from "vitest";
import { DEFAULT_PREFERENCES, getRejections, isRejected } from "../../lib/settings/preferences";

const createRejection = (kind, scope, target) => ({ kind, scope, target, label: target });
const createPreferences = (rejections) => ({ ...DEFAULT_PREFERENCES, rejections });

test("a rejection applies only to its own kind, scope and target", () => {
  const rejections = [
    createRejection("match", "Вежа", "Q2"),
    createRejection("link", "Вежа", "Q3"),
    createRejection("match", "Вежа: Початок", "Q4"),
    createRejection("match", "Вежа", "Q1"),
  ];
  const preferences = createPreferences(rejections);
  expect(getRejections(preferences, "match", "Вежа")).toEqual([rejections[0], rejections[3]]);
  expect(getRejections(preferences, "section", "Вежа")).toEqual([]);
  const rejectedItems = ["Q1", "Q2", "Q3", "Q4"].filter((target) =>
    isRejected(preferences, { kind: "match", scope: "Вежа", target }),
  );
  expect(rejectedItems).toEqual(["Q1", "Q2"]);
  expect(isRejected(createPreferences(rejections.slice(1)), rejections[0])).toBe(false);
});

test("lookups for any number of links read each rejection once", () => {
  let readCount = 0;
  const rejections = Array.from({ length: 1000 }, (_, index) => ({
    ...createRejection("match", `Вежа ${index}`, "Q1"),
    get kind() {
      readCount++;
      return "match";
    },
  }));
  for (let index = 0; index < 200; index++) {
    const preferences = createPreferences(rejections);
    expect(isRejected(preferences, { kind: "match", scope: `Рів ${index}`, target: "Q1" })).toBe(false);
    expect(getRejections(preferences, "match", `Вежа ${index}`)).toHaveLength(1);
  }
  expect(readCount).toBe(rejections.length);
});
