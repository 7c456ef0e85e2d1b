import type { Page } from "@playwright/test";
import { PAGE } from "../edits/dataset";
import { expect, waitForLoader } from "./fixtures";

export const TOWER = "[[Grauer Turm|Сірою веж]]ею";
export const TOWER_TEMPLATE = "{{нп|Grauer Turm|Сірою вежею|en|Grauer Turm}}";

export const isEdit = ({ params }) => params.action === "edit";
export const getTopDialog = (page: Page) => page.locator("#mistok-root dialog").last();
export const clickButton = (page: Page, name: string | RegExp) =>
  getTopDialog(page).getByRole("button", { name, exact: true }).click();

export async function hoverLink(page: Page, text: string | RegExp) {
  await waitForLoader(page);
  await page.locator("#mw-content-text a.new", { hasText: text }).first().hover();
  return page.locator(".card");
}

/** Opens the page, hovers the link labelled `text` and opens its edit preview. */
export async function openAcceptPreview({ page, openPage }, text = "Сірою вежею") {
  await openPage(PAGE);
  const card = await hoverLink(page, text);
  await card.getByRole("button", { name: /посилання…/ }).click();
  const dialog = getTopDialog(page);
  await expect(dialog.locator(".edit-diff, .edit-skipped-links").first()).toBeVisible();
  return dialog;
}
