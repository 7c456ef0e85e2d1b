import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { expect, test } from "../fixtures";

const createPoetPage = (title, headings) => ({
  wiki: "uk",
  title,
  wikitext: `'''${title}''' — український поет.\n${headings.map((name) => `== ${name} ==\nТекст.\n`).join("")}[[Категорія:Поети]]`,
});
const poetPages = Array.from({ length: 12 }, (_, i) => createPoetPage(`Поет ${i}`, ["Життєпис", "Примітки"]));

test.use({
  dataset: defineDataset({ pages: [createPoetPage("Тема", []), ...poetPages] }),
  viewport: { width: 644, height: 500 },
});

for (const selector of [".section-hint", ".hints-group + .hints-group > summary"])
  test(`refining early hints does not move ${selector} under the pointer`, async ({
    page,
    openPage,
    sandbox,
  }) => {
    let releaseSearches = () => {};
    const until = new Promise<void>((resolve) => {
      releaseSearches = resolve;
    });
    sandbox.addFault({ when: ({ params }) => /incategory/.test(params.gsrsearch), until });
    await openPage("Тема", { action: "edit" });
    await expect(page.locator(".section-hint strong")).toHaveText(["Життєпис"]);
    await expect(page.locator(".section-hints")).toContainText("Уточнюємо список");
    const element = page.locator(selector).first();
    await element.hover();
    const box = await element.boundingBox();
    releaseSearches();
    await expect(page.locator(".section-hint strong")).toHaveText(["Життєпис", "Примітки"]);
    await expect.poll(async () => Math.abs((await element.boundingBox()).y - box.y)).toBeLessThan(1);
  });
