import { expect } from "@playwright/test";
import { START_PAGE } from "../sandbox/demo-dataset";
import { UNLINKED_PAGE } from "../sandbox/demo-dataset/links";
import { selectByLabel, selectByText, type WikiTab } from "./wiki-tab";

export const HOVER_DELAY_MS = 2000;

/** The texts of red links: to a missing article, and to an existing one with another apostrophe. */
const CARD_LINKS = ["Гуго Штейнгауз", "Шотландській кав'ярні"];
const PANEL_LINK = "Юліуш Шаудер";
export const REJECTED_LINKS = [...CARD_LINKS, PANEL_LINK];

/** A section, a link, and a fix of a link to a disambiguation page. */
export const REJECTED_HINTS = [
  {
    title: "Стефан Банах",
    target: "Наукова діяльність",
    buttonLabel: "Відхилити розділ «Наукова діяльність»",
  },
  { title: "Стефан Банах", target: "Шотландська кав'ярня", buttonLabel: "Відхилити «Шотландська кав'ярня»" },
  { title: UNLINKED_PAGE, target: "Міра", buttonLabel: "Відхилити «Міра»" },
];

/** A checkbox is disabled while its parent is off, so the parents come last. */
const CHECKBOX_NAMES = [
  "countryLinks",
  "summaries",
  "editing",
  "startArticle",
  "sectionHints",
  "linkHints",
  "card",
  "enabled",
];

export async function toggleCheckbox(tab: WikiTab, name: string): Promise<void> {
  const selector = `input[name="${name}"]`;
  const isChecked = await tab.hasElement(`${selector}:checked`);
  await tab.clickElement(`${selector}:enabled`);
  await tab.waitForElement(selector + (isChecked ? ":not(:checked)" : ":checked"));
}

/** Reads the open settings dialog. */
export async function readSettingsForm(tab: WikiTab) {
  const delayInput = await tab.waitForElement('input[type="range"]');
  const checkedNames = [];
  for (const name of CHECKBOX_NAMES)
    if (await tab.hasElement(`input[name="${name}"]:checked`)) checkedNames.push(name);
  return {
    checkedNames,
    hoverDelayMs: await delayInput.evaluate((input) => (input as HTMLInputElement).valueAsNumber),
    languages: await tab.readTexts("ol.settings-list .subtle"),
    notices: await tab.readTexts(".settings .notice"),
  };
}

export const EXPECTED_FORM = {
  checkedNames: ["countryLinks"],
  hoverDelayMs: HOVER_DELAY_MS,
  languages: ["pl", "en", "de", "be-tarask"],
  notices: [],
};

/** Expands the list of rejections, and returns the text of its rows without whitespace. */
export async function readRejectionRows(tab: WikiTab): Promise<string[]> {
  await tab.clickElement(selectByText(".settings button", "Показати ще"));
  await tab.waitForElement("ul.settings-list li:nth-child(6)");
  return (await tab.readTexts("ul.settings-list li")).map((text) => text.replace(/\s/g, ""));
}

async function rejectSuggestions(tab: WikiTab): Promise<void> {
  await tab.openPage(START_PAGE);
  for (const text of CARD_LINKS) {
    await tab.hoverRedLink(text);
    await tab.clickElement(selectByText(".card button", "Це не те"));
    await tab.waitForElement(selectByText(".card button", "Повернути"));
  }
  await tab.openMenuItem("panel");
  await tab.clickElement(selectByLabel(`Подробиці та інші варіанти: ${PANEL_LINK}`));
  await tab.clickElement(selectByText(".panel-open button", "Це не «"));
  await tab.waitForElement(selectByText(".panel-open button", "Повернути"));
  for (const { title, target, buttonLabel } of REJECTED_HINTS) {
    await tab.openPage(title, "?action=edit");
    await tab.clickElement(selectByLabel(buttonLabel));
    await tab.waitForElement(`button[aria-label^="Повернути"][aria-label*="${target}"]`);
  }
}

/** Makes every kind of rejection and changes every setting. Returns the rows of the list of rejections. */
export async function changePreferences(tab: WikiTab): Promise<string[]> {
  await rejectSuggestions(tab);
  await tab.clickElement(selectByLabel("Згорнути підказки"));
  await tab.openMenuItem("settings");
  await tab.clickElement(selectByLabel("Вище: польська"));
  await tab.clickElement(selectByLabel("Прибрати: французька"));
  await (await tab.waitForElement(".settings-add input")).type("be-tarask");
  await tab.clickElement(".settings-add button");
  await (await tab.waitForElement('input[type="range"]')).press("End");
  await tab.clickElement(selectByText("button", "Очистити кеш"));
  const rejectionRows = await readRejectionRows(tab);
  expect(rejectionRows).toHaveLength(REJECTED_LINKS.length + REJECTED_HINTS.length);
  for (const name of CHECKBOX_NAMES) await toggleCheckbox(tab, name);

  // A new page load proves that the old release has stored the changes.
  await tab.openPage(START_PAGE);
  await tab.openMenuItem("settings");
  expect(await readSettingsForm(tab), "the settings before the upgrade").toEqual(EXPECTED_FORM);
  return rejectionRows;
}
