import { readFileSync } from "node:fs";
import { dataset, PAGE, TEXT, USER } from "../edits/dataset";
import { clickButton, getTopDialog, isEdit, TOWER, TOWER_TEMPLATE } from "./edit-steps";
import { expect, expectAccessibleInAllModes, test, waitForLoader } from "./fixtures";

test.use({ dataset, user: USER });

async function openPanel({ page, openPage }) {
  await openPage(PAGE, {}, page);
  await waitForLoader(page);
  await page.locator("#p-tb summary").click();
  await page.locator("#t-mistok-panel a").click();
  const panel = page.locator("#mistok-root dialog").first();
  await expect(panel).toContainText("6 червоних посилань");
  return {
    panel,
    getRow: (title) => panel.locator(".panel-row", { has: page.locator("th", { hasText: title }) }),
  };
}

test("rows are reviewed by keyboard and saved as one edit", async ({ page, openPage, wiki, sandbox }) => {
  const { panel, getRow } = await openPanel({ page, openPage });
  await expect(panel.locator(".panel-row:has(:checked) .panel-verdict:not(.sure)")).toHaveCount(0);
  await expect(getRow("Weisse Elster")).toContainText("річка в Німеччині");
  await expect(getRow("Weisse Elster")).toContainText("Поруч тече Weisse Elster, а за нею");
  await expectAccessibleInAllModes(page, "#mistok-root");

  await panel.getByLabel("Порядок").selectOption("backlinks");
  await expect(panel.locator(".panel-row th").first()).toHaveText("Weisse Elster");
  await getRow("Grauer Turm").focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect(getRow("Weisse Elster").getByRole("checkbox")).not.toBeChecked();
  await getRow("Вербняк Остап").getByRole("checkbox").check();
  await getRow("Камʼяний Яр").getByRole("checkbox").check();
  await page.keyboard.press("Control+Enter");

  await expect(getTopDialog(page).locator(".edit-skipped-links")).toContainText("у заголовку");
  await getTopDialog(page).getByRole("checkbox", { name: "Камʼяний Яр" }).uncheck();
  await clickButton(page, "Зберегти");
  await clickButton(page, "Готово");
  expect(await wiki.getText(PAGE)).toBe(
    TEXT.replace(TOWER, TOWER_TEMPLATE).replace("[[Вербняк Остап]]", "[[Остап Вербняк|Вербняк Остап]]"),
  );
  expect(sandbox.log.filter(isEdit)).toHaveLength(1);
  await expect(getRow("Grauer Turm")).toContainText("збережено");
  await expect(getRow("Камʼяний Яр")).not.toContainText("збережено");

  await page.keyboard.press("Escape");
  await page.locator("#t-mistok-settings a").dispatchEvent("click");
  const download = page.waitForEvent("download");
  await clickButton(page, "Завантажити файл");
  const { accepted } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(accepted).toContainEqual({ page: PAGE, title: "Grauer Turm", item: expect.any(String) });
  expect(accepted.map(({ title }) => title)).not.toContain("Weisse Elster");
});

test("a rejection persists across a browser restart and can be undone", async ({
  page,
  openPage,
  restartBrowser,
}) => {
  const firstSession = await openPanel({ page, openPage });
  await firstSession.getRow("Grauer Turm").press("Enter");
  await firstSession.panel.getByRole("button", { name: "Це не «Grauer Turm»" }).click();
  await expect(firstSession.getRow("Grauer Turm")).not.toContainText("castle tower");

  const { panel, getRow } = await openPanel({ page: await restartBrowser(), openPage });
  await expect(getRow("Weisse Elster")).toContainText("річка");
  await expect(getRow("Grauer Turm")).not.toContainText("castle tower");
  await getRow("Grauer Turm").press("Enter");
  await panel.getByRole("button", { name: "Повернути" }).click();
  await expect(getRow("Grauer Turm")).toContainText("castle tower");
});

test("a signed-out user can copy the list and has no checkboxes", async ({
  page,
  openPage,
  wiki,
  context,
}) => {
  await wiki.signOut();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { panel } = await openPanel({ page, openPage });
  await expect(panel.getByRole("checkbox")).toHaveCount(0);
  await expect(panel.getByRole("link", { name: "Увійдіть" })).toBeVisible();
  await clickButton(page, "Копіювати як вікітаблицю");
  await expect(panel).toContainText("Скопійовано");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "| [[Weisse Elster]] || [[:en:Weisse Elster|Weisse Elster]] || [[:d:Q4|Q4]] || надійний || 2",
  );
});
