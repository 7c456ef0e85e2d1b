import { expect, test, vi } from "vitest";
import { createLinkHintsStore } from "../../../lib/hints/links/link-hints-store";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { createPage, dataset, TITLE, wikiConfig, zeroThresholdModel } from "./fixtures";

const TEXT =
  "Цей поет жив у Києві, бачив Меркурій та Атлантиду. Потім був Львів і [[Лемберг|це місто]]. Вивчав теорію відносності.";
const SIMILAR_TEXT =
  "Цей поет довго жив і працював у [[Київ|Києві]], бачив [[Меркурій]] та [[Атлантида|Атлантиду]]. Потім був [[Львів]], де він писав свої вірші, доки не постарів і не осів у селі.";
const pages = [
  createPage(TITLE, { wikitext: TEXT }),
  ...Array.from({ length: 9 }, (_, i) => createPage(`Автор ${i}`, { wikitext: SIMILAR_TEXT })),
];
/** Gives every candidate a probability near 1, so that only the rules exclude one. */
const { detection } = zeroThresholdModel;
const model = {
  ...zeroThresholdModel,
  detection: { ...detection, output: { ...detection.output, bias: 100 } },
};

/** Starts a store whose check of generated titles, which the final hints need, waits for `releaseRequests`. */
function startStore(isFailingRequest = (_) => false) {
  const sandbox = createSandbox(defineDataset(dataset, { pages }));
  let releaseRequests = () => {};
  const promise = new Promise<void>((resolve) => {
    releaseRequests = resolve;
  });
  sandbox.addFault({ when: ({ params }) => params.action === "parse", until: promise });
  sandbox.addFault({ when: isFailingRequest, error: { code: "internal", info: "" }, times: 1 });
  const options = { api: createSandboxClient(sandbox), wikiConfig, title: TITLE, languages: [], model };
  const hintsStore = createLinkHintsStore(options, new AbortController().signal);
  hintsStore.setText(TEXT);
  hintsStore.loadSavedText(TEXT);
  const getTitles = () => hintsStore.get().hints.map(({ senses }) => senses[0].title);
  const waitUntil = (assert) => vi.waitFor(assert, { timeout: 4000, interval: 10 });
  async function finishLoading() {
    releaseRequests();
    await waitUntil(() => expect(hintsStore.get().isLoading).toBe(false));
  }
  return { hintsStore, getTitles, waitUntil, finishLoading };
}

test("an early hint excludes missing pages, disambiguation pages and targets linked by a redirect, and stays first", async () => {
  const { hintsStore, getTitles, waitUntil, finishLoading } = startStore();
  await waitUntil(() => expect(getTitles()).toEqual(["Київ"]));
  expect(hintsStore.get().isLoading).toBe(true);
  await finishLoading();
  expect(getTitles()[0]).toBe("Київ");
  expect(getTitles()).toContain("Теорія відносності");
});

test("an early hint is withdrawn when the text links to its target", async () => {
  const { hintsStore, getTitles, waitUntil, finishLoading } = startStore();
  await waitUntil(() => expect(getTitles()).toEqual(["Київ"]));
  hintsStore.setText(`${TEXT} Це [[Київ]].`);
  await waitUntil(() => expect(getTitles()).toEqual([]));
  await finishLoading();
});

test("a failed lookup of the early targets does not affect the final hints", async () => {
  const { hintsStore, getTitles, finishLoading } = startStore(({ params }) => params.rdprop !== undefined);
  await finishLoading();
  expect(getTitles()).toContain("Київ");
  expect(hintsStore.get().error).toBeUndefined();
});
