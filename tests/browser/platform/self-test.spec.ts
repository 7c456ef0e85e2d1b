import { demoDataset, START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import { expect, expectAccessible, test } from "../fixtures";
import { openSettings } from "./journey";

const USER = "Редакторка";

test.use({ dataset: demoDataset, user: USER });

test("the self-test can be cancelled, runs again and gives a report", async ({ page, openPage, sandbox }) => {
  const removeFault = sandbox.addFault({ site: "wikidata", hang: true });
  await openPage(START_PAGE);
  const settings = await openSettings(page);
  await settings.getByRole("button", { name: "Запустити самоперевірку" }).click();
  const dialog = page.getByRole("dialog", { name: "Самоперевірка Містка" });
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await dialog.getByRole("button", { name: "Скасувати" }).click();
  await expect(dialog.getByRole("listitem").last()).toContainText("Перевірку скасовано.");

  removeFault();
  sandbox.addFault({
    when: ({ params }) => params.prop === "tocdata",
    error: { code: "badvalue", info: USER },
  });
  await dialog.getByRole("button", { name: "Перевірити ще раз" }).click();
  await expect(dialog.getByRole("alert")).toContainText("З помилкою: 1. Пропущено: 1.");
  await dialog.getByText("Текст звіту").click();
  const report = await dialog.locator("pre").innerText();
  expect(report).toMatch(
    /\(extension, Chrome \d+\).*passed +page\/template-links.*headings: api-error; badvalue/s,
  );
  expect(report).not.toMatch(/\p{Script=Cyrillic}/u);
  await expectAccessible(page);
});
