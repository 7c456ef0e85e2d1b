// Runs before any page script, and records the animation frame in which each result first appears.

import { createHintTracker } from "./hint-tracker";

const TIMEOUT_MS = 150_000;

const roots: ShadowRoot[] = [];
const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (init) {
  const root = attachShadow.call(this, init);
  roots.push(root);
  return root;
};

const queryShadowRoots = (selector: string) =>
  roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);

/** Milliseconds since the Unix epoch, comparable with the times in the sandbox's log. */
const getEpochMs = () => performance.timeOrigin + performance.now();

function waitUntil(isSatisfied: () => boolean, description: string): Promise<number> {
  const deadline = getEpochMs() + TIMEOUT_MS;
  return new Promise((resolve, reject) => {
    const pollCondition = () => {
      if (isSatisfied()) resolve(getEpochMs());
      else if (getEpochMs() > deadline)
        reject(new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${description}`));
      else requestAnimationFrame(pollCondition);
    };
    pollCondition();
  });
}

const waitForSelector = (selector: string) =>
  waitUntil(() => queryShadowRoots(selector).length > 0, selector);

function waitForEvent(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve, reject) => {
    target.addEventListener(type, resolve, { capture: true, once: true });
    setTimeout(
      () => reject(new Error(`Timed out after ${TIMEOUT_MS} ms waiting for a ${type} event`)),
      TIMEOUT_MS,
    );
  });
}

/** Probe calls start in order, so once this one returns, an earlier one has added its event listener. */
export function confirmStarted(): void {}

function findRedLink(title: string): HTMLAnchorElement {
  const link = [...document.querySelectorAll<HTMLAnchorElement>("a.new")].find(
    (anchor) => anchor.text === title,
  );
  if (!link) throw new Error(`No red link: ${title}`);
  return link;
}

/** Scrolls the red link `title` into view and returns its centre in viewport coordinates. */
export function scrollToLink(title: string): { x: number; y: number } {
  const link = findRedLink(title);
  link.scrollIntoView({ block: "center" });
  const [{ x, y, width, height }] = link.getClientRects() as unknown as [DOMRect];
  return { x: x + width / 2, y: y + height / 2 };
}

export async function timeHover(title: string) {
  const event = await waitForEvent(findRedLink(title), "pointerover");
  const startTime = performance.timeOrigin + event.timeStamp;
  const cardSelector = `.card[aria-label*="${title}"]`;
  const settledCardSelector = `${cardSelector}:not([data-state=loading])`;
  const [matchAt, verdictAt] = await Promise.all([
    waitForSelector(`${cardSelector} .card-answer, ${settledCardSelector}`),
    waitForSelector(settledCardSelector),
  ]);
  return { startTime, matchAt, verdictAt };
}

/** Returns the `data-state` of the open card once the main thread is idle, or undefined if no card is open. */
export async function readCardState(): Promise<string | undefined> {
  await new Promise((resolve) => requestIdleCallback(resolve));
  return queryShadowRoots(".card")[0]?.dataset.state;
}

/** Opens the page panel from the Tools menu, and waits for the last verdict. */
export async function timePanel() {
  const startTime = getEpochMs();
  document.querySelector<HTMLElement>("#t-mistok-panel a")?.click();
  return (await waitForSelector(".panel-progress > p[role=status]")) - startTime;
}

/** Waits for `rowCount` rows. Returns red title → the URL of the proposal, for rows with a sure or likely verdict. */
export async function readPanelClaims(rowCount: number): Promise<Record<string, string | undefined>> {
  await waitUntil(() => queryShadowRoots(".panel-row").length >= rowCount, "every row");
  return Object.fromEntries(
    queryShadowRoots(".panel-row:has(.panel-verdict:is(.sure, .likely))").map((row) => [
      row.querySelector("th")?.textContent,
      row.querySelector<HTMLAnchorElement>(".panel-proposal a")?.href,
    ]),
  );
}

/** Returns the time from the next click until `resultSelector` matches. */
export async function timeClick(resultSelector: string): Promise<number> {
  const { timeStamp } = await waitForEvent(window, "click");
  markStart();
  await new Promise(requestAnimationFrame);
  return (await waitForSelector(resultSelector)) - performance.timeOrigin - timeStamp;
}

/** Returns the time from the start of the navigation until `resultSelector` matches. */
export async function timePageLoad(resultSelector: string): Promise<number> {
  markStart();
  return (await waitForSelector(resultSelector)) - performance.timeOrigin;
}

/** Marks the start of the interval that `traceTasks` measures. */
export function markStart(): void {
  performance.mark("bench-start");
}

type MediaWikiWindow = { RLQ?: unknown[]; mw: { hook(name: string): { add(listener: () => void): void } } };

const HINT_KEY_SELECTORS = { section: ".section-hint strong", link: ".link-hint .link-target" };
/** The last of these hooks that fires starts the timing: CodeMirror replaces the form's text field. */
const EDITOR_READY_HOOKS = ["wikipage.editform", "ext.CodeMirror.ready", "ve.activationComplete"];
let hintTracker = createHintTracker();
let editorReadyTime: number | undefined;
let areHintsIdle = false;

function recordHints(startTime: number): void {
  if (startTime !== editorReadyTime) return;
  const readKeys = (selector: string) => queryShadowRoots(selector).map((element) => element.textContent);
  const isBusy = queryShadowRoots(".hints [aria-busy=true]").length > 0;
  hintTracker.recordFrame(
    getEpochMs() - startTime,
    { section: readKeys(HINT_KEY_SELECTORS.section), link: readKeys(HINT_KEY_SELECTORS.link) },
    isBusy,
  );
  areHintsIdle = !isBusy && hintTracker.getTimings() !== undefined;
  requestAnimationFrame(() => recordHints(startTime));
}

function startHintTiming(): void {
  markStart();
  hintTracker = createHintTracker();
  editorReadyTime = getEpochMs();
  recordHints(editorReadyTime);
}

const mediaWikiWindow = window as unknown as MediaWikiWindow;
mediaWikiWindow.RLQ ??= [];
mediaWikiWindow.RLQ.push([
  "mediawiki.base",
  () => {
    for (const hook of EDITOR_READY_HOOKS) mediaWikiWindow.mw.hook(hook).add(startHintTiming);
  },
]);

export const waitForIdleHints = () => waitUntil(() => areHintsIdle, "section and link hints to be refined");

/** Returns undefined while the hints are being refined. */
export const readHintTimings = () => (areHintsIdle ? hintTracker.getTimings() : undefined);

/** Submits the workspace's scope form, and returns the times until the report is counted and until it is matched. */
export async function timeReport() {
  const startTime = getEpochMs();
  queryShadowRoots(".scope-fields [type=submit]")[0]?.click();
  const countedMs = (await waitForSelector(".report[data-phase=matching]")) - startTime;
  return {
    countedMs,
    matchedMs: (await waitForSelector(".report[data-status=done]")) - startTime,
  };
}

/** Selects the report's last filter, and returns the time that selecting the first one again takes to render. */
export async function timeReportFilter(): Promise<number> {
  const waitForFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const filters = queryShadowRoots(".report-filters input");
  filters.at(-1)?.click();
  await waitForFrame();
  const startTime = getEpochMs();
  filters[0]?.click();
  await waitForFrame();
  return getEpochMs() - startTime;
}

export function readReportRowCount(): number {
  return Number(queryShadowRoots(".report-filters label")[0]?.textContent.replace(/\D/g, ""));
}
