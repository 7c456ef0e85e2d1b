import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { API_ERRORS } from "../../scripts/sandbox/faults";
import { dataset, PAGE, TEXT, USER } from "../edits/dataset";
import {
  clickButton,
  getTopDialog,
  hoverLink,
  isEdit,
  openAcceptPreview,
  TOWER,
  TOWER_TEMPLATE,
} from "./edit-steps";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ dataset, user: USER });

test("each API error shows its message and preserves the user's input", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const dialog = await openAcceptPreview({ page, openPage });
  await dialog.getByLabel("Куди вестиме").selectOption("de");
  await expect(dialog.locator("ins")).toContainText("|de|");
  await dialog.getByLabel("Опис редагування").fill("мій опис");
  async function expectSaveError(text) {
    await clickButton(page, "Зберегти");
    await expect(dialog.getByRole("alert")).toContainText(text);
    expect(await wiki.getText(PAGE)).toBe(TEXT);
  }

  await wiki.signOut();
  await expectSaveError("сеанс завершився");
  await wiki.signIn("Інший");
  await expectSaveError(`в обліковому записі «${USER}», але ви з нього вийшли`);
  await wiki.signIn(USER);
  sandbox.dataset.users.push({ name: USER, blocked: true });
  await expectSaveError("заблоковано");
  sandbox.dataset.users.pop();
  for (const [fault, text] of [
    [API_ERRORS.cascade, "Сторінку захищено"],
    [API_ERRORS.filterWarning, "застерігає"],
    [API_ERRORS.filterDisallowed, "заборонив"],
    [API_ERRORS.readOnly, "лише для читання"],
    [{ error: { code: "ratelimited" } }, "Забагато редагувань"],
    [{ error: { code: "novel", info: "<b>Щось нове</b>" } }, "<b>Щось нове</b>"],
    [{ status: 502 }, "невідомо, чи збережено"],
    [{ retryAfter: 1 }, "Забагато запитів"],
  ] as const) {
    sandbox.addFault({ when: isEdit, times: 1, ...fault });
    await expectSaveError(text);
  }
  sandbox.addFault({ when: isEdit, times: 1, ...API_ERRORS.captcha });
  await expect(async () => {
    await clickButton(page, "Зберегти");
    await expect(dialog.getByRole("alert")).toContainText("CAPTCHA", { timeout: 1000 });
  }).toPass();
  await expectAccessible(page);

  await dialog.getByLabel("Введіть слова").fill("слово");
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(sandbox.log.findLast(isEdit).params).toMatchObject({ summary: "мій опис", captchaword: "слово" });
  expect(await wiki.getText(PAGE)).toContain("{{нп|Grauer Turm|Сірою вежею|de|Grauer Turm (Burg)}}");
});

test("a failed label write is retried separately, and undone with the page edit", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const getLabel = () => sandbox.wikidata.getEntity("Q2").labels.uk;
  const dialog = await openAcceptPreview({ page, openPage });
  await dialog.getByLabel("додати українську назву").check();
  await dialog.getByLabel("Назва для Вікіданих").fill("Сіра вежа");
  sandbox.addFault({
    when: ({ params }) => params.action === "wbsetlabel",
    times: 1,
    ...API_ERRORS.readOnly,
  });
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Сторінку збережено, але");
  await clickButton(page, "Повторити лише для Вікіданих");
  await expect(dialog).toContainText("До Вікіданих додано назву «Сіра вежа»");
  expect([getLabel(), sandbox.log.filter(isEdit).length]).toEqual(["Сіра вежа", 1]);

  await clickButton(page, "Скасувати редагування…");
  await expect(dialog).toContainText("буде прибрано назву");
  await clickButton(page, "Зберегти скасування");
  await expect(dialog).toContainText("прибрано з Вікіданих");
  expect([getLabel(), await wiki.getText(PAGE)]).toEqual([undefined, TEXT]);
});

test("a late response for one link does not affect the edit of another", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  let releaseResponse = () => {};
  const until = new Promise<void>((resolve) => (releaseResponse = resolve));
  const isRiverRequest = ({ params }) => params.action === "wbgetentities" && params.ids === "Q4";
  sandbox.addFault({ when: isRiverRequest, times: 1, until });
  await openPage(PAGE);
  await hoverLink(page, "Weisse Elster");
  await expect.poll(() => sandbox.log.some(isRiverRequest)).toBe(true);
  const card = await hoverLink(page, "Сірою вежею");
  await card.getByRole("button", { name: "Прив'язати посилання…" }).click();
  releaseResponse();
  await clickButton(page, "Зберегти");
  await expect(getTopDialog(page)).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(TEXT.replace(TOWER, TOWER_TEMPLATE));
});

test("a pasted URL picks another item", async ({ page, openPage }) => {
  await openPage(PAGE);
  const card = await hoverLink(page, "Сірою вежею");
  await expect(card).toHaveAttribute("data-state", "sure");
  await card.getByRole("button", { name: /Інші/ }).click();
  await card.getByLabel("Q-номер").fill("https://de.wikipedia.org/wiki/Alter_Turm");
  await page.keyboard.press("Enter");
  await card
    .locator("form")
    .getByRole("button", { name: /Old tower/ })
    .click();
  await card.getByRole("button", { name: "Прив'язати посилання…" }).click();
  await expect(getTopDialog(page).locator("ins")).toHaveText("{{нп|Grauer Turm|Сірою вежею|de|Alter Turm}}");
});

