import { createClaim, createDateValue, createQualifiedClaim } from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { demoDataset, START_PAGE } from "../../scripts/sandbox/demo-dataset";
import { ITEM } from "../../scripts/sandbox/demo-dataset/items";
import { expect, expectAccessible, test, waitForLoader } from "./fixtures";

const MARKUP_LABEL = "<img src=x onerror=alert(1)>";
const SOURCE_URL = "https://example.org/steinhaus";
const birthClaim = createQualifiedClaim("P569", createDateValue("1887-01-14"), {}, [{ P854: SOURCE_URL }]);
const websiteClaim = createClaim("P856", "javascript:alert(1)");
Object.assign(websiteClaim.mainsnak, { datatype: "url" });

test.use({
  dataset: defineDataset(demoDataset, {
    pages: [{ wiki: "en", title: "Hugo Steinhaus", image: "Steinhaus.png" }],
    items: [
      { id: "Q900002001", labels: { en: MARKUP_LABEL } },
      {
        id: ITEM.steinhaus,
        labels: {},
        claims: { P569: [birthClaim], P856: [websiteClaim], P166: [createClaim("P166", "Q900002001")] },
      },
    ],
  }),
});

async function openCard(page, openPage, text) {
  await openPage(START_PAGE);
  await waitForLoader(page);
  await page.locator("a.new", { hasText: text }).first().hover();
  const card = page.locator(".card");
  await expect(card).not.toHaveAttribute("data-state", "loading");
  return card;
}

const getClaimRequestIds = (sandbox) =>
  sandbox.log.filter(({ params }) => params.props === "claims").map(({ params }) => params.ids);

test("signed out, the foreign extract and the summary load without a layout shift", async ({
  page,
  openPage,
  sandbox,
}) => {
  let releaseResponse;
  const until = new Promise((resolve) => {
    releaseResponse = resolve;
  });
  sandbox.addFault({ when: ({ params }) => params.props === "claims", until });
  const card = await openCard(page, openPage, "Гуго Штейнгауз");
  await expect(card).toContainText("Polish mathematician");
  const measureVerdictOffset = async () =>
    (await card.locator(".card-verdict").boundingBox()).y - (await card.boundingBox()).y;
  const initialOffset = await measureVerdictOffset();
  releaseResponse();
  await expect(card.locator(".summary-text")).toHaveText(
    "Гуго Штейнгауз (14 січня 1887, Ясло — 25 лютого 1972, Вроцлав) — польський математик.",
  );
  await expect(card).toContainText("Складено з Вікіданих");
  await expect(card.locator(".card-answer .opening-text")).toContainText("was a Polish mathematician");
  await expect(card.getByRole("heading")).toHaveText("Гуго Штейнгауз Hugo Steinhaus en");
  await expect(card).not.toContainText("Увійдіть");
  expect(await measureVerdictOffset()).toBeCloseTo(initialOffset, 0);
  // The page pass reads the classes of other links' candidates.
  expect(getClaimRequestIds(sandbox).filter((ids) => ids === ITEM.steinhaus)).toHaveLength(1);
});

test("an unsure match has no summary, and its fact table has a warning caption", async ({
  page,
  openPage,
}) => {
  const card = await openCard(page, openPage, "Лос-Аламос");
  await card.locator(".candidate-list button").first().click();
  await card.getByRole("button", { name: "Факти" }).click();
  await expect(card.locator("table")).toContainText("Посилання може означати щось інше");
  await expect(card.locator(".summary")).toHaveCount(0);
});

