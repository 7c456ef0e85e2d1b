import { WRITE_INTERVAL_MS } from "../../lib/edits/queue/queue-state";
import { buildWorkspaceUrl } from "../../lib/reports/workspace-url";
import { getSiteOrigin } from "../../lib/wiki/urls";
import { USER } from "../edits/dataset";
import {
  CATEGORY,
  convertLinks,
  createTownText,
  dataset,
  HOMONYM_TOWN,
  PROTECTED_TOWN,
  TOWNS,
  UNCONNECTED_PAGE,
} from "../edits/queue/dataset";
import { clickButton, getTopDialog, hoverLink, isEdit } from "./edit-steps";
import { expect, expectAccessibleInAllModes, test } from "./fixtures";

test.use({ dataset, user: USER });

const REPORT_URL =
  getSiteOrigin("uk") + buildWorkspaceUrl({ scope: { kind: "category", source: CATEGORY, depth: 0 } });
const getHeading = (page) => getTopDialog(page).locator(".queue-heading");
const getSaveButton = (page) => getTopDialog(page).locator(".dialog-footer .primary");

/** Returns the title of the current page once its diff is displayed. */
async function waitForDiff(page) {
  await expect(getTopDialog(page).locator(".edit-diff")).toBeVisible();
  return getHeading(page).innerText();
}

/** Lets `pressSave` advance `Date.now`. Unlike `page.clock`, it leaves the timers that MediaWiki's loader uses. */
function installClockOffset(page) {
  return page.addInitScript(() => {
    const getRealTime = Date.now;
    Date.now = () => getRealTime() + Number(sessionStorage.clockOffsetMs ?? 0);
  });
}

async function pressSave(page) {
  await page.evaluate((offsetMs) => {
    sessionStorage.clockOffsetMs = Number(sessionStorage.clockOffsetMs ?? 0) + offsetMs;
  }, WRITE_INTERVAL_MS);
  await expect(getSaveButton(page)).toBeEnabled();
  await page.keyboard.press("s");
}

test.describe("on real MediaWiki", () => {
  test.use({ home: "mediawiki" });

  test("a category report queues and saves ten pages despite an edit conflict and a reload", async ({
    page,
    wiki,
    sandbox,
  }) => {
    test.slow();
    await installClockOffset(page);
    await page.goto(REPORT_URL);
    await page
      .getByRole("row", { name: /Grauer Turm/ })
      .getByRole("checkbox")
      .check();
    await page
      .getByRole("row", { name: /Weisse Elster/ })
      .getByRole("checkbox")
      .check();
    await page.getByRole("button", { name: "Переглянути зміни: 12 сторінок" }).click();

    const dialog = getTopDialog(page);
    const expectedTexts = new Map(TOWNS.map((town) => [town, convertLinks(createTownText(town))]));
    const savedTowns = [];
    for (let remainingCount = 12; remainingCount > 0; remainingCount--) {
      await expect(dialog).toContainText(`У черзі: ${remainingCount}`);
      if (remainingCount === 6) {
        await page.reload();
        await page.getByRole("button", { name: "Черга редагувань" }).click();
        await expect(dialog).toContainText("Журнал (6)");
      }
      const town = await waitForDiff(page);
      if (town === HOMONYM_TOWN) {
        await expect(dialog).toContainText("означає інше: «Grauer Turm (film)»");
        await expect(dialog.getByRole("list", { name: "Відповідники" })).toContainText("castle tower");
        await expect(dialog.getByRole("checkbox", { name: /Grauer Turm/ })).not.toBeChecked();
        await expectAccessibleInAllModes(page, "#mistok-root");
      } else if (town === PROTECTED_TOWN) {
        await expect(dialog).toContainText("Сторінку захищено");
        await expect(getSaveButton(page)).toBeDisabled();
      }
      if (!TOWNS.includes(town)) {
        await page.keyboard.press("k");
        continue;
      }
      if (savedTowns.push(town) === 3) {
        const changedText = createTownText(town).replace("стоїть", "лежить");
        await wiki.save(town, changedText);
        expectedTexts.set(town, convertLinks(changedText));
        await pressSave(page);
        await expect(dialog).toContainText("сторінку змінили");
        await expect(dialog.locator(".edit-added").first()).toContainText("лежить");
      }
      await pressSave(page);
    }
    await expect(dialog).toContainText("Черга порожня");
    expect(sandbox.log.filter(isEdit)).toHaveLength(10);
    for (const town of [...TOWNS, HOMONYM_TOWN, PROTECTED_TOWN])
      expect(await wiki.getText(town)).toBe(expectedTexts.get(town) ?? createTownText(town));

    // The first page was saved before the reload.
    const [firstTown] = savedTowns;
    await dialog.getByText("Журнал (12)").click();
    await dialog.getByRole("button", { name: `Скасувати: ${firstTown}` }).click();
    await waitForDiff(page);
    await expectAccessibleInAllModes(page, "#mistok-root");
    await pressSave(page);
    await expect(dialog.locator(".queue-log li", { hasText: firstTown })).toContainText("скасовано");
    expect(await wiki.getText(firstTown)).toBe(createTownText(firstTown));
  });
});

