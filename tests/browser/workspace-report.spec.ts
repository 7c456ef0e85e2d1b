import { readFileSync } from "node:fs";
import { demoDataset } from "../../scripts/sandbox/demo-dataset";
import { CASTLE_CATEGORY } from "../../scripts/sandbox/demo-dataset/castles";
import { expect, expectAccessible, expectAccessibleInAllModes, test, waitForLoader } from "./fixtures";

test.use({ dataset: demoDataset, user: "Editor" });

async function openWorkspaceFromMenu(page) {
  await waitForLoader(page);
  await page.locator("#t-mistok-workspace a").dispatchEvent("click");
  await expect(page.locator("#firstHeading")).toHaveText("Місток: майстерня");
}

test("a category's report is filtered, exported and restored after a reload", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(CASTLE_CATEGORY);
  await openWorkspaceFromMenu(page);
  const summary = page.getByText("3 статті, 9 червоних назв, перевірено 9.");
  await expect(summary).toBeVisible();
  const requestCount = sandbox.log.length;
  await page.reload();
  await expect(summary).toBeVisible();
  expect(sandbox.log).toHaveLength(requestCount);

  await page.getByRole("button", { name: /Позначити всі ймовірні/ }).click();
  await expect(page.getByRole("button", { name: "Переглянути зміни: 3 сторінки" })).toBeEnabled();
  await page.getByLabel("Помилки в {{нп}} (2)").check();
  await expect(page.locator(".report-title")).toHaveText(["Роберт Брюс", "Томас Кроуфорд"]);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Завантажити CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(
    '\r\n"Роберт Брюс","2","0","Роберт I Брюс"',
  );

  await page.getByLabel("Усі (9)").check();
  await page.getByRole("button", { name: "Подробиці: Марія де Гіз" }).click();
  await expectAccessibleInAllModes(page, "#mistok-workspace");
});

test.describe("on MediaWiki", () => {
  test.use({ home: "mediawiki" });

  test("«Посилання сюди» opens a report, whose row leads to a saved edit", async ({
    page,
    openPage,
    wiki,
  }) => {
    await openPage("Special:WhatLinksHere/Марія де Гіз");
    await openWorkspaceFromMenu(page);
    await expect(
      page.locator(".report-row", { hasText: "Замок Данноттар" }).locator(".report-number"),
    ).toHaveText(["0", "3", ""]);
    await expect(page.getByText("перевірено 9")).toBeVisible();
    await expectAccessible(page, "#mistok-workspace");
    await page.getByRole("button", { name: "Переглянути зміни: Вільям Воллес" }).click();
    await page.getByRole("button", { name: "Зберегти", exact: true }).click();
    await expect(page.locator(".report-row", { hasText: "William Wallace" })).toContainText("збережено: 1");
    expect(await wiki.getText("Стерлінзький замок")).toContain("{{нп|Вільям Воллес||en|William Wallace}}");
  });
});
