import { expect, expectAccessible, test } from "../fixtures";
import { expectState, getCard, hoverLink, SURE_OR_LIKELY } from "./card";
import { dataset, PAGE } from "./dataset";

const TOWER = "Вартбергер Турм";

test.use({ dataset });

const pageErrors: Error[] = [];
test.beforeEach(async ({ page }) => {
  pageErrors.length = 0;
  page.on("pageerror", (error) => pageErrors.push(error));
});
test.afterEach(() => expect(pageErrors, "uncaught errors in the page").toEqual([]));

async function expectTowerMatch(page) {
  await expectState(page, SURE_OR_LIKELY);
  await expect(getCard(page).getByRole("heading")).toContainText("Wartberger Turm");
  await expect(getCard(page).locator(".notice")).toHaveCount(0);
}

test("after a 429 the card shows a countdown, waits for Retry-After and shows the match", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(PAGE);
  sandbox.addFault({ retryAfter: 3, times: 1 });
  const card = await hoverLink(page, TOWER);
  await expect(card).toContainText(/ліміт запитів.*через \d с/);
  await expectAccessible(page);
  await expectTowerMatch(page);
  const [rateLimitedRequest, ...laterRequests] = sandbox.log;
  const retriedRequest = laterRequests.find(
    ({ params }) => JSON.stringify(params) === JSON.stringify(rateLimitedRequest.params),
  );
  expect((retriedRequest?.time ?? 0) - rateLimitedRequest.time).toBeGreaterThanOrEqual(3000);
});

test("after a 503 the card shows the error and retries automatically", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(PAGE);
  sandbox.addFault({ site: "en", status: 503, retryAfter: 5, times: 1 });
  const card = await hoverLink(page, TOWER);
  await expect(card).toContainText(/Не вдалося отримати відповідь.*через \d с/);
  await expect(card).not.toHaveAttribute("data-state", "not-found");
  await expectTowerMatch(page);
});

test.describe("with 10 requests a minute", () => {
  test.use({ network: { perMinute: 10 } });

  test("the first link is matched, the second shows a countdown, and at most 3 requests get a 429", async ({
    page,
    openPage,
    sandbox,
  }) => {
    await openPage(PAGE);
    const card = await hoverLink(page, TOWER);
    await expect(card).toContainText("Wartberger Turm");
    await hoverLink(page, "Мур 7");
    await expect(card).toContainText(/через \d+ с/);
    await page.waitForTimeout(1000);
    expect(sandbox.log.filter(({ status }) => status === 429).length).toBeLessThanOrEqual(3);
  });
});

test("a timeout shows an error, and the retry button loads the match", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(PAGE);
  sandbox.addFault({ site: "en", hang: true, times: 1 });
  const card = await hoverLink(page, TOWER);
  await expect(card).toContainText("надто довго не відповідає", { timeout: 25_000 });
  await card.getByRole("button", { name: "Спробувати ще раз" }).click();
  await expectTowerMatch(page);
});

test("the card shows an offline error and retries when the connection returns", async ({
  page,
  openPage,
  context,
}) => {
  await openPage(PAGE);
  await context.setOffline(true);
  const card = await hoverLink(page, TOWER);
  await expectState(page, "failed");
  await expect(card).toContainText("Немає з'єднання");
  await expectAccessible(page);
  await context.setOffline(false);
  await expectTowerMatch(page);
});

for (const fault of ["html", "cutOff"]) {
  test(`a malformed response (${fault}) is reported and not cached as "not found"`, async ({
    page,
    openPage,
    sandbox,
  }) => {
    await openPage(PAGE);
    let isBroken = true;
    sandbox.addFault({ when: () => isBroken, [fault]: true });
    const card = await hoverLink(page, TOWER);
    await expectState(page, "failed");
    await expect(card).toContainText("незрозумілу відповідь");
    isBroken = false;
    await openPage(PAGE);
    await hoverLink(page, TOWER);
    await expectTowerMatch(page);
  });
}

test("if Wikidata fails, the card shows the data from Wikipedia", async ({ page, openPage, sandbox }) => {
  await openPage(PAGE);
  sandbox.addFault({ site: "wikidata", status: 500 });
  const card = await hoverLink(page, TOWER);
  await expect(card).toContainText("Wartberger Turm");
  await expect(card).toContainText("сайту «Вікідані»");
  await expect(card).not.toHaveAttribute("data-state", "sure");
  await card.getByRole("button", { name: /Wartberger Turm/ }).click();
  await expect(card.getByRole("link", { name: "англійська" })).toBeVisible();
});

const STORAGE_FAULTS = {
  denied: () => {
    const throwSecurityError = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    indexedDB.open = throwSecurityError;
    Object.defineProperty(window, "localStorage", { get: throwSecurityError });
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, breakStorage] of Object.entries(STORAGE_FAULTS)) {
  test(`matching works when storage is ${name}`, async ({ page, openPage }) => {
    await page.addInitScript(breakStorage);
    await openPage(PAGE);
    await hoverLink(page, TOWER);
    await expectTowerMatch(page);
  });
}

test("corrupt storage entries are ignored", async ({ page, openPage }) => {
  await openPage(PAGE);
  await hoverLink(page, TOWER);
  await expectTowerMatch(page);
  const corruptedCount = await page.evaluate(async () => {
    localStorage.setItem("mistok-requests:x", '{"sent":7');
    const waitForSuccess = (request) =>
      new Promise<never>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database: IDBDatabase = await waitForSuccess(indexedDB.open("mistok"));
    const store = database.transaction("replies", "readwrite").objectStore("replies");
    const keys: string[] = await waitForSuccess(store.getAllKeys(IDBKeyRange.bound("reply:", "reply;")));
    for (const [index, key] of keys.entries()) {
      const entry = JSON.parse(await waitForSuccess(store.get(key)));
      entry.state.data = { query: 5 };
      await waitForSuccess(store.put(index % 2 ? "{cut" : JSON.stringify(entry), key));
    }
    return keys.length;
  });
  expect(corruptedCount).toBeGreaterThan(1);
  await openPage(PAGE);
  await hoverLink(page, TOWER);
  await expectTowerMatch(page);
});
