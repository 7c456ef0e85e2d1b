import { expect, test, vi } from "vitest";
import { linkPages } from "../../lib/platform/gadget-pages";

const manifest = { build: "a", pagesByChunk: { "./main.js": ["card"], "./panel.js": ["card", "tools"] } };

function createPageLoader(toolsBuild: string) {
  const sharedChunk = vi.fn((exports) => Object.assign(exports, { value: 42 }));
  const pagesByName = {
    card: {
      build: "a",
      chunks: {
        "./shared.js": sharedChunk,
        "./main.js": (exports, require, importChunk) => {
          require("./shared.js");
          exports.openPanel = () => importChunk("./panel.js");
        },
      },
    },
    tools: {
      build: toolsBuild,
      imports: { "./panel.js": ["./shared.js"] },
      chunks: { "./panel.js": (exports, require) => Object.assign(exports, require("./shared.js")) },
    },
  };
  return { sharedChunk, loadPage: vi.fn(async (name) => pagesByName[name]) };
}

test("a page is fetched only when needed, and a shared chunk runs once", async () => {
  const { sharedChunk, loadPage } = createPageLoader("a");
  const entryExports = await linkPages(manifest, loadPage);
  expect(loadPage.mock.calls.map(([name]) => name)).toEqual(["card"]);
  expect(await entryExports.openPanel()).toEqual({ value: 42 });
  expect(sharedChunk).toHaveBeenCalledOnce();
});

test("a page of another release does not run", async () => {
  const entryExports = await linkPages(manifest, createPageLoader("b").loadPage);
  await expect(entryExports.openPanel()).rejects.toThrow(/different releases/);
});
