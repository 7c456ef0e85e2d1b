import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { demoDataset } from "../../../scripts/sandbox/demo-dataset";

export const TITLE = "Стефан Банах";

/** Lacks «Нагороди» and a link to the university. Both are preceded by markup that shifts offsets. */
export const SAVED_TEXT = `'''Стефан Банах''' (1892, [[Краків]] — 1945, [[Львів]]) — польський математик 𝔹&nbsp;<ref>Довідник.</ref>.

== Життєпис ==
Його хист помітив {{нп|Гуго Штейнгауз||en|Hugo Steinhaus}}. Він був професором у Львівському університеті до війни.

== Див. також ==
* [[Банахів простір]]

== Примітки ==
{{Примітки}}

[[Категорія:Польські математики]]`;

export const dataset = defineDataset(demoDataset, {
  pages: [{ wiki: "uk", title: TITLE, wikitext: SAVED_TEXT }],
});

export const insertExpectedLink = (text) =>
  text.replace("Львівському університеті", "[[Львівський університет|Львівському університеті]]");
export const insertExpectedSection = (text) => text.replace("== Див.", "== Нагороди ==\nПремія.\n\n== Див.");

export const getPanel = (page) => page.getByRole("region", { name: "Підказки Містка" });
export const getAddSectionButton = (page) => page.getByRole("button", { name: "Додати розділ «Нагороди»" });
export const getSendButton = (page) => page.getByRole("button", { name: "Надіслати незбережений текст" });
export const getAddLinkButton = (page) =>
  page.getByRole("button", { name: "Додати посилання на «Львівський університет»" });

export async function getPanelPosition(page, selector) {
  const [panelBox, elementBox] = await Promise.all([
    getPanel(page).boundingBox(),
    page.locator(selector).boundingBox(),
  ]);
  return panelBox.y + panelBox.height <= elementBox.y ? "above" : "over";
}
