import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { expect, expectAccessible, tagExtended, test, waitForLoader } from "../fixtures";
import {
  dataset,
  getAddLinkButton,
  getAddSectionButton,
  getPanel,
  getPanelPosition,
  SAVED_TEXT,
  TITLE,
} from "./article";
import { DRIVERS } from "./drivers";

test.use({ dataset });

const getButton = (page, name) => page.getByRole("button", { name, exact: true });
/** Waits longer than the 700 ms debounce after which the panel reads the text. */
const waitForDebounce = (page) => page.waitForTimeout(1200);

test("the collapsed state persists across a restart, and a collapsed panel sends no request", async ({
  page,
  openPage,
  restartBrowser,
  sandbox,
}) => {
  await openPage(TITLE, { action: "edit" });
  await expect(getAddLinkButton(page)).toBeVisible();
  await expectAccessible(page);
  await getButton(page, "Згорнути підказки").press("Enter");
  await expect(getButton(page, "Розгорнути підказки")).toBeFocused();
  await expectAccessible(page);

  const tab = await restartBrowser();
  const requestCount = sandbox.log.length;
  await openPage("Львів", { action: "edit", section: 0 }, tab);
  await expect(getButton(tab, "Розгорнути підказки")).toBeVisible();
  await tab.locator("#wpTextbox1").fill("Львівському університеті");
  await waitForDebounce(tab);
  expect(sandbox.log.length).toBe(requestCount);
  await getButton(tab, "Розгорнути підказки").click();
  await expect.poll(() => sandbox.log.length).toBeGreaterThan(requestCount);
});

test("each setting removes its hint group, and disabling both removes the panel", async ({
  page,
  openPage,
}) => {
  await openPage(TITLE, { action: "edit" });
  await expect(getAddSectionButton(page)).toBeVisible();
  await getButton(page, "Налаштування Містка").click();
  const settings = page.getByRole("dialog");
  await settings.getByRole("checkbox", { name: /розділ/i }).uncheck();
  await expect(page.locator(".hints-group h3")).toHaveText(["Посилання, яких бракує"]);
  await settings.getByRole("checkbox", { name: /^Підказ.*посилан/i }).uncheck();
  await expect(page.locator("#mistok-hints")).toHaveCount(0);
});

test("a change is rejected if the text changed without an event, and succeeds on retry", async ({
  page,
  openPage,
}) => {
  await openPage(TITLE, { action: "edit" });
  const textarea = page.locator("#wpTextbox1");
  await expect(getAddLinkButton(page)).toBeVisible();
  await getAddSectionButton(page).focus();
  await textarea.evaluate(
    (element, text) => Object.assign(element, { value: `Новий рядок.\n${text}` }),
    SAVED_TEXT,
  );
  await page.keyboard.press("Enter");
  await expect(getPanel(page).getByRole("alert")).toContainText("Текст щойно змінився");
  await expect(textarea).toHaveValue(`Новий рядок.\n${SAVED_TEXT}`);
  await page.keyboard.press("Enter");
  await expect(textarea).toHaveValue(/до війни\.\n\n== Нагороди ==/);
  await expect(getPanel(page).getByRole("alert")).toHaveCount(0);
});

test("a phrase outside the viewport is selected and scrolled into view", async ({ page, openPage, wiki }) => {
  await wiki.save(TITLE, SAVED_TEXT.replace("Його хист", `${"Рядок.\n\n".repeat(200)}Його хист`));
  await openPage(TITLE, { action: "edit" });
  await getButton(page, "Львівському університеті").click();
  const selectionState = await page.locator("#wpTextbox1").evaluate((textarea) => ({
    selected: textarea.value.slice(textarea.selectionStart, textarea.selectionEnd),
    isFarDown: textarea.scrollTop > textarea.scrollHeight * 0.8,
  }));
  expect(selectionState).toEqual({ selected: "Львівському університеті", isFarDown: true });
});

