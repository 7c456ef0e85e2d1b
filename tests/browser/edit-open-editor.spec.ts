import { dataset, PAGE, TEXT, USER } from "../edits/dataset";
import { clickButton, getTopDialog, isEdit, openAcceptPreview, TOWER, TOWER_TEMPLATE } from "./edit-steps";
import { expect, test, waitForLoader } from "./fixtures";

test.use({ dataset, user: USER, home: "mediawiki" });

const EDITOR_OPEN_MESSAGE = "Цю сторінку відкрито в редакторі";
const SURFACE_SELECTOR = ".ve-init-mw-target-surface .ve-ce-attachedRootNode";

test("VisualEditor blocks the save of an earlier dialog until it closes", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  // The dialog is modal, so a user gets here with an access key or the browser's Forward button.
  await page.waitForFunction(() => mw.libs.ve?.activateVe);
  await page.evaluate(() => mw.libs.ve.activateVe("visual"));
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText(EDITOR_OPEN_MESSAGE);
  await expect(page.locator(SURFACE_SELECTOR)).toBeVisible({ timeout: 30_000 });

  await page.locator("#t-mistok-panel a").dispatchEvent("click");
  await expect(getTopDialog(page)).toContainText("буде внесено у відкритий редактор");
  await clickButton(page, "Закрити");
  expect(sandbox.log.filter(isEdit)).toEqual([]);

  await page.evaluate(() => void ve.init.target.tryTeardown(true));
  await expect(page.locator("html.ve-activated")).toHaveCount(0);
  // The class is removed before `ve.deactivationComplete` fires and releases the editor lock.
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name).join()),
    )
    .not.toContain("mistok-editor:");
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(TEXT.replace(TOWER, TOWER_TEMPLATE));
});

test("an editor in another tab blocks undo until that tab closes", async ({
  page,
  openPage,
  wiki,
  openTab,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  await clickButton(page, "Зберегти");
  await clickButton(page, "Скасувати редагування…");
  const editorTab = await openTab();
  await openPage(PAGE, { action: "submit" }, editorTab);
  await waitForLoader(editorTab);
  await page.bringToFront();
  await clickButton(page, "Зберегти скасування");
  await expect(dialog).toContainText(EDITOR_OPEN_MESSAGE);
  expect(await wiki.getText(PAGE)).toBe(TEXT.replace(TOWER, TOWER_TEMPLATE));

  await editorTab.close();
  await clickButton(page, "Зберегти скасування");
  await expect(dialog).toContainText("Редагування скасовано");
  expect(await wiki.getText(PAGE)).toBe(TEXT);
});
