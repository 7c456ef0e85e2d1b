import { demoDataset, START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import { getCard } from "../card/card";
import { expect, expectAccessible, tagExtended, test, waitForLoader } from "../fixtures";
import { expectCard, openSettings } from "./journey";

test.use({ dataset: demoDataset, home: "mediawiki" });

for (const skin of ["vector-2022", "vector", "monobook", "timeless", "minerva"]) {
  test(
    `${skin}: the card and the menu entries work`,
    tagExtended(!["vector-2022", "minerva"].includes(skin)),
    async ({ page, openPage }) => {
      await openPage(START_PAGE, { useskin: skin });
      await expectCard(page);
      await expect(getCard(page)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await expect(page.locator("#t-mistok-panel")).toHaveText("Місток: червоні посилання");
      await openSettings(page);
    },
  );
}

for (const { user, menuId, toggleId } of [
  { user: undefined, menuId: "p-navigation", toggleId: "mw-mf-main-menu-button" },
  { user: "Оксана", menuId: "p-tb", toggleId: "page-actions-overflow-toggle" },
]) {
  test.describe(`Minerva at phone width, ${user ? "signed in" : "signed out"}`, () => {
    test.use({ user, viewport: { width: 390, height: 800 } });

    test(`#${menuId} has both entries with icons, and opens the settings`, async ({ page, openPage }) => {
      await openPage(START_PAGE, { useskin: "minerva" });
      await waitForLoader(page);
      await page.locator(`#${toggleId}`).click();
      for (const kind of ["panel", "settings"]) {
        const icon = page.locator(`#${menuId} #t-mistok-${kind} .minerva-icon`);
        await expect(icon).toBeInViewport();
        await expect(icon).toHaveCSS("clip-path", /^path\(/);
        await expect(icon).toHaveCSS("mask-image", "none");
      }
      await page.locator("#t-mistok-settings a").click();
      await page.getByLabel("Місток увімкнено").uncheck();
      await expect(page.locator("#t-mistok-panel")).toHaveCSS("display", "none");
    });
  });
}
