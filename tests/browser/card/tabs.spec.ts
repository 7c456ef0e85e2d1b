import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { expect, test } from "../fixtures";
import { hoverLink } from "./card";

const LIST_TITLES = ["Перший", "Другий", "Третій", "Четвертий", "П'ятий"];
const generateSyllable = (number: number) =>
  `${"бвгдзклмнпрст"[number % 13]}${"аеиоу"[Math.floor(number / 13) % 5]}`;
const generateName = (listIndex: number, rowIndex: number) =>
  `Ко${generateSyllable(listIndex)}${generateSyllable(rowIndex)} Ма${generateSyllable(rowIndex * 7)}${generateSyllable(rowIndex >> 6)}ський`;

// The lists have no counterparts, so each searches for its links and needs over a fifth of the per-minute limit.
const pages = LIST_TITLES.map((title, listIndex) => ({
  wiki: "uk",
  title,
  wikitext: Array.from({ length: 150 }, (_, rowIndex) => `* [[${generateName(listIndex, rowIndex)}]]`).join(
    "\n",
  ),
}));

test.use({ dataset: defineDataset({ pages }) });

test("five active tabs send fewer than 150 requests a minute in total", async ({
  openPage,
  openTab,
  sandbox,
}) => {
  const tabs = [];
  for (const [listIndex, title] of LIST_TITLES.entries()) {
    const tab = await openTab();
    await openPage(title, {}, tab);
    await expect(await hoverLink(tab, generateName(listIndex, 0))).toBeVisible();
    tabs.push(tab);
  }
  await expect.poll(() => sandbox.log.length, { timeout: 40_000 }).toBeGreaterThanOrEqual(110);
  let rowIndex = 100;
  await expect(async () => {
    const card = await hoverLink(tabs[4], generateName(4, rowIndex++));
    await expect(card).toContainText(/через \d+ с/, { timeout: 700 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  const windowEndTime = sandbox.log[0].time + 60_000;
  expect(sandbox.log.filter(({ time }) => time < windowEndTime).length).toBeLessThan(150);
  expect(sandbox.log.filter(({ status }) => status === 429)).toEqual([]);
});
