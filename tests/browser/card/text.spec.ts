import { expect, test } from "../fixtures";
import { expectState, hoverLink } from "./card";
import { dataset, MARKUP, PAGE } from "./dataset";

test.use({ dataset });
test.beforeEach(({ openPage }) => openPage(PAGE));

test("any apostrophe, and a Latin homoglyph, find the existing page", async ({ page }) => {
  for (const spelling of ["Камʼяний Яр", "Кам’яний Яр", "Кaм'яний Яр"]) {
    const card = await hoverLink(page, spelling);
    await expectState(page, "existing");
    await expect(card.getByRole("link", { name: "Кам'яний Яр" })).toHaveAttribute("href", /uk\.wikipedia/);
  }
});

test("an item labelled only in mul and Arabic shows its mul label without a language mark", async ({
  page,
}) => {
  const card = await hoverLink(page, "Безіменна вежа");
  await expect(card.getByRole("heading")).toHaveText("Безіменна вежа Turris");
  await expect(card).not.toContainText(/Q\d|برج/);
});

test("markup in labels, titles and file names is rendered as text", async ({ page }) => {
  const card = await hoverLink(page, "Підступна вежа");
  await expect(card.getByRole("heading")).toContainText(MARKUP);
  const article = card.getByRole("link", { name: "англійська" });
  await article.hover();
  expect(new URL((await article.getAttribute("href")) ?? "")).toMatchObject({
    host: "en.wikipedia.org",
    search: "",
  });
  await expect(card.locator("script, [onerror], [onmouseover]")).toHaveCount(0);
  expect(await page.evaluate("window.hacked")).toBeUndefined();
});

test("an image from outside Wikimedia is not loaded", async ({ page, sandbox }) => {
  const thumbnail = { source: "data:image/svg+xml,<svg/>", width: 1, height: 1 };
  const pages = [{ title: "First Tower", pageimage: "A.png", thumbnail }];
  const isImageRequest = ({ params }) => params.prop === "pageimages";
  sandbox.addFault({ when: isImageRequest, response: { batchcomplete: true, query: { pages } } });
  const card = await hoverLink(page, "Перша вежа");
  await expect.poll(() => sandbox.log.find(isImageRequest)?.status).toBe(200);
  await page.waitForTimeout(300);
  await expect(card.locator("img")).toHaveCount(0);
});

test("Russian is ordered last by default", async ({ page }) => {
  const card = await hoverLink(page, "Східна вежа");
  await expect(card.getByRole("heading")).toHaveText("Східна вежа East Tower en");
  await expect(card.locator("a[hreflang]")).toHaveText(["англійська", "польська"]);
});

test("homonyms with one red title each show the target of their own template", async ({ page }) => {
  for (const [text, name] of [
    ["Східна вежа", "East Tower"],
    ["її тезка", "Second Tower"],
    ["Східна вежа", "East Tower"],
  ]) {
    await expect((await hoverLink(page, text)).getByRole("heading")).toContainText(name);
  }
});

test.describe("with Polish first", () => {
  test.use({ settings: { languages: ["pl", "ru"] } });

  test("names and articles are sorted by the user's language order", async ({ page }) => {
    const card = await hoverLink(page, "Східна вежа");
    await expect(card.getByRole("heading")).toContainText("Wieża Wschodnia");
    await expect(card.locator("a[hreflang]")).toHaveText(["польська", "російська", "англійська"]);
  });
});
