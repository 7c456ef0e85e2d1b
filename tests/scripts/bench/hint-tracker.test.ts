import { expect, test } from "vitest";
import { createHintTracker } from "../../../scripts/bench/hint-tracker";

test("only a hint that survives refinement counts as the first", () => {
  const tracker = createHintTracker();
  tracker.recordFrame(100, { section: ["History"], link: [] }, true);
  expect(tracker.getTimings()).toBeUndefined();
  tracker.recordFrame(200, { section: ["History", "Climate"], link: ["Kyiv"] }, true);
  tracker.recordFrame(300, { section: ["Climate"], link: [] }, true);
  tracker.recordFrame(400, { section: ["Economy", "Climate"], link: ["Kyiv"] }, true);
  for (const timeMs of [500, 600])
    tracker.recordFrame(timeMs, { section: ["Economy", "Climate"], link: ["Kyiv"] }, false);
  expect(tracker.getTimings()).toEqual({
    sectionHintsMs: 200,
    linkHintsMs: 400,
    hintsSettledMs: 500,
    sectionHintsWithdrawn: 1,
    linkHintsWithdrawn: 1,
  });
});