test("in a section edit, hints wait for the saved wikitext and report a failed request", async ({
  page,
  openPage,
  sandbox,
}) => {
  sandbox.addFault({
    when: ({ params }) => params.prop === "revisions" && params.titles === TITLE,
    times: 1,
    html: true,
  });
  await openPage(TITLE, { action: "edit", section: 0 });
  await getButton(page, "Спробувати ще раз").click();
  await expect(page.locator(".section-hint", { hasText: "Нагороди" })).toContainText("поза фрагментом");
  await expect(page.locator(".section-hint strong", { hasText: "Життєпис" })).toHaveCount(0);
  await expect(getAddLinkButton(page)).toHaveCount(0);
});

test.describe("on a phone, in dark mode", () => {
  test.use({ viewport: { width: 390, height: 800 }, colorScheme: "dark" });

  test("the panel starts collapsed, sends no request, and expands above the editor", async ({
    page,
    openPage,
    sandbox,
  }) => {
    await openPage(TITLE, { action: "edit" });
    await expect(getButton(page, "Розгорнути підказки")).toBeVisible();
    expect((await getPanel(page).boundingBox()).height).toBeLessThan(56);
    expect(sandbox.log).toEqual([]);
    await getButton(page, "Розгорнути підказки").click();
    await expect(getAddLinkButton(page)).toBeVisible();
    expect(await getPanelPosition(page, "#wpTextbox1")).toBe("above");
    await expectAccessible(page);
    await page.reload();
    await expect(getButton(page, "Розгорнути підказки")).toBeVisible();
  });
});

for (const name of ["textarea", "CodeMirror 6", "VisualEditor"]) {
  const { openEditor, fieldSelector, userOptions } = DRIVERS[name];

  test.describe(`${name} in Vector 2022 with both sidebars pinned`, tagExtended(name !== "textarea"), () => {
    const pinnedSidebars = { "vector-main-menu-pinned": 1, "vector-page-tools-pinned": 1 };
    test.use({ home: "mediawiki", user: "Редакторка", userOptions: { ...userOptions, ...pinnedSidebars } });

    test("the editor keeps its width, its styles and its Preview button", async ({ page, openPage }) => {
      await openEditor({ page, openPage }, TITLE);
      await expect(getAddLinkButton(page)).toBeVisible();
      const frame = page.locator("#mistok-hints + *");
      expect(await frame.evaluate(({ style }) => [style.display, style.clear, style.minHeight])).toEqual([
        "",
        "",
        "",
      ]);
      for (const width of [1280, 1366, 1920]) {
        await page.setViewportSize({ width, height: Math.round((width * 9) / 16) });
        await expect(page.locator("#vector-main-menu-pinned-container #vector-main-menu")).toBeVisible();
        await expect(page.locator("#vector-page-tools-pinned-container #vector-page-tools")).toBeVisible();
        const [widthWithPanel, widthWithoutPanel] = await page.locator(fieldSelector).evaluate((element) => {
          const { style } = document.getElementById("mistok-hints");
          const { display } = style;
          const widths = [element.clientWidth];
          style.display = "none";
          widths.push(element.clientWidth);
          style.display = display;
          return widths;
        });
        expect(widthWithPanel).toBe(widthWithoutPanel);
        expect(await getPanelPosition(page, fieldSelector)).toBe("above");
        if (name === "VisualEditor") continue;
        // A trial click fails if the button is hidden or covered.
        await page.locator("#wpPreview").click({ trial: true });
        await page.locator(".wikiEditor-ui-toolbar [rel=realtimepreview]").click({ trial: true });
      }
    });
  });
}

test.describe("on a protected page", () => {
  test.use({
    dataset: defineDataset(dataset, { pages: [{ wiki: "uk", title: TITLE, protection: "sysop" }] }),
    home: "mediawiki",
  });

  test("a read-only editor has no panel", async ({ page, openPage, sandbox }) => {
    await openPage(TITLE, { action: "submit" });
    await waitForLoader(page);
    await expect(page.locator("#wpTextbox1")).not.toBeEditable();
    await waitForDebounce(page);
    await expect(getPanel(page)).toHaveCount(0);
    expect(sandbox.log).toEqual([]);
  });
});
