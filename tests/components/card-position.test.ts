import { beforeEach, expect, test, vi } from "vitest";
import { computeCardPosition } from "../../components/card/card-position";

beforeEach(() => {
  const globals = {
    innerHeight: 800,
    scrollX: 0,
    scrollY: 5000,
    document: { documentElement: { clientWidth: 1200 } },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

/** A link whose lines, 20 px each, start at `top` and span the given [left, right]. */
function createLink(top, ...spans) {
  const box = { top, bottom: top + 20 * spans.length, left: Math.min(...spans.flat()) };
  return {
    getBoundingClientRect: () => box,
    getClientRects: () =>
      spans.map(([left, right], lineIndex) => ({
        left,
        right,
        top: top + 20 * lineIndex,
        bottom: top + 20 * lineIndex + 20,
      })),
  };
}

test("the card covers no line of a link that wraps in a table cell", () => {
  const lines = [
    [100, 200],
    [100, 180],
    [100, 140],
  ];
  expect(computeCardPosition(createLink(100, ...lines), 120)).toMatchObject({
    top: "5166px",
    translate: "none",
  });
  expect(computeCardPosition(createLink(700, ...lines))).toMatchObject({
    top: "5694px",
    translate: "0 -100%",
  });
});

test("the card aligns with the hovered line of a wrapped link and stays in the viewport", () => {
  const wrappedLink = createLink(100, [1100, 1190], [250, 300]);
  expect(computeCardPosition(wrappedLink, 270).left).toBe("250px");
  expect(computeCardPosition(wrappedLink, 1150).left).toBe("792px");
});

test("the card opens above the link if the space below is less than the typical height", () => {
  expect(computeCardPosition(createLink(435, [100, 200]))).toMatchObject({
    translate: "0 -100%",
    maxHeight: "421px",
  });
});
