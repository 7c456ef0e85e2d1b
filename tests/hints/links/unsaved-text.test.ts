import { afterEach, expect, test, vi } from "vitest";
import { createLinkHintsStore, FETCH_INTERVAL_MS } from "../../../lib/hints/links/link-hints-store";
import { isSameText } from "../../../lib/hints/unsaved-text";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { createPage, dataset, TITLE, wikiConfig, zeroThresholdModel } from "./fixtures";

const SAVED_TEXT = "Він довго жив і працював у Києві.";
const TYPED_TEXT = `${SAVED_TEXT}\n\n== Свідки ==\nСвідок Оксана Тестенко, [[Таємна ціль]], {{нп|Таємна назва}}. Це Львів.\n[[Категорія:Таємна]]`;

afterEach(() => vi.useRealTimers());

function startStore({ savedText = SAVED_TEXT, text = savedText, dataset: testDataset = dataset } = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const sandbox = createSandbox(testDataset);
  const options = {
    api: createSandboxClient(sandbox),
    wikiConfig,
    title: TITLE,
    languages: [],
    model: zeroThresholdModel,
  };
  const hintsStore = createLinkHintsStore(options, new AbortController().signal);
  hintsStore.setText(text);
  hintsStore.loadSavedText(savedText);
  const waitForHints = (...titles) =>
    vi.waitFor(() => {
      const { isLoading, hints } = hintsStore.get();
      expect(isLoading).toBe(false);
      expect(hints.map(({ senses }) => senses[0].title).sort()).toEqual(titles);
    }, 4000);
  const getRequests = () => sandbox.log.map(({ params }) => JSON.stringify(params)).sort();
  return { sandbox, hintsStore, waitForHints, getRequests };
}

test("automatic requests do not depend on the editor's text, also after a retry", async () => {
  const controlStore = startStore();
  await controlStore.waitForHints("Київ");
  const { hintsStore, waitForHints, getRequests } = startStore({ text: TYPED_TEXT });
  await waitForHints("Київ");
  hintsStore.setText(`${TYPED_TEXT} ${"Довгий вставлений текст. ".repeat(200)}`);
  hintsStore.retryFetch();
  await vi.advanceTimersByTimeAsync(2 * FETCH_INTERVAL_MS);
  await waitForHints("Київ");
  expect(getRequests()).toEqual(controlStore.getRequests());
});

test("the text of a new page causes no request", async () => {
  const { waitForHints, getRequests } = startStore({ savedText: "", text: TYPED_TEXT });
  await vi.advanceTimersByTimeAsync(2 * FETCH_INTERVAL_MS);
  await waitForHints();
  expect(getRequests()).toEqual([]);
});

test("a click covers the text at that moment, and not what is typed before a retry", async () => {
  const { hintsStore, waitForHints, getRequests } = startStore({ text: TYPED_TEXT });
  await waitForHints("Київ");
  hintsStore.sendApprovedText({ text: TYPED_TEXT, source: "click" });
  await waitForHints("Київ", "Львів");
  hintsStore.setText(`Пароль qwertyhunter. ${TYPED_TEXT}`);
  hintsStore.retryFetch();
  await vi.advanceTimersByTimeAsync(2 * FETCH_INTERVAL_MS);
  await waitForHints("Київ", "Львів");
  expect(getRequests().join()).toContain("Оксана Тестенко");
  expect(getRequests().join()).not.toMatch(/qwertyhunter/i);
});

test("a typed phrase is matched against the loaded articles without a request", async () => {
  const pages = [TITLE, "Леся Українка"].map((title) =>
    createPage(title, { wikitext: SAVED_TEXT, categories: ["Поети"] }),
  );
  const { hintsStore, waitForHints, getRequests } = startStore({
    dataset: defineDataset(dataset, { pages }),
  });
  await waitForHints("Київ");
  const requests = getRequests();
  hintsStore.setText(`${SAVED_TEXT} Читав Лесю Українку.`);
  await waitForHints("Київ", "Леся Українка");
  expect(getRequests()).toEqual(requests);
});

test("with the opt-in, pauses within FETCH_INTERVAL_MS cause one fetch", async () => {
  const { sandbox, hintsStore, waitForHints } = startStore();
  await waitForHints("Київ");
  hintsStore.sendApprovedText({ text: SAVED_TEXT, source: "opt-in" });
  await vi.advanceTimersByTimeAsync(100);
  await waitForHints("Київ");
  sandbox.log.length = 0;
  let text = SAVED_TEXT;
  for (const word of ["Потім", "він", "переїхав", "до", "Львова."]) {
    text += ` ${word}`;
    hintsStore.setText(text);
    hintsStore.sendApprovedText({ text, source: "opt-in" });
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(sandbox.log).toEqual([]);
  await vi.advanceTimersByTimeAsync(FETCH_INTERVAL_MS);
  await waitForHints("Київ", "Львів");
  expect(sandbox.log).toHaveLength(2);
  hintsStore.setText(`<!-- ${text}`);
  await waitForHints();
});

test("revoking the opt-in cancels a scheduled lookup, also for a retry", async () => {
  const { hintsStore, waitForHints, getRequests } = startStore({ text: TYPED_TEXT });
  await waitForHints("Київ");
  const requests = getRequests();
  hintsStore.sendApprovedText({ text: TYPED_TEXT, source: "opt-in" });
  hintsStore.revokeApproval();
  hintsStore.retryFetch();
  await vi.advanceTimersByTimeAsync(2 * FETCH_INTERVAL_MS);
  await waitForHints("Київ");
  expect(getRequests()).toEqual(requests);
});

test("blank lines added by the edit form are not an unsaved change", () => {
  expect(isSameText("А.\n\n== Б ==\nВ.\n", "А.\n== Б ==\nВ.")).toBe(true);
  expect(isSameText("А. В.", "А.В.")).toBe(false);
  expect(isSameText("", undefined)).toBe(false);
});
