import { buildWorkspaceUrl } from "../../lib/reports/workspace-url";
import { getSiteOrigin } from "../../lib/wiki/urls";
import { demoDataset } from "../../scripts/sandbox/demo-dataset";
import { COUNTRY_CATEGORY } from "../../scripts/sandbox/demo-dataset/countries";
import { expect, expectAccessible, expectAccessibleInAllModes, test } from "./fixtures";

test.use({ dataset: demoDataset, user: "Editor" });

function openTab(page, tab) {
  const scope = { kind: "category", source: COUNTRY_CATEGORY, depth: 0 } as const;
  return page.goto(getSiteOrigin("uk") + buildWorkspaceUrl({ scope, tab }));
}

test("a bar of the chart runs the search, and the outline lists the articles that lack a section", async ({
  page,
}) => {
  await openTab(page, "relations");
  const chart = page.getByRole("table", { name: "Куди посилаються ці статті" });
  await expect(chart.locator("tbody tr")).toHaveText([/Столиці Європи.*4 з 5/, /Революції.*3 з 5/]);
  await chart.getByRole("button", { name: "Столиці Європи" }).click();
  await page.getByRole("radio", { name: "Не посилаються: 1" }).check();
  const results = page.locator(".relation-results li");
  await expect(results).toHaveText(["Словенія"]);

  const targetField = page.getByLabel("Посилання на сторінку з категорії");
  await targetField.fill("Перевороти");
  await targetField.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Категорії «Перевороти» немає. Перевірте назву.");
  await targetField.fill("революції");
  await page.getByLabel("Слова на тій сторінці").fill("мирний");
  await targetField.press("Enter");
  await page.getByRole("radio", { name: "Посилаються: 2" }).check();
  await expect(results).toHaveText([/^Естонія → Співоча/, /^Латвія → Співоча/]);

  const economySection = page.locator(".category-outline > li", { hasText: "Економіка" });
  await economySection.getByText("Бракує в 2 статтях").click();
  await expect(economySection.getByRole("link")).toHaveText(["Латвія", "Словенія"]);
  await expectAccessibleInAllModes(page, "#mistok-workspace");
});

test("selected labels are exported and passed to the edit queue", async ({ page }) => {
  await openTab(page, "labels");
  await expect(page.locator(".label-list label")).toHaveText(["Балтійський глінт", "Лахемаа", "Гауя"]);
  await page.getByText("Пропущено через").click();
  await expect(page.locator(".labels details li")).toHaveText([
    /по-різному.*Куршська затока.*Куронська лагуна/,
  ]);
  await page.getByRole("checkbox", { name: "Лахемаа" }).check();
  await expectAccessibleInAllModes(page, "#mistok-workspace");

  await page.getByRole("button", { name: "Експорт для QuickStatements" }).click();
  await expect(page.getByLabel("Команди QuickStatements")).toHaveValue('Q900000701\tLuk\t"Лахемаа"\n');
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Переглянути й додати (1)" }).click();
  await page.getByRole("button", { name: "Зберегти", exact: true }).click();
  await expect(page.locator(".label-list > li", { hasText: "Лахемаа" })).toContainText("збережено");
});
