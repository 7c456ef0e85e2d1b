import { expect, expectAccessible, test, waitForLoader } from "../fixtures";
import { expectState, getCard, getRedLink, hoverLink, SURE_OR_LIKELY } from "./card";
import { dataset, PAGE } from "./dataset";

test.use({ dataset });
test.beforeEach(async ({ page, openPage }) => {
  await openPage(PAGE);
  await waitForLoader(page);
});

test("moving the pointer across 30 links opens no card and sends no request", async ({ page, sandbox }) => {
  // The events are dispatched in the page, so that a slow test runner cannot extend a 40 ms hover.
  await page.evaluate(async () => {
    for (const link of [...document.querySelectorAll("#mw-content-text a.new")].slice(-30)) {
      link.dispatchEvent(new PointerEvent("pointerover", { bubbles: true, pointerType: "mouse" }));
      await new Promise((resolve) => setTimeout(resolve, 40));
      link.dispatchEvent(new PointerEvent("pointerout", { bubbles: true, pointerType: "mouse" }));
    }
  });
  await page.locator("#mistok-root").waitFor({ state: "attached" });
  await page.waitForTimeout(500);
  await expect(getCard(page)).toHaveCount(0);
  expect(sandbox.log).toEqual([]);
});

test("a delayed response for one link does not appear in the card of another", async ({ page, sandbox }) => {
  const isFirstItemRequest = ({ params }) => params.ids === "Q11";
  sandbox.addFault({ when: isFirstItemRequest, delayMs: 2000 });
  await hoverLink(page, "Перша вежа");
  await expect.poll(() => sandbox.log.some(isFirstItemRequest)).toBe(true);
  await getRedLink(page, "Друга вежа").hover();
  await expect(getCard(page).getByRole("heading")).toContainText("Second Tower");
  await page.waitForTimeout(2000);
  await expect(getCard(page).getByRole("heading")).toContainText("Second Tower");
  await expect(getCard(page)).not.toContainText("First");
});

test("focus opens the card, which is one Tab stop until Enter; Escape closes it and restores the focus", async ({
  page,
}) => {
  const link = getRedLink(page, "Вартбергер Турм");
  await page.getByRole("link", { name: "Долинська" }).focus();
  await page.keyboard.press("Tab");
  const card = page.getByRole("dialog", { name: "Місток: Вартбергер Турм" });
  await expect(card).toContainText("англійська");
  await page.keyboard.press("Tab");
  await expect(card).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(card.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(link).toBeFocused();
  await page.waitForTimeout(400);
  await expect(card).toHaveCount(0);

  await page.keyboard.press("Tab");
  await expect(page.getByRole("dialog", { name: /Вербняк/ })).toBeVisible();
  await getCard(page).getByRole("button", { name: "Закрити картку" }).focus();
  await page.keyboard.press("Tab");
  await expect(getRedLink(page, "Перша вежа")).toBeFocused();

  await expect(page.getByRole("dialog", { name: /Перша вежа/ })).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  // The next element in the page is the template's own link to the item.
  await expect(page.locator('#mw-content-text a[href$="Q11"]')).toBeFocused();
});

test("the card closes when the pointer leaves, and the link keeps its tooltip and navigation", async ({
  page,
}) => {
  const link = getRedLink(page, "Вартбергер Турм");
  const tooltip = await link.getAttribute("title");
  await hoverLink(page, "Вартбергер Турм");
  await expectState(page, SURE_OR_LIKELY);
  await page.mouse.move(0, 0);
  await expect(getCard(page)).toHaveCount(0);
  await expect(link).toHaveAttribute("title", tooltip ?? "none");
  await link.click();
  await expect(page).toHaveURL(/redlink=1/);
});

test("re-enabling the card setting does not reopen the card", async ({ page }) => {
  const card = await hoverLink(page, "Перша вежа");
  await card.getByRole("button", { name: "Налаштування Містка" }).click();
  const setting = page.locator("input[name=card]");
  await setting.uncheck();
  await expect(card).toHaveCount(0);
  await setting.check();
  await expect(page.locator("input[name=summaries]")).toBeEnabled();
  await expect(card).toHaveCount(0);
});

test("links inserted after load get a card; other namespaces and VisualEditor's links do not", async ({
  page,
}) => {
  await expect(await hoverLink(page, "Вартбергер Турм")).toBeVisible();
  await page.locator(".mw-parser-output").evaluate((content) => {
    const formatLink = (title) => `<a class="new" href="/wiki/${title}?action=edit&redlink=1">${title}</a>`;
    content.insertAdjacentHTML(
      "afterbegin",
      `<p>${formatLink("Кам`яний_Яр")}</p><p class="ve-ce-surface">${formatLink("Чернетка")}</p>`,
    );
  });
  await hoverLink(page, "Кам`яний_Яр");
  await expectState(page, "existing");
  for (const text of ["Чернетка", "шаблон"]) {
    await hoverLink(page, text);
    await page.waitForTimeout(500);
    await expect(getCard(page)).toHaveCount(0);
  }
});

test("another gadget's hover popup is suppressed on red links", async ({ page }) => {
  await page.evaluate(() => {
    for (const link of document.querySelectorAll<HTMLElement>("#mw-content-text a")) {
      let timer;
      link.onmouseover = () => {
        timer = setTimeout(
          () => document.body.insertAdjacentHTML("beforeend", "<p class=other-popup>!</p>"),
          1500,
        );
      };
      link.onmouseout = () => clearTimeout(timer);
    }
  });
  for (const text of ["Вартбергер Турм", "Остап Вербняк"]) {
    await expect(await hoverLink(page, text)).toBeVisible();
    await page.waitForTimeout(1600);
  }
  await expect(page.locator(".other-popup")).toHaveCount(0);
  await page.getByRole("link", { name: "Долинська" }).hover();
  await expect(page.locator(".other-popup")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("a tap opens a sheet, from which the link can be followed", async ({ page, openPage }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(PAGE, { useskin: "minerva" });
    await waitForLoader(page);
    await getRedLink(page, "Вартбергер Турм").tap();
    await expectState(page, SURE_OR_LIKELY);
    const card = getCard(page);
    await expect(card).toHaveCSS("animation-name", "none");
    const cardBox = await card.boundingBox();
    expect([cardBox?.x, cardBox?.width, Math.round((cardBox?.y ?? 0) + (cardBox?.height ?? 0))]).toEqual([
      0, 375, 700,
    ]);
    await expect(page.locator(".drawer")).toHaveCount(0);
    await expectAccessible(page);

    // This link is at the top of the page, which the sheet does not cover with any font.
    const loginLinkBox = await page.getByRole("link", { name: "Увійти", exact: true }).boundingBox();
    const initialUrl = page.url();
    await page.touchscreen.tap((loginLinkBox?.x ?? 0) + 10, (loginLinkBox?.y ?? 0) + 10);
    await expect(card).toHaveCount(0);
    await getRedLink(page, "Вартбергер Турм").tap();
    await expectState(page, SURE_OR_LIKELY);
    expect(page.url(), "a tap on the backdrop only closes the sheet").toBe(initialUrl);

    await card.getByRole("button", { name: "Перейти за посиланням" }).tap();
    await expect(page.locator(".drawer")).toBeVisible();
    await expect(card).toHaveCount(0);
  });
});
