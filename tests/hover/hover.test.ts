import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { getActiveLinks } from "../../lib/hover/hover-state";
import { createHoverStore } from "../../lib/hover/hover-store";

let hover;
const enterLink = (link, modality = "pointer") =>
  hover.dispatch({ type: "enter", link, modality, timestamp: performance.now(), delayMs: 250 });
const leaveLink = (link, modality = "pointer") =>
  hover.dispatch({ type: "leave", link, modality, timestamp: performance.now() });
const advanceTime = vi.advanceTimersByTime;
const getCardLink = () => hover.get().card?.link;

beforeEach(() => {
  vi.useFakeTimers();
  hover = createHoverStore();
});
afterEach(() => vi.useRealTimers());

test("fetches after 100 ms, opens after 250 and closes 300 after leaving", () => {
  enterLink("A");
  advanceTime(99);
  expect(getActiveLinks(hover.get())).toEqual([]);
  advanceTime(1);
  expect(getActiveLinks(hover.get())).toEqual(["A"]);
  advanceTime(149);
  expect(getCardLink()).toBeUndefined();
  advanceTime(1);
  expect(getCardLink()).toBe("A");
  leaveLink("A");
  advanceTime(299);
  expect(getCardLink()).toBe("A");
  advanceTime(1);
  expect(getActiveLinks(hover.get())).toEqual([]);
});

test("hovering over 30 links for 60 ms each activates none", () => {
  const activeLinks = [];
  hover.subscribe(() => activeLinks.push(...getActiveLinks(hover.get())));
  for (let link = 0; link < 30; link++) {
    enterLink(link);
    advanceTime(60);
    leaveLink(link);
  }
  advanceTime(1000);
  expect(activeLinks).toEqual([]);
});

test("crossing another link on the way to the card keeps the card", () => {
  enterLink("A");
  advanceTime(250);
  leaveLink("A");
  enterLink("B");
  advanceTime(50);
  leaveLink("B");
  hover.dispatch({ type: "enter-card" });
  advanceTime(1000);
  expect(getCardLink()).toBe("A");
});

test("a pinned card stays open when the pointer leaves it", () => {
  enterLink("A");
  advanceTime(250);
  hover.dispatch({ type: "pin" });
  hover.dispatch({ type: "leave-card", timestamp: performance.now() });
  advanceTime(1000);
  expect(getCardLink()).toBe("A");
});

test("focus that returns after Escape does not reopen the card; a later focus does", () => {
  enterLink("A", "focus");
  advanceTime(100);
  hover.dispatch({ type: "dismiss" });
  enterLink("A", "focus");
  advanceTime(1000);
  expect(getCardLink()).toBeUndefined();
  leaveLink("A", "focus");
  enterLink("A", "focus");
  advanceTime(100);
  expect(getCardLink()).toBe("A");
});

test("time spent loading the application counts towards the delay", () => {
  advanceTime(400);
  hover.dispatch({
    type: "enter",
    link: "A",
    modality: "pointer",
    timestamp: performance.now() - 300,
    delayMs: 250,
  });
  advanceTime(0);
  // The requests leave in a task of their own, before the card is rendered.
  expect([getActiveLinks(hover.get()), getCardLink()]).toEqual([["A"], undefined]);
  advanceTime(1);
  expect(getCardLink()).toBe("A");
});
