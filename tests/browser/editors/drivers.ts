import { join } from "node:path";
import { expect } from "@playwright/test";
import { build } from "vite";
import { waitForLoader } from "../fixtures";

async function injectMockScript(page, name) {
  const lib = { entry: join(import.meta.dirname, `${name}.ts`), formats: ["iife"], name: "editorMock" };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  await waitForLoader(page);
  await page.addScriptTag({ content: output[0].code });
}

async function saveForm(page) {
  await page.locator("#wpSave").click();
  await page.waitForURL(/\/wiki\/[^?]*$/, { waitUntil: "commit" });
}

async function saveSurface(page) {
  await page.locator(".ve-ui-toolbar-saveButton").click();
  // The dialog reattaches its buttons while it opens, so the click waits until it is ready.
  const dialog = page.locator(".ve-ui-mwSaveDialog .oo-ui-window-content-ready");
  const saveRequest = page.waitForRequest((request) => /paction"\s+save/.test(request.postData() ?? ""));
  await dialog.locator(".oo-ui-processDialog-actions-primary a").click();
  await (await saveRequest).response();
  await expect(page.locator(".ve-ce-attachedRootNode")).toHaveCount(0);
}

const openForm = ({ openPage }, title, query) => openPage(title, { action: "submit", ...query });
const getSourceText = (page) => page.evaluate(() => jQuery("#wpTextbox1").textSelection("getContents"));
const SURFACE_SELECTOR = ".ve-init-mw-target-surface .ve-ce-attachedRootNode";

/** For each editor on real MediaWiki: how to open it, read its text and save the page. */
export const DRIVERS = {
  textarea: {
    fieldSelector: "#wpTextbox1",
    openEditor: openForm,
    getText: getSourceText,
    savePage: saveForm,
  },
  "CodeMirror 5": {
    userOptions: { usecodemirror: 1 },
    fieldSelector: ".CodeMirror-code",
    openEditor: (fixtures, title, query) => openForm(fixtures, title, { cm5: 1, ...query }),
    getText: getSourceText,
    savePage: saveForm,
  },
  "CodeMirror 6": {
    userOptions: { usecodemirror: 1 },
    fieldSelector: ".cm-content",
    openEditor: openForm,
    getText: getSourceText,
    savePage: saveForm,
  },
  "2017 editor": {
    userOptions: { "visualeditor-newwikitext": 1 },
    fieldSelector: SURFACE_SELECTOR,
    openEditor: ({ openPage }, title, query) => openPage(title, { veaction: "editsource", ...query }),
    getText: getSourceText,
    savePage: saveSurface,
  },
  VisualEditor: {
    fieldSelector: SURFACE_SELECTOR,
    openEditor: ({ openPage }, title, query) => openPage(title, { veaction: "edit", ...query }),
    getText: (page) => page.evaluate(() => ve.init.target.getSurface().getHtml()),
    savePage: saveSurface,
  },
  "mobile editor (mock)": {
    viewport: { width: 390, height: 800 },
    fieldSelector: "#wikitext-editor",
    async openEditor({ page, openPage }, title, { section = "all" } = {}) {
      await openPage(title, { useskin: "minerva" });
      await page.evaluate((hash) => history.pushState(null, "", hash), `#/editor/${section}`);
      await injectMockScript(page, "mobile-editor");
      await page.getByRole("button", { name: "Розгорнути підказки" }).click();
    },
    getText: (page) => page.locator("#wikitext-editor").inputValue(),
    async savePage(page) {
      await page.locator("#mobile-save").click();
      await expect(page.locator("#mobile-save")).toHaveCount(0);
    },
  },
};