test("facts link to articles, mark foreign labels, and render markup and script URLs as text", async ({
  page,
  openPage,
}) => {
  const card = await openCard(page, openPage, "Гуго Штейнгауз");
  await card.getByRole("button", { name: "Факти" }).click();
  await expect(card.getByRole("row")).toHaveCount(5);
  await card.getByRole("button", { name: "Усі факти" }).click();
  await expect(card.getByRole("link", { name: "Вроцлав" })).toHaveAttribute(
    "href",
    `https://uk.wikipedia.org/wiki/${encodeURI("Вроцлав")}`,
  );
  await expect(card.getByRole("row", { name: "Заклад освіти" }).locator(".language-mark")).toHaveText("en");
  await expect(card.locator("table")).toContainText(MARKUP_LABEL);
  await expect(card.locator("table")).toContainText("javascript:alert(1)");
  await expect(card.locator("table img, a[href^=javascript]")).toHaveCount(0);
  await expect(card.getByRole("button", { name: "Додати українську назву" })).toHaveCount(0);
  await card.getByRole("button", { name: "Початок статті" }).click();
  await expect(card.locator("figure p[lang=en]")).toContainText("was a Polish mathematician");
  await expectAccessible(page);
});

test("if the claims request fails, keeps the description and shows an error with a retry button", async ({
  page,
  openPage,
  sandbox,
}) => {
  let isFaultActive = true;
  sandbox.addFault({
    when: ({ params }) => isFaultActive && params.props === "claims",
    times: Infinity,
    html: true,
  });
  const card = await openCard(page, openPage, "Гуго Штейнгауз");
  await card.getByRole("button", { name: "Факти" }).click();
  await expect(card.locator(".facts .notice")).toBeVisible();
  await expect(card).toContainText("Polish mathematician");
  isFaultActive = false;
  await card.locator(".facts .notice button").click();
  await expect(card.getByRole("row")).toHaveCount(5);
});

test("a missing page shows a placeholder that is marked as not an article", async ({ page, openPage }) => {
  await openPage("Гуго Штейнгауз");
  const placeholder = page.locator(".placeholder");
  await expect(placeholder).toContainText("Це не стаття Вікіпедії");
  await expect(placeholder.locator(".summary-text")).toContainText("польський математик");
  await expect(placeholder.locator("figure p[lang=en]")).toContainText("was a Polish mathematician");
  await expect(placeholder.getByRole("link", { name: START_PAGE, exact: true })).toBeVisible();
  await expect(placeholder.getByRole("link", { name: "example.org" })).toHaveAttribute("href", SOURCE_URL);
  await expect(placeholder.locator("img")).toBeVisible();
  await expectAccessible(page);
});

test.describe("signed in", () => {
  test.use({ user: "Оля" });

  test("previews a label, keeps it after an API error, saves it once and undoes it", async ({
    page,
    openPage,
    sandbox,
  }) => {
    const card = await openCard(page, openPage, "Гуго Штейнгауз");
    await card.getByRole("button", { name: "Факти" }).click();
    await card.getByRole("button", { name: "Усі факти" }).click();
    await card.getByRole("button", { name: "Додати українську назву: University of Göttingen" }).click();
    const dialog = page.locator("dialog.dialog");
    const saveButton = dialog.getByRole("button", { name: "Зберегти" });
    const getLabelWrites = () =>
      sandbox.log.filter(({ params }) => params.action === "wbsetlabel").map(({ params }) => params.value);
    await expect(saveButton).toBeDisabled();
    await page.keyboard.type(" Геттінгенський  університет");
    await expect(dialog.locator("ins")).toHaveText("Геттінгенський університет");
    await expectAccessible(page);
    expect(getLabelWrites()).toEqual([]);

    sandbox.addFault({
      when: ({ params }) => params.action === "wbsetlabel",
      times: 1,
      error: { code: "readonly", info: "Read-only" },
    });
    await saveButton.click();
    await expect(dialog.getByRole("alert")).toBeVisible();
    await saveButton.dblclick();
    await expect(dialog).toContainText("Збережено у Вікіданих");
    expect(getLabelWrites()).toEqual(["Геттінгенський університет", "Геттінгенський університет"]);
    await dialog.getByRole("button", { name: "Скасувати редагування" }).click();
    await expect(dialog).toContainText("Редагування скасовано");
    expect(getLabelWrites().at(-1)).toBe("");
  });
});
