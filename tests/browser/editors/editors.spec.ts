import { expect, tagExtended, test } from "../fixtures";
import {
  dataset,
  getAddLinkButton,
  getAddSectionButton,
  getPanel,
  getPanelPosition,
  insertExpectedLink,
  insertExpectedSection,
  SAVED_TEXT,
  TITLE,
} from "./article";
import { DRIVERS } from "./drivers";

test.use({ dataset, home: "mediawiki", user: "Редакторка" });

/** VisualEditor detects focus on a timer, and ignores input that a test sends before it fires. */
const waitForEditorFocus = (page) =>
  expect(page.locator(".ve-ce-surface:not(.ve-ce-surface-focused)")).toHaveCount(0);

async function typeAtCaret(page, getText) {
  await waitForEditorFocus(page);
  await page.keyboard.insertText("Премія.");
  await expect.poll(() => getText(page)).toContain("Премія.");
}

function fetchLastSummary(page) {
  return page.evaluate(async (titles) => {
    const parameters = { action: "query", format: "json", formatversion: "2", prop: "revisions", titles };
    const { query } = await (await fetch(`/w/api.php?${new URLSearchParams(parameters)}`)).json();
    return query.pages[0].revisions[0].comment;
  }, TITLE);
}

for (const [name, { openEditor, fieldSelector, getText, savePage, ...options }] of Object.entries(DRIVERS)) {
  test.describe(name, () => {
    test.use(options);

    test("a link and a section are each one undo step, and are saved as displayed", async ({
      page,
      openPage,
      wiki,
    }) => {
      await openEditor({ page, openPage }, TITLE);
      await expect(getAddLinkButton(page)).toBeVisible();
      expect(await getPanelPosition(page, fieldSelector)).toBe("above");
      const originalText = await getText(page);

      await getAddLinkButton(page).press("Enter");
      await expect(getAddLinkButton(page)).toHaveCount(0);
      await expect(getPanel(page).locator(":focus")).toHaveCount(1);
      const linkedText = await getText(page);
      expect(linkedText).not.toBe(originalText);

      await getAddSectionButton(page).click();
      await expect(getAddSectionButton(page)).toHaveCount(0);
      await waitForEditorFocus(page);
      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => getText(page)).toBe(linkedText);
      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => getText(page)).toBe(originalText);

      await getAddLinkButton(page).click();
      await expect(getAddLinkButton(page)).toHaveCount(0);
      await getAddSectionButton(page).click();
      await typeAtCaret(page, getText);
      expect(await wiki.getText(TITLE)).toBe(SAVED_TEXT);
      await savePage(page);
      expect(await wiki.getText(TITLE)).toBe(insertExpectedSection(insertExpectedLink(SAVED_TEXT)));
      await expect(getPanel(page)).toHaveCount(0);
    });

    test(
      "editing one section",
      tagExtended(/CodeMirror|2017/.test(name)),
      async ({ page, openPage, wiki }) => {
        await openEditor({ page, openPage }, TITLE, { section: 1 });
        await getAddLinkButton(page).click();
        await expect(getAddLinkButton(page)).toHaveCount(0);
        await getAddSectionButton(page).click();
        await typeAtCaret(page, getText);
        await savePage(page);
        expect(await wiki.getText(TITLE)).toBe(insertExpectedSection(insertExpectedLink(SAVED_TEXT)));
        expect(await fetchLastSummary(page)).toMatch(/вікіфікація, доповнення розділів \(Місток\)$/);
      },
    );
  });
}
