import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { START_PAGE } from "../sandbox/demo-dataset";
import {
  EXPECTED_FORM,
  HOVER_DELAY_MS,
  REJECTED_HINTS,
  REJECTED_LINKS,
  readRejectionRows,
  readSettingsForm,
  toggleCheckbox,
} from "./change-preferences";
import { selectByLabel, selectByText, type WikiTab } from "./wiki-tab";

const UNREJECTED_LINK = "Станіслав Мазур";
const CLAIMED_CARD = '.card:is([data-state="sure"], [data-state="likely"], [data-state="existing"])';

async function switchOn(tab: WikiTab, ...names: string[]): Promise<void> {
  await tab.openMenuItem("settings");
  for (const name of names) await toggleCheckbox(tab, name);
  await tab.clickElement(`dialog ${selectByLabel("Закрити")}`);
}

async function verifySettingsForm(tab: WikiTab, expectedRejectionRows: string[]): Promise<void> {
  await tab.openPage(START_PAGE);
  await tab.openMenuItem("settings");
  expect(await readSettingsForm(tab), "the settings after the upgrade").toEqual(EXPECTED_FORM);
  expect(await tab.hasElement('input[name="sendUnsavedText"]:not(:checked)'), "no opt-in").toBe(true);
  await toggleCheckbox(tab, "enabled");
  expect(await readRejectionRows(tab), "the list of rejections").toEqual(expectedRejectionRows);
}

async function verifyCardSettings(tab: WikiTab): Promise<void> {
  await tab.openPage(START_PAGE);
  await tab.hoverRedLink(UNREJECTED_LINK);
  await sleep(HOVER_DELAY_MS + 1000);
  expect(await tab.hasElement(".card"), "`card` is off").toBe(false);

  await switchOn(tab, "card");
  await tab.hoverRedLink(UNREJECTED_LINK);
  await sleep(HOVER_DELAY_MS / 2);
  expect(await tab.hasElement(".card"), "`hoverDelay` has not elapsed").toBe(false);
  await tab.waitForElement(CLAIMED_CARD);
  await expect
    .poll(() => tab.readTexts(".card a[hreflang]"), { message: "the order of `languages`" })
    .toEqual(["польська", "англійська"]);

  const cardTexts = {
    summaries: "Складено з Вікіданих",
    editing: "язати посилання",
    startArticle: "Почати статтю",
  };
  for (const [name, text] of Object.entries(cardTexts)) {
    const selector = selectByText(".card", text);
    expect(await tab.hasElement(selector), `\`${name}\` is off`).toBe(false);
    await switchOn(tab, name);
    await tab.hoverRedLink(UNREJECTED_LINK);
    await tab.waitForElement(selector);
  }
}

async function verifyMatchRejections(tab: WikiTab): Promise<void> {
  for (const text of REJECTED_LINKS) {
    await tab.hoverRedLink(text);
    await tab.waitForElement('.card:not([data-state="loading"])');
    expect(await tab.hasElement(CLAIMED_CARD), `the match of "${text}" is rejected`).toBe(false);
    await tab.clickElement(selectByText(".card button", "Повернути"));
    await tab.waitForElement(CLAIMED_CARD);
  }
}

async function verifyHints(tab: WikiTab): Promise<void> {
  for (const [index, { title, target, buttonLabel }] of REJECTED_HINTS.entries()) {
    await tab.openPage(title, "?action=edit");
    if (index === 0) {
      await tab.openMenuItem("settings");
      expect(await tab.hasElement("#mistok-hints"), "`sectionHints` and `linkHints` are off").toBe(false);
      await tab.page.keyboard.press("Escape");
      await switchOn(tab, "sectionHints", "linkHints");
      // This button exists only while `hintsCollapsed` is true.
      await tab.clickElement(selectByLabel("Розгорнути підказки"));
    }
    await tab.waitForElement('.section-hints[aria-busy="false"]');
    await tab.waitForElement('.link-hints[aria-busy="false"]');
    expect(await tab.hasElement(selectByLabel(buttonLabel)), `the hint "${target}" is rejected`).toBe(false);
    const summaryText = index === 0 ? "Відхилені розділи" : "Відхилені посилання";
    await tab.clickElement(selectByText("summary", summaryText));
    await tab.clickElement(selectByLabel(`Повернути: ${target}`));
    await tab.waitForElement(selectByLabel(buttonLabel));
  }
}

/**
 * Checks that the changes of `changePreferences` are listed and in effect. Each is then reverted, to prove that
 * it was the cause of the missing element.
 */
export async function verifyPreferences(tab: WikiTab, expectedRejectionRows: string[]): Promise<void> {
  await verifySettingsForm(tab, expectedRejectionRows);
  await verifyCardSettings(tab);
  await verifyMatchRejections(tab);
  await verifyHints(tab);
}
