import { afterEach, expect, it, vi } from "vitest";
import {
  createHintSchedule,
  MAX_LINK_DELAY_MS,
  MAX_REFINEMENT_DELAY_MS,
} from "../../lib/hints/hint-schedule";

afterEach(() => vi.useRealTimers());

it.each([
  { name: "nothing has rendered", expected: [false, false] },
  { name: "section hints are off", settings: { sectionHints: false }, expected: [true, true] },
  { name: "sections are slow", elapsedMs: MAX_LINK_DELAY_MS, expected: [true, true] },
  { name: "the first batch gives no section", hasSections: false, expected: [true, true] },
  { name: "early sections are shown", hasSections: true, expected: [true, false] },
  { name: "link hints are off", hasSections: true, settings: { linkHints: false }, expected: [true, true] },
  { name: "early links are shown", hasSections: true, hasLinks: true, expected: [true, true] },
  { name: "links are slow", hasSections: true, elapsedMs: MAX_REFINEMENT_DELAY_MS, expected: [true, true] },
])("links start and sections are refined as $expected if $name", async (testCase) => {
  const { settings, hasSections, hasLinks, elapsedMs = 0, expected } = testCase;
  vi.useFakeTimers();
  const schedule = createHintSchedule({ sectionHints: true, linkHints: true, ...settings });
  let canRefine = false;
  schedule.refinementPromise.then(() => {
    canRefine = true;
  });
  if (hasSections !== undefined) schedule.reportFirstSections(hasSections);
  if (hasLinks) schedule.reportFirstLinks();
  await vi.advanceTimersByTimeAsync(elapsedMs);
  expect([schedule.canStartLinks.get(), canRefine]).toEqual(expected);
});
