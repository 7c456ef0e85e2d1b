import { dataset, PAGE, TEXT, USER } from "../edits/dataset";
import { clickButton, isEdit, openAcceptPreview, TOWER, TOWER_TEMPLATE } from "./edit-steps";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ dataset, user: USER, home: "mediawiki" });

const CONVERTED_TEXT = TEXT.replace(TOWER, TOWER_TEMPLATE);

test("a double click saves the previewed edit once, and undo preserves later edits", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  await expect(dialog.locator("ins")).toHaveText(TOWER_TEMPLATE);
  await expect(dialog.getByLabel("Опис редагування")).toHaveValue(/\[\[:en:Grauer Turm\]\]/);
  await expectAccessible(page);
  expect(sandbox.log.filter(isEdit)).toEqual([]);

  await dialog.getByRole("button", { name: "Зберегти", exact: true }).dblclick();
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(CONVERTED_TEXT);
  expect(sandbox.log.filter(isEdit)).toHaveLength(1);
  expect(sandbox.log.filter(({ params }) => params.action.startsWith("wbset"))).toEqual([]);

  await wiki.save(PAGE, `${CONVERTED_TEXT}\n\nДодано.`);
  await clickButton(page, "Скасувати редагування…");
  await expect(dialog.locator("ins")).toHaveText(TOWER);
  await clickButton(page, "Зберегти скасування");
  await expect(dialog).toContainText("Редагування скасовано");
  expect(await wiki.getText(PAGE)).toBe(`${TEXT}\n\nДодано.`);
});

test("an edit conflict returns to the preview, also if it occurs during the write request", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  await dialog.getByLabel("Опис редагування").fill("мій опис");
  await wiki.save(PAGE, TEXT.replace("стоїть", "лежить"));
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("сторінку змінили");
  await expect(dialog.locator(".edit-added")).toContainText("лежить");

  // The same account edits the same line while the write request is in flight.
  let releaseResponse = () => {};
  sandbox.addFault({
    when: isEdit,
    times: 1,
    until: new Promise<void>((resolve) => (releaseResponse = resolve)),
  });
  await clickButton(page, "Зберегти");
  await expect.poll(() => sandbox.log.some(isEdit)).toBe(true);
  await wiki.save(PAGE, TEXT.replace("стоїть", "виросло"), USER);
  releaseResponse();
  await expect(dialog.locator(".edit-added")).toContainText("виросло");

  await expect(dialog.getByLabel("Опис редагування")).toHaveValue("мій опис");
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(CONVERTED_TEXT.replace("стоїть", "виросло"));
});

test("a save with a lost response is found in the history, and the card reads the saved template", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  sandbox.addFault({ when: isEdit, dropResponse: true });
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(CONVERTED_TEXT);
  await clickButton(page, "Оновити сторінку");
  await expect(page.locator("#mw-content-text sup a.extiw")).toHaveAttribute(
    "href",
    /en\.wikipedia\.org\/wiki\/Grauer_Turm/,
  );
});

test("an article under another title is linked, or gets a redirect whose undo requests deletion", async ({
  page,
  openPage,
  wiki,
}) => {
  const dialog = await openAcceptPreview({ page, openPage }, "Вербняк Остап");
  await expect(dialog.locator("ins")).toHaveText("[[Остап Вербняк|Вербняк Остап]]");
  await dialog.getByLabel(/Створити перенаправлення/).check();
  await expect(dialog).toContainText("Причина: «зайве»");
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText("Вербняк Остап")).toBe("#ПЕРЕНАПРАВЛЕННЯ [[Остап Вербняк]]");
  expect(await wiki.getText(PAGE)).toBe(TEXT);

  await clickButton(page, "Скасувати редагування…");
  await clickButton(page, "Зберегти скасування");
  await expect(dialog).toContainText("Редагування скасовано");
  expect(await wiki.getText("Вербняк Остап")).toMatch(/^\{\{швидко\|.*\}\}\n#ПЕРЕНАПРАВЛЕННЯ/);
});

test.describe("a protected page", () => {
  const pages = dataset.pages.map((page) =>
    page.title === PAGE ? { ...page, protection: "sysop" as const } : page,
  );
  test.use({ dataset: { ...dataset, pages } });

  test("shows the protection error in the preview", async ({ page, openPage }) => {
    const dialog = await openAcceptPreview({ page, openPage });
    await expect(dialog.getByRole("alert")).toContainText("Сторінку захищено");
    await expect(dialog.getByRole("button", { name: "Зберегти", exact: true })).toBeDisabled();
  });
});
