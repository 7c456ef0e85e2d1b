import { expect, expectAccessible, test } from "../fixtures";
import { dataset, getAddLinkButton, getSendButton, SAVED_TEXT, TITLE } from "./article";
import { DRIVERS } from "./drivers";

test.use({ dataset, user: "Редакторка" });

const PHRASE = "Свідок Оксана Тестенко, пароль qwertyhunter.";
const UNSAVED_TEXT = `${PHRASE} [[Секретна ціль]] {{Секретний шаблон}}\n== Секретний розділ ==\n${SAVED_TEXT}\n[[Категорія:Секретна]]`;
const SECRET_PATTERN = /тестенк|qwertyhunter|секретн/i;

/** Records the URL and body of every request that a script makes. */
function recordRequests(page) {
  const requests = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest() || request.postData()?.includes("stashedit")) return;
    const query = new URL(request.url()).search;
    requests.push([...new URLSearchParams(query), ...new URLSearchParams(request.postData() ?? "")].join());
  });
  return () => requests.filter((request) => SECRET_PATTERN.test(request));
}

/** Every key and value of Mistok's IndexedDB database and of `localStorage`. */
function dumpStorage(page) {
  return page.evaluate(async () => {
    const getResult = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const entries = [{ ...localStorage }];
    for (const { name } of await indexedDB.databases()) {
      if (!name.startsWith("mistok")) continue;
      const database = await getResult(indexedDB.open(name));
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        entries.push(await Promise.all([getResult(store.getAllKeys()), getResult(store.getAll())]));
      }
      database.close();
    }
    return JSON.stringify(entries);
  });
}

async function waitForHints(page) {
  await expect(page.locator(":is(.link-hints, .section-hints)[aria-busy=false]")).toHaveCount(2);
}

async function openRelations(page) {
  await page.getByText("Зв'язки з іншими категоріями").click();
  await expect(page.getByText("посилається на якусь сторінку категорії «Університети»")).toBeVisible();
}

test("text typed into an article is sent only on the click, and is not stored", async ({
  page,
  openPage,
}) => {
  const getLeaks = recordRequests(page);
  await openPage(TITLE, { action: "edit" });
  await waitForHints(page);
  await expect(getSendButton(page)).toHaveCount(0);
  await page.locator("#wpTextbox1").fill(UNSAVED_TEXT);
  await expect(getSendButton(page)).toBeVisible();
  await openRelations(page);
  await expect(getAddLinkButton(page)).toBeVisible();
  await expectAccessible(page);
  expect(getLeaks()).toEqual([]);

  await getSendButton(page).click();
  await expect.poll(() => getLeaks().join()).toContain("Оксана Тестенко");
  await waitForHints(page);
  await expect(getSendButton(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Змінити статтю для «Львівському університеті»" }).click();
  await page.getByRole("searchbox", { name: "Інша стаття" }).fill("Секретний пошук");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Статей із такою назвою немає.")).toBeVisible();
  const storage = await dumpStorage(page);
  expect(storage).toContain("Польські математики");
  expect(storage).not.toMatch(SECRET_PATTERN);
});

for (const sendUnsavedText of [false, true]) {
  test.describe(`sendUnsavedText: ${sendUnsavedText}`, () => {
    test.use({ settings: { sendUnsavedText, startArticle: false } });

    test("a new page's text is sent only with approval, and is not stored", async ({
      page,
      openPage,
      sandbox,
    }) => {
      const getLeaks = recordRequests(page);
      await openPage("Нова стаття", { action: "edit" });
      await waitForHints(page);
      const requestCount = sandbox.log.length;
      await page.locator("#wpTextbox1").fill(UNSAVED_TEXT);
      if (!sendUnsavedText) {
        await expect(page.getByText("Категорії ще не збережено")).toBeVisible();
        await expect(page.getByText("незбережений текст не надіслано")).toBeVisible();
        expect(sandbox.log).toHaveLength(requestCount);
        await getSendButton(page).click();
      }
      // The lead does not describe the subject and the page has no counterpart, so no hint is confident.
      const expandButtons = page.getByRole("button", { name: /^Показати менш (?:імовірні|певні)/ });
      await expect(expandButtons).toHaveCount(2);
      await expandButtons.last().click();
      await expandButtons.first().click();
      await expect(page.locator(".section-hint", { hasText: "Польські математики" }).first()).toBeVisible();
      await expect(getAddLinkButton(page)).toBeVisible();
      await openRelations(page);
      await waitForHints(page);
      await expect(getSendButton(page)).toHaveCount(0);
      expect(getLeaks().join()).toContain("Категорія:Секретна");
      const storage = await dumpStorage(page);
      expect(storage).toContain("Нова стаття");
      expect(storage).not.toMatch(SECRET_PATTERN);
      expect(storage).not.toContain("Польські математики");
    });
  });
}

test.describe("on MediaWiki", () => {
  test.use({ home: "mediawiki" });

  test("text restored after Preview is not sent, nor are the preview's red links", async ({
    page,
    openPage,
  }) => {
    const getLeaks = recordRequests(page);
    await DRIVERS.textarea.openEditor({ openPage }, TITLE);
    await page.locator("#wpTextbox1").fill(UNSAVED_TEXT);
    await page.locator("#wpPreview").click();
    await page.locator("#wikiPreview a.new", { hasText: "Секретна ціль" }).hover();
    await waitForHints(page);
    await expect(getAddLinkButton(page)).toBeVisible();
    await expect(getSendButton(page)).toBeVisible();
    // Longer than the card's hover delay.
    await page.waitForTimeout(600);
    await expect(page.locator(".card")).toHaveCount(0);
    expect(getLeaks()).toEqual([]);
    expect(await dumpStorage(page)).not.toMatch(SECRET_PATTERN);
  });

  test("text restored by VisualEditor's autosave is not sent", async ({ page, openPage }) => {
    const { openEditor, fieldSelector } = DRIVERS.VisualEditor;
    const getLeaks = recordRequests(page);
    page.on("dialog", (dialog) => dialog.accept());
    await openEditor({ openPage }, TITLE);
    await waitForHints(page);
    await expect(getSendButton(page)).toHaveCount(0);
    await page.evaluate((text) => {
      const model = ve.init.target.getSurface().getModel();
      model.getLinearFragment(new ve.Range(1)).insertContent(text);
      model.breakpoint();
      model.storeChanges();
    }, PHRASE);
    await page.reload();
    await expect(page.locator(fieldSelector)).toContainText(PHRASE);
    await waitForHints(page);
    await expect(getAddLinkButton(page)).toBeVisible();
    expect(getLeaks()).toEqual([]);
    await getSendButton(page).click();
    await expect.poll(() => getLeaks().join()).toContain("Оксана Тестенко");
  });
});