test("the text of a misspelt link is corrected, unless the editor keeps it", async ({ page, openPage }) => {
  const dialog = await openAcceptPreview({ page, openPage }, "Камʼяний Яр");
  await expect(dialog.locator("ins")).toHaveText("[[Кам'яний Яр]]");
  await dialog.getByLabel("не змінюючи його тексту").check();
  await expect(dialog.locator("ins")).toHaveText("[[Кам'яний Яр|Камʼяний Яр]]");
});

test("a link generated by a template shows a skip reason that links to the template", async ({
  page,
  openPage,
}) => {
  const dialog = await openAcceptPreview({ page, openPage }, "Blaue Stadt");
  await expect(dialog.getByRole("link", { name: "Шаблон:Міста краю" })).toBeVisible();
  await expect(dialog.getByRole("button", { name: "Зберегти", exact: true })).toBeDisabled();
});

test("an old revision has no edit button, and a temporary account gets a sign-in prompt", async ({
  page,
  openPage,
  wiki,
  sandbox,
}) => {
  const { id: oldid } = sandbox.getWiki("uk").save(PAGE, `${TEXT}\nСтаре.`);
  await wiki.save(PAGE, `${TEXT}\nДодано.`);
  await openPage(PAGE, { oldid });
  const card = await hoverLink(page, "Сірою вежею");
  await expect(card.getByRole("button", { name: /статтю/ })).toBeVisible();
  await expect(card.getByRole("button", { name: /посилання…/ })).toHaveCount(0);

  await wiki.signIn("~2027-1");
  await openPage(PAGE);
  await page.mouse.move(0, 0);
  await hoverLink(page, "Сірою вежею");
  await expect(card.getByRole("button", { name: /статтю/ })).toBeVisible();
  await expect(card).not.toContainText("Увійдіть");
  await expect(card.getByRole("button", { name: /посилання…/ })).toHaveCount(0);
});

test.describe("a title with both a template call and a plain link", () => {
  const TITLE = "Дві вежі";
  const templateText = "{{нп|Сіра вежа|Вежа|en|Grauer Turm}} стоїть.\n\n";
  const article = { wiki: "uk", title: TITLE, wikitext: `${templateText}Біля [[Сіра вежа|вежі]] є сад.` };
  test.use({ dataset: defineDataset(dataset, { pages: [article] }) });

  test("only the bare link offers an edit, and only it changes", async ({ page, openPage, wiki }) => {
    await openPage(TITLE);
    const card = page.locator(".card");
    const acceptButton = card.getByRole("button", { name: /посилання…/ });
    await hoverLink(page, /^вежі/);
    await expect(acceptButton).toBeVisible();
    await page.keyboard.press("Escape");
    await hoverLink(page, /^Вежа/);
    await expect(card).toContainText("Надійний збіг");
    await expect(acceptButton).toHaveCount(0);
    await page.keyboard.press("Escape");

    await hoverLink(page, /^вежі/);
    await acceptButton.click();
    await clickButton(page, "Зберегти");
    await expect(getTopDialog(page)).toContainText("Зміни збережено");
    expect(await wiki.getText(TITLE)).toBe(`${templateText}Біля {{нп|Сіра вежа|вежі|en|Grauer Turm}} є сад.`);
  });
});

test.describe("a bare link beside templates for its title", () => {
  const poet = "{{нп|Поет|перший|en|Ostap Verbniak}} і [[Поет|голий]].";
  const towers = "{{нп|Вежа|перша|en|Grauer Turm}}, {{нп|Вежа|друга|en|Altes Tor}} і [[Вежа|гола]].";
  test.use({
    dataset: defineDataset(dataset, {
      pages: [{ wiki: "uk", title: "Тезки", wikitext: `${poet}\n\n${towers}` }],
    }),
  });

  test("is retargeted together with the template", async ({ page, openPage, wiki }) => {
    await openPage("Тезки");
    const card = await hoverLink(page, /^голий/);
    await card.getByRole("button", { name: /посилання…/ }).click();
    await clickButton(page, "Зберегти");
    await expect(getTopDialog(page)).toContainText("Зміни збережено");
    expect(await wiki.getText("Тезки")).toBe(
      `[[Остап Вербняк|перший]] і [[Остап Вербняк|голий]].\n\n${towers}`,
    );
  });

  test("does not get the verdict sure if the templates have different targets", async ({
    page,
    openPage,
  }) => {
    await openPage("Тезки");
    for (const text of [/^перша/, /^гола/, /^друга/, /^гола/, /^перша/]) {
      const card = await hoverLink(page, text);
      await expect(card).toContainText(
        text.test("гола") ? /Надійного збігу немає|не знайдено/ : "Надійний збіг",
      );
      await page.keyboard.press("Escape");
    }
  });
});
