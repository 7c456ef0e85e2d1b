import { createQualifiedClaim } from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { demoDataset, START_PAGE } from "../../scripts/sandbox/demo-dataset";
import { ITEM } from "../../scripts/sandbox/demo-dataset/items";
import { getSendButton } from "./editors/article";
import { expect, expectAccessible, test, waitForLoader } from "./fixtures";

const TITLE = "Стефан Банах";

const awardClaim = createQualifiedClaim("P166", "Q900002001", {}, [{ P854: "https://example.org/a" }]);

test.use({
  dataset: defineDataset(demoDataset, {
    items: [
      { id: "Q900002001", labels: { uk: "Велика премія Польської академії знань" } },
      { id: ITEM.banach, labels: {}, claims: { P166: [awardClaim] } },
    ],
  }),
  settings: { linkHints: false },
});

async function openEditor(page, openPage, title = TITLE, query = {}) {
  await openPage(title, { action: "edit", ...query });
  await expect(page.locator(".section-hints")).toHaveAttribute("aria-busy", "false");
  return page.locator("#wpTextbox1");
}

const getHint = (page, heading) =>
  page.locator(".section-hint", { has: page.locator(`strong:text-is("${heading}")`) });

test("a hint shows its evidence, and is inserted before the closing sections with no other change", async ({
  page,
  openPage,
  wiki,
}) => {
  const savedText = `'''Стефан Банах''' — польський математик.

==Життєпис==
Текст.

== Див. також ==
* [[Банахів простір]]

==Примітки==
{{reflist}}

{{Математики}}
[[Категорія:Польські математики]]`;
  await wiki.save(TITLE, savedText);
  const textarea = await openEditor(page, openPage);
  const initialText = await textarea.inputValue();
  await expect(getHint(page, "Нагороди")).toContainText(
    "У 4 з 6 схожих статей категорії «Польські математики»",
  );
  await expect(getHint(page, "Біографія")).toHaveCount(0);
  const counterpartHint = getHint(page, "Наукова діяльність");
  await expect(counterpartHint.getByRole("link", { name: "Work", exact: true })).toHaveAttribute(
    "href",
    "https://en.wikipedia.org/wiki/Stefan_Banach#Work",
  );
  await expect(counterpartHint.getByRole("link", { name: "перекласти" })).toHaveAttribute(
    "href",
    /from=en.*section=Work/,
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "Додати розділ «Нагороди»" }).press("Enter");
  await page.keyboard.type("Премія.");
  await expect(textarea).toHaveValue(initialText.replace("== Див.", "== Нагороди ==\nПремія.\n\n== Див."));
  await expect(getHint(page, "Нагороди")).toHaveCount(0);
  expect(await wiki.getText(TITLE)).toBe(savedText);
});

test("a hint's material is fetched on request, and only its sourced sentences are inserted", async ({
  page,
  openPage,
  sandbox,
}) => {
  const textarea = await openEditor(page, openPage);
  const workHint = getHint(page, "Наукова діяльність");
  expect(sandbox.log.filter(({ params }) => params.prop === "extracts")).toEqual([]);
  await workHint.getByText("Що написати").click();
  await expect(workHint.locator("blockquote[lang=en]")).toContainText("His book of 1932");
  const awardsHint = getHint(page, "Нагороди");
  await awardsHint.getByText("Що написати").click();
  await expect(awardsHint.locator("blockquote")).toHaveCount(2);
  await expectAccessible(page);
  await awardsHint.getByRole("button", { name: "Додати розділ із цим текстом" }).click();
  await expect(textarea).toHaveValue(/== Нагороди ==\nСеред відзнак[^\n]+<\/ref>\.\n/);
});

test("hints update with the unsaved text without a request", async ({ page, openPage, sandbox }) => {
  const textarea = await openEditor(page, openPage);
  const initialText = await textarea.inputValue();
  const requestCount = sandbox.log.length;
  await textarea.fill(initialText.replace("== Життєпис ==", "== Відзнаки =="));
  await expect(getHint(page, "Життєпис")).toBeVisible();
  await expect(getHint(page, "Нагороди")).toHaveCount(0);
  expect(sandbox.log).toHaveLength(requestCount);
  expect(requestCount).toBeLessThanOrEqual(12);
});

