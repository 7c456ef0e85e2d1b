// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { registerEditorLock } from "../../lib/editors/editor-lock";
import { isEditorOpen } from "../../lib/editors/editor-presence";

afterEach(() => {
  vi.unstubAllGlobals();
  document.documentElement.className = "";
  document.body.innerHTML = "";
});

test.each([
  ["a read view", "ve-available", "<textarea></textarea>", false],
  ["VisualEditor or the 2017 editor, while loading", "ve-activated ve-loading", "", true],
  [
    "the edit form with a hidden textarea",
    "",
    '<form id="editform"><textarea hidden></textarea></form>',
    true,
  ],
  ["the mobile source editor", "", '<textarea id="wikitext-editor"></textarea>', true],
  ["the mobile visual editor", "", '<div class="overlay editor-overlay editor-overlay-ve"></div>', true],
])("without Web Locks, detects %s", async (_, className, html, expected) => {
  vi.stubGlobal("navigator", {});
  document.documentElement.className = className;
  document.body.innerHTML = html;
  expect(await isEditorOpen("Сіре місто")).toBe(expected);
});

test.each([
  ["ve.activationComplete", "ve.deactivationComplete"],
  ["mobileFrontend.editorOpened", "mobileFrontend.editorClosed"],
])("the lock of one title is held from %s to %s", async (openHook, closeHook) => {
  const heldLocks = new Set();
  const locks = {
    query: async () => ({ held: [...heldLocks] }),
    async request(name, _options, callback) {
      const lock = { name };
      heldLocks.add(lock);
      await callback();
      heldLocks.delete(lock);
    },
  };
  vi.stubGlobal("navigator", { locks });
  const handlers = {};
  const onEditorOpen = vi.fn();
  vi.stubGlobal("mw", {
    config: new Map(Object.entries({ wgPageName: "Сіре_місто", wgAction: "view" })),
    hook: (name) => ({ add: (handler) => (handlers[name] = handler) }),
  });
  registerEditorLock(onEditorOpen);
  expect(await isEditorOpen("Сіре місто")).toBe(false);
  // Switching between the visual and the source mode fires the hook again.
  handlers[openHook]();
  handlers[openHook]();
  expect([await isEditorOpen("Сіре місто"), await isEditorOpen("Інша стаття")]).toEqual([true, false]);
  expect(onEditorOpen).toHaveBeenCalledTimes(2);
  handlers[closeHook]();
  await vi.waitFor(async () => expect(await isEditorOpen("Сіре місто")).toBe(false));
});
