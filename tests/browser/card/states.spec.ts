import { demoDataset, ITEM, START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import { expect, expectAccessible, tagExtended, test } from "../fixtures";
import { expectState, hoverLink, SURE_OR_LIKELY } from "./card";

test.use({ dataset: demoDataset });

const EXPECTED_CARD_STATES = [
  ["Гуго Штейнгауз", "sure", "Hugo Steinhaus"],
  ["Станіслав Улям", "sure", "вказано в шаблоні"],
  ["Пер Енфло", "likely", "Імовірний збіг"],
  ["Лос-Аламос", "several", "Нью-Мексико"],
  ["Банахом", "existing", "Стефан Банах"],
  ["Шотландській кав'ярні", "existing", "Шотландська кав'ярня"],
  ["Рома", "not-found", "не знайдено"],
];

for (const [home, useparsoid, colorScheme] of [
  ["sandbox", 1, "light"],
  ["sandbox", 0, "dark"],
  ["mediawiki", 1, "light"],
  ["mediawiki", 0, "light"],
] as const) {
  test.describe(
    `${home}, ${useparsoid ? "Parsoid" : "legacy parser"}, ${colorScheme}`,
    tagExtended(home === "sandbox" ? !useparsoid : Boolean(useparsoid)),
    () => {
      test.use({ home, colorScheme });

      test("the demo article shows each state of the card", async ({ page, openPage, sandbox }) => {
        await openPage(START_PAGE, { useparsoid });
        expect(sandbox.log.filter(({ site }) => site !== "uk")).toEqual([]);
        for (const [text, state, expectedText] of EXPECTED_CARD_STATES) {
          const card = await hoverLink(page, text);
          await expectState(page, state);
          await expect(card).toContainText(expectedText);
          await expect(card).not.toContainText(/Q\d/);
          if (home === "sandbox") await expectAccessible(page);
        }
      });
    },
  );
}

test("the card links to the file page, the articles and the item", async ({ page, openPage }) => {
  await openPage(START_PAGE, { uselang: "en" });
  const card = await hoverLink(page, "Шотландська книга");
  const expectLink = (name: string) => expect(card.getByRole("link", { name, exact: true }));
  await expectLink("File page").toHaveAttribute("href", "https://en.wikipedia.org/wiki/File:Notebook.svg");
  await expectLink("English").toHaveAttribute("href", "https://en.wikipedia.org/wiki/Scottish_Book");
  await expectLink("Polish").toHaveAttribute("href", "https://pl.wikipedia.org/wiki/Ksi%C4%99ga_Szkocka");
  await expectLink("Wikidata").toHaveAttribute("href", `https://www.wikidata.org/wiki/${ITEM.scottishBook}`);
  await expect(card.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("one of several candidates can be picked, and has the verdict unsure", async ({ page, openPage }) => {
  await openPage(START_PAGE);
  const card = await hoverLink(page, "Лос-Аламос");
  await card.getByRole("button", { name: /Нью-Мексико/ }).click();
  await expect(card).toContainText("Непевний збіг");
  await expect(card.getByRole("link", { name: "англійська" })).toHaveAttribute("href", /New_Mexico$/);
});

test("a rejection persists across a browser restart, and can be undone", async ({
  page,
  openPage,
  restartBrowser,
}) => {
  await openPage(START_PAGE);
  const initialCard = await hoverLink(page, "Гуго Штейнгауз");
  await expect(initialCard).toContainText("англійська");
  await initialCard.getByRole("button", { name: "Це не те" }).click();
  await expect(initialCard).toContainText("Відхилено");

  const tab = await restartBrowser();
  await openPage(START_PAGE, {}, tab);
  const card = await hoverLink(tab, "Гуго Штейнгауз");
  await expectState(tab, /not-found|several/);
  await card.getByRole("button", { name: "Повернути" }).click();
  await expectState(tab, SURE_OR_LIKELY);
  await expect(card.getByRole("heading")).toContainText("Hugo Steinhaus");
});

test("a pinned card stays open when another link moves under the pointer, and while the user types", async ({
  page,
  openPage,
}) => {
  await openPage(START_PAGE);
  const card = await hoverLink(page, "Гуго Штейнгауз");
  await card.getByRole("button", { name: "Це не те" }).click();
  await expect(card).toContainText("Відхилено");
  // The card is in the top layer, above any z-index, so the pointer must rest outside it.
  await page.mouse.move(1, 1);
  const otherLink = page.locator("#mw-content-text a.new", { hasText: "Владислав Орлич" }).first();
  await otherLink.evaluate((link) => {
    link.style.cssText = "position: fixed; inset: 0; z-index: 2147483647";
  });
  // Chromium updates `:hover` in the frame after a layout change, and an idle page renders no such frame.
  const isHoveredInNextFrame = () =>
    otherLink.evaluate((link) => new Promise(requestAnimationFrame).then(() => link.matches(":hover")));
  await expect.poll(isHoveredInNextFrame).toBe(true);
  await page.waitForTimeout(600);
  await expect(card).toContainText("Відхилено");
  await otherLink.evaluate((link) => link.removeAttribute("style"));

  await card.getByText(/Інші варіанти|Знайти вручну/).click();
  await card.locator("input").fill("Steinhaus");
  await otherLink.dispatchEvent("pointerover", { clientX: 1, clientY: 1 });
  await page.waitForTimeout(600);
  await expect(card.locator("input")).toHaveValue("Steinhaus");
});

test("a reload is served from the stored cache", async ({ page, openPage, sandbox }) => {
  async function countVisitRequests() {
    await openPage(START_PAGE);
    sandbox.log.length = 0;
    const card = await hoverLink(page, "Шотландська книга");
    await expect(card.getByRole("img")).toBeVisible();
    await page.waitForTimeout(1000);
    return sandbox.log.length;
  }
  expect(await countVisitRequests()).toBeGreaterThan(0);
  // On a busy machine, the first visit may end before its page pass does.
  await expect.poll(countVisitRequests, { timeout: 30_000 }).toBe(0);
});

test("an item picked manually that has an article has the verdict unsure", async ({ page, openPage }) => {
  await openPage(START_PAGE);
  const card = await hoverLink(page, "Рома");
  await card.getByRole("button", { name: "Знайти вручну" }).click();
  await card.locator("input").fill("Стефан Банах");
  await page.keyboard.press("Enter");
  await card.getByRole("button", { name: /Стефан Банах/ }).click();
  await expect(card.locator(".card-verdict")).toContainText(/Непевний збіг.*вже є/);
});

test.describe("signed in", () => {
  test.use({ user: "Демо" });

  test("after a save the card offers a reload instead of the edit, and keeps the focus", async ({
    page,
    openPage,
  }) => {
    await openPage(START_PAGE);
    const card = await hoverLink(page, "Гуго Штейнгауз");
    const acceptButton = card.getByRole("button", { name: /посилання…/ });
    await acceptButton.click();
    await page.getByRole("button", { name: "Зберегти", exact: true }).click();
    await page.getByRole("button", { name: "Готово" }).click();
    await expect(card).toBeFocused();
    await expect(acceptButton).toHaveCount(0);
    await expectAccessible(page);
    await Promise.all([
      page.waitForEvent("load"),
      card.getByRole("button", { name: "Оновити сторінку" }).click(),
    ]);
    await expect(await hoverLink(page, "Гуго Штейнгауз")).toContainText("вказано в шаблоні");
  });
});
