import { demoDataset, START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import version1 from "../../platform/stored/version-1.json" with { type: "json" };
import {
  EXTENSION_DIR,
  expect,
  expectAccessible,
  getExtensionOrigin,
  test,
  waitForLoader,
} from "../fixtures";
import { expectCard, expectNoCard, openSettings, STUB_TITLE } from "./journey";

const MAIN_SWITCH = /Місток увімкнено|Mistok is on/;

test.use({ dataset: demoDataset });

async function openPopup(tab, storedEntries = {}) {
  await tab.goto(`${getExtensionOrigin(EXTENSION_DIR)}/popup.html`);
  await tab.evaluate((entries) => chrome.storage.local.set(entries), storedEntries);
  return tab.getByRole("main");
}

const readStoredEntries = (popup) => popup.page().evaluate(() => chrome.storage.local.get());

function recordApplicationRequests(page) {
  const urls = [];
  page.on("request", (request) => request.url().includes("/application/") && urls.push(request.url()));
  return urls;
}

test("an idle page loads no application and sends no request", async ({ page, openPage, sandbox }) => {
  const requestedUrls = recordApplicationRequests(page);
  await openPage(START_PAGE);
  await waitForLoader(page);
  await page.locator("#mw-content-text a:not(.new)").first().hover();
  await page.waitForTimeout(400);
  expect([requestedUrls, sandbox.log]).toEqual([[], []]);
  await expectCard(page);
  expect(requestedUrls).not.toEqual([]);
});

test("`enabled: false` persists across a restart, and the popup resets it to true", async ({
  page,
  openPage,
  restartBrowser,
  openTab,
  sandbox,
}) => {
  await openPage(START_PAGE);
  await (await openSettings(page)).getByLabel(MAIN_SWITCH).uncheck();
  await expect(page.locator("#t-mistok-panel")).toHaveCSS("display", "none");
  await page.keyboard.press("Escape");
  await expectNoCard(page);

  const tab = await restartBrowser();
  const requestedUrls = recordApplicationRequests(tab);
  await openPage(STUB_TITLE, { action: "edit" }, tab);
  await waitForLoader(tab);
  await openPage(START_PAGE, {}, tab);
  await expectNoCard(tab);
  expect([requestedUrls, sandbox.log]).toEqual([[], []]);

  await (await openPopup(await openTab())).getByLabel(MAIN_SWITCH).check();
  await tab.bringToFront();
  await expect(tab.locator("#t-mistok-panel")).not.toHaveCSS("display", "none");
  await expectCard(tab);
});

test("while disabled, a page script cannot read rejections or set `enabled` or `sendUnsavedText`; the user can", async ({
  page,
  openPage,
  openTab,
}) => {
  const popup = await openPopup(await openTab(), version1);
  await expect(popup).toContainText("Grauer Turm");
  await page.bringToFront();
  await openPage(START_PAGE);
  const settings = await openSettings(page);
  await expect(settings).toContainText("Поки Місток вимкнено, цей список");
  const sendBridgeRequest = (patch?) =>
    page.evaluate(
      (patch) =>
        new Promise((resolve) => {
          const id = Math.random();
          document.addEventListener(
            "mistok:response",
            ({ detail }) => JSON.parse(detail).id === id && resolve(detail),
          );
          document.dispatchEvent(
            new CustomEvent("mistok:request", { detail: JSON.stringify({ id, patch }) }),
          );
        }),
      patch,
    );
  expect(await sendBridgeRequest()).not.toContain("rejection:");

  const mainSwitch = settings.getByLabel(MAIN_SWITCH);
  // A real click elsewhere gives the page user activation, which must not suffice.
  await settings.getByRole("heading").click();
  await mainSwitch.dispatchEvent("mouseup");
  await mainSwitch.evaluate((input) => input.labels[0].click());
  expect(await sendBridgeRequest({ enabled: true })).toContain('"isDenied":true');
  await expect(mainSwitch).not.toBeChecked();
  expect(await readStoredEntries(popup)).toEqual(version1);

  expect(await sendBridgeRequest({ sendUnsavedText: true })).toContain('"isDenied":true');

  for (const operateSwitch of [() => mainSwitch.click(), () => mainSwitch.press("Space")]) {
    await operateSwitch();
    await expect(settings).toContainText("Grauer Turm");
    await operateSwitch();
    await expect(settings).not.toContainText("Grauer Turm");
    expect(await sendBridgeRequest({ enabled: true })).toContain('"isDenied":true');
  }

  await mainSwitch.click();
  await expect(settings).toContainText("Grauer Turm");
  expect(await sendBridgeRequest({ sendUnsavedText: true })).toContain('"isDenied":true');
  await settings.getByLabel(/незбережений текст/).click();
  await expect.poll(() => readStoredEntries(popup)).toMatchObject({ sendUnsavedText: true });
});

test("enabling hints renders them in an open editor without a reload", async ({
  page,
  openPage,
  openTab,
}) => {
  await openPopup(await openTab(), { version: 1, sectionHints: false, linkHints: false });
  await openPage(STUB_TITLE, { action: "edit" });
  await (await openSettings(page)).getByLabel("Підказки розділів").check();
  await expect(page.locator(".section-hint").first()).toBeAttached();
});

test("languages are ordered by keyboard, and added by name", async ({ page, openPage, openTab }) => {
  await openPage(START_PAGE);
  const settings = await openSettings(page);
  await settings.getByRole("button", { name: "Нижче: англійська" }).press("Enter");
  await page.keyboard.press("Enter");
  await settings.getByRole("button", { name: "Прибрати: французька" }).press("Enter");
  await page.keyboard.type("Марсіанська\n");
  await expect(settings.getByRole("alert")).toContainText("«Марсіанська» не знайдено");
  await expectAccessible(page);
  await settings.getByLabel("Назва або код мови").fill(" Іспанська ");
  await page.keyboard.press("Enter");
  await settings.getByRole("slider").press("ArrowRight");
  const popup = await openPopup(await openTab());
  await expect
    .poll(() => readStoredEntries(popup))
    .toEqual({ version: 1, languages: ["pl", "de", "en", "es"], hoverDelay: 300 });
});

test("rejections of every kind are listed and undone, synchronised with other tabs", async ({
  page,
  openPage,
  openTab,
}) => {
  const popup = await openPopup(await openTab(), { ...version1, enabled: true });
  await openPage(START_PAGE);
  const settings = await openSettings(page);
  await expect(settings.getByRole("group", { name: "Відхилені" }).getByRole("listitem")).toHaveText([
    /Мир.*Посилання у статті/,
    /Клімат.*Розділ у статті/,
    /Grauer Turm.*«Сіра вежа»/,
  ]);
  await Promise.all([
    settings.getByRole("button", { name: "Повернути: Мир" }).click(),
    popup.getByRole("button", { name: /: Клімат/ }).click(),
  ]);
  for (const view of [settings, popup]) {
    await expect(view.getByRole("button", { name: /^(Повернути|Undo)/ })).toHaveCount(1);
  }
});

test("clearing the cache in the popup makes the page repeat its requests", async ({
  page,
  openPage,
  openTab,
  sandbox,
}) => {
  const countItemRequests = () =>
    sandbox.log.filter(({ params }) => params.action === "wbgetentities").length;
  const countStoredResponses = () =>
    page.evaluate(async () => {
      const promisifyRequest = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await promisifyRequest(indexedDB.open("mistok"));
      const count = await promisifyRequest(database.transaction("replies").objectStore("replies").count());
      database.close();
      return count;
    });
  await openPage(START_PAGE);
  await expectCard(page);
  await page.waitForLoadState("networkidle");
  expect(await countStoredResponses()).toBeGreaterThan(0);
  await openPage(STUB_TITLE);
  const popup = await openPopup(await openTab());
  await popup.getByRole("button", { name: /Очистити кеш|Clear the cache/ }).click();
  await expect(popup).toContainText(/Кеш буде очищено|will be cleared/);
  await page.bringToFront();
  await expect.poll(countStoredResponses).toBe(0);
  const previousRequestCount = countItemRequests();
  await openPage(START_PAGE);
  await expectCard(page);
  expect(countItemRequests()).toBeGreaterThan(previousRequestCount);
});

test("the dialog reports a cleared cache only after the deletion", async ({ page, openPage }) => {
  await openPage(START_PAGE);
  const settings = await openSettings(page);
  const clearButton = settings.getByRole("button", { name: "Очистити кеш" });
  await clearButton.click();
  await expect(settings).toContainText("Кеш очищено");
  await page.evaluate(() => {
    IDBObjectStore.prototype.clear = () => {
      throw new DOMException("Disk error", "UnknownError");
    };
  });
  await clearButton.click();
  await expect(settings.getByRole("alert")).toContainText("Не вдалося очистити кеш");
  await expect(settings).not.toContainText("Кеш очищено");
});

test("a newer version's settings are kept until the user erases them", async ({ page }) => {
  const newerEntries = { version: 2, hoverDelay: { ms: 300 } };
  const popup = await openPopup(page, newerEntries);
  await expect(popup).toContainText(/новіша|newer/);
  await popup.getByLabel(MAIN_SWITCH).uncheck();
  await expect(popup.getByRole("alert")).toBeVisible();
  expect(await readStoredEntries(popup)).toEqual(newerEntries);
  await popup.getByRole("button", { name: /Стерти|Erase/ }).click();
  await expect.poll(() => readStoredEntries(popup)).toEqual({ version: 1, enabled: false });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the dialog and the popup are accessible, ${colorScheme}`, async ({ page, openPage }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 380, height: 1150 });
    const popup = await openPopup(page, { ...version1, enabled: true, card: true, hoverDelay: "damaged" });
    await expect(popup).toContainText("Grauer Turm");
    await expectAccessible(page, "html");
    await openPage(START_PAGE);
    await openSettings(page);
    await expectAccessible(page);
  });
}
