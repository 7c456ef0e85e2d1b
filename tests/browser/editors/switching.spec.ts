import { expect, tagExtended, test } from "../fixtures";
import {
  dataset,
  getAddLinkButton,
  getAddSectionButton,
  getPanel,
  getPanelPosition,
  getSendButton,
  insertExpectedLink,
  SAVED_TEXT,
  TITLE,
} from "./article";
import { DRIVERS } from "./drivers";

test.use({ dataset, home: "mediawiki", user: "Редакторка" });

const visualDriver = DRIVERS.VisualEditor;
const NEW_TITLE = "Марк Кац";
const TYPED_TEXT = "Польський математик, який навчався у Львівському університеті до війни.";

for (const name of ["textarea", "VisualEditor"]) {
  const { openEditor, fieldSelector, savePage } = DRIVERS[name];

  test(
    `${name}: a new page gets hints for the typed text`,
    tagExtended(name !== "textarea"),
    async ({ page, openPage, wiki }) => {
      await openEditor({ page, openPage }, NEW_TITLE);
      await expect(getPanel(page)).toContainText("Напишіть або вставте текст");
      await page.locator(fieldSelector).click({ position: { x: 30, y: 15 } });
      // VisualEditor takes no input until it has seen the focus.
      await expect(page.locator(".ve-ce-surface:not(.ve-ce-surface-focused)")).toHaveCount(0);
      await page.keyboard.insertText(TYPED_TEXT);
      await getSendButton(page).click();
      await getAddLinkButton(page).click();
      await expect(getAddLinkButton(page)).toHaveCount(0);
      await savePage(page);
      expect(await wiki.getText(NEW_TITLE)).toBe(insertExpectedLink(TYPED_TEXT));
    },
  );
}

test("VisualEditor: a phrase is selected, and a link to a disambiguation page is retargeted to a sense", async ({
  page,
  openPage,
  wiki,
}) => {
  const savedText = SAVED_TEXT.replace("до війни.", "і вивчав [[Міра|''міри'']] множин.");
  await wiki.save(TITLE, savedText);
  await visualDriver.openEditor({ page, openPage }, TITLE);
  await getPanel(page).getByRole("button", { name: "Львівському університеті", exact: true }).click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe("Львівському університеті");
  await page.getByRole("button", { name: /значення для «міри»|статтю для «міри»/ }).click();
  await getPanel(page).getByRole("button", { name: "Міра множини" }).last().click();
  await visualDriver.savePage(page);
  expect(await wiki.getText(TITLE)).toBe(savedText.replace("[[Міра|''міри'']]", "''[[Міра множини|міри]]''"));
});

test("the panel tracks CodeMirror toggles and a switch to VisualEditor, and unmounts when it closes", async ({
  page,
  openPage,
}) => {
  const { openEditor, getText } = DRIVERS.textarea;
  const highlightToggle = page.locator("#mw-editbutton-codemirror");
  await openEditor({ page, openPage }, TITLE);
  await highlightToggle.click();
  await expect(page.locator(".cm-editor")).toBeVisible();
  await getAddLinkButton(page).click();
  await highlightToggle.click();
  await expect(page.locator(".cm-editor")).toHaveCount(0);
  await getAddSectionButton(page).click();
  expect(await getText(page)).toContain("університеті]] до війни.\n\n== Нагороди ==");

  await page.evaluate(() => mw.libs.ve.activateVe("visual"));
  await expect(page.locator(visualDriver.fieldSelector)).toContainText("Нагороди");
  await getPanel(page).getByRole("button", { name: "Додати розділ «Наукова діяльність»" }).click();
  await expect(
    page.locator(`${visualDriver.fieldSelector} h2`, { hasText: "Наукова діяльність" }),
  ).toBeVisible();
  await visualDriver.savePage(page);
  await expect(getPanel(page)).toHaveCount(0);
});

test(
  "the panel covers neither the text nor the save button in any desktop skin",
  tagExtended(),
  async ({ page, openPage }) => {
    for (const useskin of ["vector", "monobook", "timeless"]) {
      await openPage(TITLE, { action: "submit", useskin });
      await expect(getAddSectionButton(page)).toBeVisible();
      expect(await getPanelPosition(page, "#wpTextbox1"), useskin).not.toBe("over");
      expect(await getPanelPosition(page, "#wpSave"), useskin).not.toBe("over");
    }
  },
);