test("a dismissal persists, and can be undone by keyboard", async ({ page, openPage }) => {
  await openEditor(page, openPage);
  const dismissButton = page.getByRole("button", { name: "Відхилити розділ «Нагороди»" });
  await dismissButton.press("Enter");
  await expect(dismissButton).toHaveCount(0);
  await page.keyboard.press("Enter");
  await dismissButton.dblclick();
  await expect(page.getByText("Відхилені розділи (1)")).toBeVisible();
  await openEditor(page, openPage);
  await expect(dismissButton).toHaveCount(0);
  await page.getByText("Відхилені розділи (1)").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Повернути: Нагороди" }).click();
  await expect(dismissButton).toBeVisible();
});

test("in one section, a hint whose insertion point is outside it cannot be inserted", async ({
  page,
  openPage,
}) => {
  await openEditor(page, openPage, TITLE, { section: 0 });
  await expect(getHint(page, "Життєпис")).toHaveCount(0);
  await expect(getHint(page, "Нагороди")).toContainText("поза фрагментом");
  await expect(getHint(page, "Нагороди").getByRole("button", { name: "Додати" })).toHaveCount(0);
});

test("a new page shows the reason for having no hints until it has a category with similar articles", async ({
  page,
  openPage,
}) => {
  const textarea = await openEditor(page, openPage, "Нова стаття");
  const panel = page.locator(".section-hints");
  await expect(panel).toContainText("не має категорій");
  await textarea.fill("Текст.\n\n[[Категорія:Порожня]]");
  await getSendButton(page).click();
  await expect(panel).toContainText("Схожих статей із розділами не знайдено");
  await textarea.fill("Польський математик.\n\n[[Категорія:Польські математики]]");
  await getSendButton(page).click();
  await getHint(page, "Життєпис").getByRole("button", { name: "Додати" }).dblclick({ delay: 100 });
  await expect(getHint(page, "Життєпис")).toHaveCount(0);
  expect((await textarea.inputValue()).match(/^==.*/gm)).toEqual(["== Життєпис =="]);
});

test("a failed request shows an error, and a retry loads the hints", async ({ page, openPage, sandbox }) => {
  const removeFault = sandbox.addFault({ when: ({ params }) => params.generator === "search", html: true });
  await openEditor(page, openPage);
  const panel = page.locator(".section-hints");
  await expect(panel.locator(".notice")).toBeVisible();
  await expect(panel).not.toContainText("не знайдено");
  removeFault();
  await panel.locator(".notice button").click();
  await expect(getHint(page, "Нагороди")).toBeVisible();
});

test("category relations are fetched on demand, and update with the text", async ({
  page,
  openPage,
  sandbox,
}) => {
  const textarea = await openEditor(page, openPage);
  expect(sandbox.log.filter(({ params }) => params.generator === "categorymembers")).toEqual([]);
  await page.getByText("Зв'язки з іншими категоріями").click();
  const relation = page.getByText("посилається на якусь сторінку категорії «Університети»");
  await expect(relation).toBeVisible();
  await expectAccessible(page);
  await textarea.fill(`[[Варшавський університет]] ${await textarea.inputValue()}`);
  await expect(relation).toHaveCount(0);
});

test("the card shows a red link's outline in reading order", async ({ page, openPage }) => {
  await openPage(START_PAGE);
  await waitForLoader(page);
  await page.locator("a.new", { hasText: "Гуго Штейнгауз" }).first().hover();
  await page.locator(".card").getByRole("button", { name: "Розділи" }).click();
  await expect(page.locator(".section-outline li strong")).toHaveText([
    "Життєпис",
    "Наукова діяльність",

    "Нагороди",
  ]);
  await expect(page.locator(".section-outline")).toContainText("Наприкінці: Джерела.");
  await expectAccessible(page);
});
