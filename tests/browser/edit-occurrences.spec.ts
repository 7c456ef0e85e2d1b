import { dataset, PAGE, USER } from "../edits/dataset";
import { clickButton, getTopDialog } from "./edit-steps";
import { expect, expectAccessible, test, waitForLoader } from "./fixtures";

const LINK = "[[Weisse Elster]]";
const INFOBOX = `{{Картка|центр=${LINK}}}`;
const CITY = `Місто ${LINK} давнє.`;
const RIVER = `Воно стоїть на річці ${LINK}.`;
const RIVER_BANK_SENTENCE = `Береги річки ${LINK} круті.`;
const pages = [
  ...dataset.pages.map((page) =>
    page.title === PAGE
      ? { ...page, wikitext: [INFOBOX, CITY, RIVER, RIVER_BANK_SENTENCE].join("\n\n") }
      : page,
  ),
  {
    wiki: "uk",
    title: "Шаблон:Картка",
    wikitext: `Центр: {{{центр}}}{{#ifeq:{{{центр}}}|${LINK}|[[Категорія:Центри]]}}`,
  },
];

test.use({ dataset: { ...dataset, pages }, user: USER, home: "mediawiki" });

test("the hovered occurrence is selected, and a deselection persists after reordering", async ({
  page,
  openPage,
  wiki,
}) => {
  await openPage(PAGE);
  await waitForLoader(page);
  await page.locator("#mw-content-text p", { hasText: "Воно стоїть" }).locator("a.new").hover();
  await page
    .locator(".card")
    .getByRole("button", { name: /посилання…/ })
    .click();
  const dialog = getTopDialog(page);
  const getCheckbox = (sentence) => dialog.getByRole("checkbox", { name: sentence });
  await expect(getCheckbox("Воно стоїть на річці Weisse Elster.")).toBeChecked();
  await expect(getCheckbox("Місто Weisse Elster давнє.")).toHaveAccessibleDescription(/слова «Місто»/);
  await expect(getCheckbox("центр: Weisse Elster")).toHaveAccessibleDescription(/Шаблон обробляє/);
  await expectAccessible(page);

  await getCheckbox("Береги річки").uncheck();
  const reorderedText = [INFOBOX, RIVER_BANK_SENTENCE, CITY, RIVER].join("\n\n");
  await wiki.save(PAGE, reorderedText);
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("сторінку змінили");
  await clickButton(page, "Зберегти");
  await expect(dialog).toContainText("Зміни збережено");
  expect(await wiki.getText(PAGE)).toBe(
    reorderedText.replace(`річці ${LINK}`, "річці {{нп|Weisse Elster||en|Weisse Elster}}"),
  );
});
