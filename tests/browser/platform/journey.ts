import { START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import { expectState, hoverLink, SURE_OR_LIKELY } from "../card/card";
import { expect, waitForLoader } from "../fixtures";

export const USER = "Оксана";
export const RED_LINK = "Гуго Штейнгауз";
export const TEMPLATE_LINK = /\{\{нп\|Гуго Штейнгауз\|/;
export const STUB_TITLE = "Стефан Банах";
export const HEADING = "Нагороди";

export async function expectCard(page) {
  await hoverLink(page, RED_LINK);
  await expectState(page, SURE_OR_LIKELY);
}

export async function hoverAcceptAndInsert({ page, openPage, wiki }) {
  await openPage(START_PAGE);
  await expectCard(page);
  await page.getByRole("button", { name: /язати посилання/ }).click();
  await page.getByRole("button", { name: "Зберегти", exact: true }).click();
  await expect(page.getByText("Зміни збережено.")).toBeVisible();
  expect(await wiki.getText(START_PAGE)).toMatch(TEMPLATE_LINK);

  await openPage(STUB_TITLE, { action: "submit" });
  await page.getByRole("button", { name: `Додати розділ «${HEADING}»` }).click();
  await expect(page.locator("#wpTextbox1")).toHaveValue(new RegExp(`== ${HEADING} ==`));
}

/** Dispatches the click, because each skin collapses the Tools menu differently. */
export async function openSettings(page) {
  await waitForLoader(page);
  await page.locator("#t-mistok-settings a").dispatchEvent("click");
  const dialog = page.getByRole("dialog", { name: /Налаштування Містка|Mistok settings/ });
  await expect(dialog).toBeVisible();
  return dialog;
}

/** Waits 700 ms, which exceeds the hover delay plus the time to load the application from loopback. */
export async function expectNoCard(page) {
  const card = await hoverLink(page, RED_LINK);
  await page.waitForTimeout(700);
  await expect(card).toHaveCount(0);
}