test("after a save on a card, the other pages are queued and saved no faster than the interval", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(TOWNS[0]);
  const card = await hoverLink(page, "Grauer Turm");
  await expect(card.getByRole("button", { name: "Ще на 13 сторінках…" })).toBeVisible();
  await card.getByRole("button", { name: /посилання…/ }).click();
  await clickButton(page, "Зберегти");
  await clickButton(page, "Ще на 13 сторінках…");
  const dialog = getTopDialog(page);
  await expect(dialog).toContainText("У черзі: 12");

  const postponedTown = await waitForDiff(page);
  await page.keyboard.press("n");
  await expect(getHeading(page)).not.toHaveText(postponedTown);
  await waitForDiff(page);
  await page.clock.setFixedTime(Date.now() + 60_000);
  await getSaveButton(page).dblclick();
  await expect(dialog).toContainText("У черзі: 11");
  await waitForDiff(page);
  await expect(getSaveButton(page)).toHaveText("Зачекайте 10 с");
  await page.keyboard.press("s");
  await page.keyboard.press("u");
  await expect(getHeading(page)).toContainText("Скасування:");
  expect(sandbox.log.filter(isEdit)).toHaveLength(2);
});

test("a label in the queue is added and undone, and never replaces another", async ({ page, sandbox }) => {
  const listLabelEdits = () =>
    sandbox.log.flatMap(({ params }) => (params.action === "wbsetlabel" ? params.value : []));
  await installClockOffset(page);
  await page.goto(REPORT_URL);
  const entries = [
    { kind: "label", item: "Q100", label: "Інша назва", pages: [UNCONNECTED_PAGE] },
    { kind: "label", item: "Q5", label: "Брама", pages: [UNCONNECTED_PAGE] },
  ];
  const storedQueue = JSON.stringify({ entries, log: [], attempts: [], lastWriteTime: 0 });
  await page.evaluate(
    ([key, json]) => localStorage.setItem(key, json),
    [`mistok-queue:${USER}`, storedQueue],
  );
  await page.getByRole("button", { name: "Черга редагувань" }).click();
  const dialog = getTopDialog(page);
  await expect(dialog).toContainText(`уже має українську назву «${TOWNS[0]}»`);
  await expect(getSaveButton(page)).toBeDisabled();
  await page.keyboard.press("k");

  await expect(dialog).toContainText("city gate");
  await dialog.getByLabel("Українська назва").fill("");
  await dialog.getByLabel("Українська назва").pressSequentially("Stara  брама");
  await expectAccessibleInAllModes(page, "#mistok-root");
  await getSaveButton(page).click();
  await expect(dialog).toContainText("«Stara брама»: збережено");
  await page.keyboard.press("u");
  await pressSave(page);
  await expect(dialog).toContainText("«Stara брама»: скасовано");
  expect(listLabelEdits()).toEqual(["Stara брама", ""]);
});
