import { demoDataset } from "../../scripts/sandbox/demo-dataset";
import { UNLINKED_PAGE } from "../../scripts/sandbox/demo-dataset/links";
import { getSendButton } from "./editors/article";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ dataset: demoDataset, settings: { sectionHints: false } });

async function openEditor(page, openPage, title = UNLINKED_PAGE, query = {}) {
  await openPage(title, { action: "edit", ...query });
  await expect(page.locator(".link-hints")).toHaveAttribute("aria-busy", "false");
  return page.locator("#wpTextbox1");
}

const getButton = (page, name) => page.getByRole("button", { name, exact: true });
const getAddButton = (page, title) => getButton(page, `Додати посилання на «${title}»`);
const getHint = (page, title) =>
  page.locator(".link-hint", { has: page.locator(`.link-target:text-is("${title}")`) });

test("a hint shows its sentence, is accepted by keyboard, and is one undo step", async ({
  page,
  openPage,
  wiki,
}) => {
  const savedText = await wiki.getText(UNLINKED_PAGE);
  const textarea = await openEditor(page, openPage);
  const initialValue = await textarea.inputValue();
  await expect(getHint(page, "Львівський університет")).toContainText(
    "Навчався у Львівському університеті, згодом",
  );
  await expectAccessible(page);
  await getAddButton(page, "Львівський університет").press("Enter");
  const after = initialValue.replace("Львівському університеті", "[[Львівський університет|$&]]");
  await expect(textarea).toHaveValue(after);
  await expect(getHint(page, "Львівський університет")).toHaveCount(0);
  await expect(page.locator(".link-actions button:focus")).toHaveCount(1);
  await textarea.press("Control+z");
  await expect(textarea).toHaveValue(initialValue);
  await expect(getHint(page, "Львівський університет")).toBeVisible();
  expect(await wiki.getText(UNLINKED_PAGE)).toBe(savedText);
});

test("each Enter accepts one hint, and a double click accepts only one", async ({ page, openPage }) => {
  const textarea = await openEditor(page, openPage);
  const countLinks = async () => (await textarea.inputValue()).split("[[").length;
  const initialValue = await countLinks();
  await page.getByRole("button", { name: "Додати посилання" }).first().dblclick();
  expect(await countLinks()).toBe(initialValue + 1);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  expect(await countLinks()).toBe(initialValue + 3);
});

test("a link to a disambiguation page is retargeted to a listed sense or a search result", async ({
  page,
  openPage,
}) => {
  const textarea = await openEditor(page, openPage);
  const initialValue = await textarea.inputValue();
  const firstHint = page.locator(".link-hint").first();
  await expect(firstHint).toContainText("Посилання веде на сторінку неоднозначності «Міра».");
  await expect(firstHint).toContainText("Інші значення: Міра (зоря)");
  await firstHint.locator("[aria-expanded]").press("Enter");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(textarea).toHaveValue(initialValue.replace("[[Міра|", "[[Міра множини|"));

  await getButton(page, "Змінити статтю для «Львівському університеті»").click();
  await page.getByRole("searchbox", { name: "Інша стаття" }).fill("Львівська полі");
  await page.keyboard.press("Enter");
  await page.locator(".link-choice", { hasText: "Львівська політехніка" }).click();
  await expect(textarea).toHaveValue(/у \[\[Львівська політехніка\|Львівському університеті\]\],/);
});

test("a rejection persists across a browser restart, and can be undone", async ({
  page,
  openPage,
  restartBrowser,
}) => {
  await openEditor(page, openPage);
  await getAddButton(page, "Стефан Банах").press("Delete");
  await expect(getHint(page, "Стефан Банах")).toHaveCount(0);
  await getButton(page, "Повернути: Стефан Банах").click();
  await expect(getAddButton(page, "Стефан Банах")).toBeFocused();
  await getButton(page, "Відхилити «Стефан Банах»").click();
  await openEditor(page, openPage);

  const tab = await restartBrowser();
  await openEditor(tab, (title, query) => openPage(title, query, tab));
  await expect(getHint(tab, "Львівський університет")).toBeVisible();
  await expect(getHint(tab, "Стефан Банах")).toHaveCount(0);
  await tab.getByText("Відхилені посилання (1)").click();
  await expectAccessible(tab);
  await getButton(tab, "Повернути: Стефан Банах").click();
  await expect(getHint(tab, "Стефан Банах")).toBeVisible();
});

test("a word rejected for all pages is undoable, and a topic of the graph selects its phrase", async ({
  page,
  openPage,
}) => {
  const textarea = await openEditor(page, openPage);
  await getHint(page, "Стефан Банах").getByRole("button", { name: "Не пропонувати слово" }).click();
  await expect(getHint(page, "Стефан Банах")).toHaveCount(0);
  await getButton(page, "Повернути: Стефан Банах").click();
  await expect(getAddButton(page, "Стефан Банах")).toBeFocused();

  await page.getByText("Граф тем").click();
  await page.getByText("Текстовий опис графа").click();
  await expect(page.locator(".topic-list")).toContainText("Львівський університет (немає посилання).");
  await expectAccessible(page);
  await getButton(page, "Львівський університет").click();
  expect(
    await textarea.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
  ).toBe("Львівському університеті");
});

test("text pasted into a new page gets ten hints, keeps the focused one, and shows more", async ({
  page,
  openPage,
  sandbox,
}) => {
  const names = "Адам Богдан Василь Гнат Данило Євген Захар Іван Кирило Левко Марко Назар"
    .split(" ")
    .map((name) => `${name} Вербняк`);
  for (const name of names) sandbox.getWiki("uk").save(name, "Стаття.", "Admin");
  const textarea = await openEditor(page, openPage, "Нова стаття");
  await expect(page.locator(".link-hints")).toContainText("Напишіть або вставте текст");
  const text = `До гуртка належали ${names.join(", ")}.`;
  const hints = page.locator(".link-hint");
  await textarea.fill(text);
  await getSendButton(page).click();
  await expect(hints).toHaveCount(10);
  await hints.first().getByRole("button", { name: "Додати посилання" }).click();
  await expect(getButton(page, "Показати ще 1 (залишилося 1)")).toBeVisible();
  await hints.last().locator("[aria-expanded]").click();
  const searchBox = page.getByRole("searchbox", { name: "Інша стаття" });
  await searchBox.fill("Льв");
  await textarea.evaluate((element, value) => {
    element.value = value;
    element.dispatchEvent(new Event("input"));
  }, text);
  await expect(hints).toHaveCount(11);
  await expect(searchBox).toBeFocused();
  await getButton(page, "Показати ще 1 (залишилося 1)").press("Enter");
  await expect(hints.nth(11).locator(":focus")).toHaveCount(1);
  await page.keyboard.press("ArrowUp");
  await expect(hints.nth(10).locator(":focus")).toHaveCount(1);
});

test("an error is reported, and a retry loads the hints", async ({ page, openPage, sandbox }) => {
  const removeFault = sandbox.addFault({ when: ({ params }) => params.generator === "search", html: true });
  await openEditor(page, openPage);
  removeFault();
  await page.getByRole("button", { name: "Спробувати ще раз" }).click();
  await expect(getHint(page, "Львівський університет")).toBeVisible();
  await expect(page.locator(".link-hints .notice")).toHaveCount(0);
});
