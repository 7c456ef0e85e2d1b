import { dataset, PAGE, TEXT, USER } from "../../edits/dataset";
import { clickButton, getTopDialog, TOWER, TOWER_TEMPLATE } from "../edit-steps";
import { expect, expectAccessibleInAllModes, tagExtended, test } from "../fixtures";
import { getPanel, getSendButton } from "./article";
import { DRIVERS } from "./drivers";

test.use({ dataset, user: USER });

const openRedLinks = (page) => page.getByText("Червоні посилання в тексті").click();
const getRow = (scope, title) =>
  scope.locator(".panel-row").filter({ has: scope.page().locator("th", { hasText: title }) });
const RIVER_TEMPLATE = "{{нп|Weisse Elster||en|Weisse Elster}}";

for (const name of ["textarea", "CodeMirror 6", "2017 editor", "VisualEditor"]) {
  const { openEditor, getText, savePage, fieldSelector, ...options } = DRIVERS[name];
  test.describe(name, tagExtended(/CodeMirror|2017/.test(name)), () => {
    test.use({ ...options, home: "mediawiki" });

    test("accepted red links are one undo step, and are saved as previewed", async ({
      page,
      openPage,
      wiki,
    }) => {
      const savedText = TEXT.replace("[[Weisse Elster]]", "''[[Weisse Elster]]''");
      await wiki.save(PAGE, savedText);
      await openEditor({ page, openPage }, PAGE);
      await openRedLinks(page);
      const panel = getPanel(page);
      const originalText = await getText(page);
      async function acceptLinks() {
        await expect(getRow(panel, "Grauer Turm").getByRole("checkbox")).toBeChecked();
        for (const title of ["Вербняк Остап", "Камʼяний Яр"])
          await getRow(panel, title).getByRole("checkbox").check();
        await panel.getByRole("button", { name: /Переглянути зміни/ }).click();
        await clickButton(page, "Внести в редактор");
        await expect(getRow(panel, "Grauer Turm")).toHaveCount(0);
      }

      await acceptLinks();
      await page.locator(fieldSelector).first().focus();
      await expect(page.locator(".ve-ce-surface:not(.ve-ce-surface-focused)")).toHaveCount(0);
      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => getText(page)).toBe(originalText);

      await acceptLinks();
      expect(await wiki.getText(PAGE)).toBe(savedText);
      if (name === "textarea")
        await expect(page.locator("#wpSummary")).toHaveValue(
          "оформлення {{нп}}, виправлення посилань (Місток)",
        );
      await savePage(page);
      expect(await wiki.getText(PAGE)).toBe(
        savedText
          .replace(TOWER, TOWER_TEMPLATE)
          .replace("[[Вербняк", "[[Остап Вербняк|Вербняк")
          .replace("[[Weisse Elster]]", RIVER_TEMPLATE)
          .replace("Камʼяний", "Кам'яний"),
      );
    });
  });
}

test("an unsaved red title is sent only after the click", async ({ page, openPage, sandbox }) => {
  await openPage(PAGE, { action: "submit" });
  await openRedLinks(page);
  const panel = getPanel(page);
  await page.locator("#wpTextbox1").fill(`${TEXT}\n\nДалі лежить [[Blaue Stadt]] і [[Таємне місце]].`);
  await expect(panel).toContainText("Неперевірених нових посилань: 2");
  await expect(getRow(panel, "Grauer Turm")).toContainText("стоїть під «Сірою вежею».");
  await panel.getByRole("button", { name: /Переглянути зміни/ }).click();
  await expect(getTopDialog(page).locator("ins").first()).toHaveText(TOWER_TEMPLATE);
  await expectAccessibleInAllModes(page, "#mistok-root");
  await clickButton(page, "Не вносити");
  expect(JSON.stringify(sandbox.log.map(({ params }) => params))).not.toContain("Таємне");

  await getSendButton(page).click();
  await expect(getRow(panel, "Blaue Stadt").getByRole("checkbox")).toBeChecked();
  await expectAccessibleInAllModes(page, "#mistok-hints");
});

test.describe("the page panel", () => {
  test.use({ home: "mediawiki" });

  test("writes into the open editor instead of saving", async ({ page, openPage, wiki }) => {
    await DRIVERS.VisualEditor.openEditor({ page, openPage }, PAGE);
    await expect(getPanel(page)).toBeVisible({ timeout: 30_000 });
    await page.locator("#t-mistok-panel a").dispatchEvent("click");
    await expect(getRow(getTopDialog(page), "Grauer Turm").getByRole("checkbox")).toBeChecked();
    await clickButton(page, /Переглянути зміни/);
    await clickButton(page, "Внести в редактор");
    await expect(page.locator("#mistok-root dialog")).toHaveCount(0);
    await expect(page.locator(".ve-ce-mwTransclusionNode", { hasText: "Сірою вежею" }).first()).toBeVisible();
    expect(await wiki.getText(PAGE)).toBe(TEXT);
  });
});
