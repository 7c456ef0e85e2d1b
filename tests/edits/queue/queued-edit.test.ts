import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { deselectRepeatedMentions } from "../../../lib/edits/first-mention";
import { applyEdit } from "../../../lib/edits/pending-edit";
import { planEdit } from "../../../lib/edits/plan";
import { planQueuedEdit } from "../../../lib/edits/queue/context-check";
import { fetchLinkingPageEntries } from "../../../lib/edits/queue/linking-pages";
import {
  createSaveAttempt,
  fetchUndoEdit,
  logSavedEdit,
  logUndo,
  recoverSavedEdit,
} from "../../../lib/edits/queue/queue-log";
import { createQueueStore } from "../../../lib/edits/queue/queue-store";
import { saveEdit } from "../../../lib/edits/save";
import { applySelection } from "../../../lib/edits/selection";
import { readAcceptedMatches } from "../../../lib/settings/accepted-matches";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { USER } from "../dataset";
import {
  convertLinks,
  createTownText,
  dataset,
  HOMONYM_TOWN,
  PROTECTED_TOWN,
  TOWNS,
  UNCONNECTED_PAGE,
} from "./dataset";

const wikiConfig = getWikiConfig("uk");
const TOWER = { title: "Grauer Turm", item: "Q2" };
const RIVER = { title: "Weisse Elster", item: "Q4" };
const SAVE_OPTIONS = { user: USER, isEditorOpen: async () => false };
const [TOWN] = TOWNS;
let sandbox;
let api;
beforeEach(() => {
  sandbox = createSandbox(dataset, { countBytes: false });
  api = createSandboxClient(sandbox, USER);
});

const createRequest = (title, choices = [TOWER, RIVER]) => ({
  api,
  wikiConfig,
  title,
  user: USER,
  choices,
  languages: ["en"],
});
const planPage = (title, overrides = {}) =>
  planQueuedEdit({
    ...createRequest(title),
    signal: new AbortController().signal,
    isRejected: () => false,
    ...overrides,
  });
const getDefaultEdit = (plan) => applySelection(plan, new Map()).pendingEdit;
const listWarnings = ({ occurrences }) => occurrences.map(({ warning }) => warning?.kind);

test("a page whose own context confirms its titles gets one edit for all of them", async () => {
  expect(applyEdit(getDefaultEdit(await planPage(TOWN)))).toBe(convertLinks(createTownText(TOWN)));
});

test("a title that means another item on the page is not selected, also after other pages were converted", async () => {
  for (const town of TOWNS.slice(0, 2))
    await saveEdit(api, getDefaultEdit(await planPage(town)), SAVE_OPTIONS);
  const plan = await planPage(HOMONYM_TOWN);
  expect(plan.occurrences.map(({ warning }) => warning)).toEqual([
    { kind: "other-subject", word: "Grauer Turm (film)" },
    undefined,
  ]);
  expect(applyEdit(getDefaultEdit(plan))).toContain("[[Grauer Turm]]");
});

test.each([
  ["the page has no counterpart", UNCONNECTED_PAGE, {}],
  ["the user has rejected the item", TOWN, { isRejected: (_, item) => item === "Q2" }],
])("nothing is selected if %s", async (_, title, overrides) => {
  const plan = await planPage(title, { choices: [TOWER], ...overrides });
  expect(plan.occurrences).not.toEqual([]);
  expect(getDefaultEdit(plan).replacements).toEqual([]);
});

test("a valid {{нп}} on the page and the plain links to its title are not selected", async () => {
  sandbox.getWiki("uk").save(TOWN, "{{нп|Grauer Turm||d|Q2}} і [[Grauer Turm]]", "Admin");
  const plan = await planPage(TOWN, { choices: [{ ...TOWER, templateTarget: true }] });
  expect(listWarnings(plan)).toEqual(["has-template", "has-template"]);
});

test("a protected page has a preview and a restriction", async () => {
  const plan = await planPage(PROTECTED_TOWN);
  expect(plan.restriction.details.code).toBe("protectedpage");
  expect(plan.occurrences).toHaveLength(2);
});

test("a save whose response was lost to a reload is logged, and its undo keeps later edits", async () => {
  const store = createQueueStore(USER, () => undefined);
  const entry = { kind: "page", page: TOWN, choices: [TOWER, RIVER] };
  store.dispatch({ type: "add", entries: [entry] });
  const selection = applySelection(await planPage(TOWN), new Map());
  const edit = selection.pendingEdit;
  store.dispatch({ type: "attempt", attempt: createSaveAttempt(entry, selection) });
  expect(await recoverSavedEdit(api, store, TOWN)).toBe(false);

  await saveEdit(api, edit, SAVE_OPTIONS);
  const wiki = sandbox.getWiki("uk");
  wiki.save(TOWN, `${wiki.getText(TOWN)}\n\nДодано.`, "Admin");
  expect(await recoverSavedEdit(api, store, TOWN)).toBe(true);
  expect(store.get()).toMatchObject({ entries: [], attempts: [], log: [{ outcome: "saved" }] });

  const undoEdit = await fetchUndoEdit(api, TOWN, store.get().log[0].savedEdit);
  expect(applyEdit(undoEdit)).toBe(createTownText(TOWN));
  await saveEdit(api, undoEdit, SAVE_OPTIONS);
  expect(wiki.getText(TOWN)).toBe(`${createTownText(TOWN)}\n\nДодано.`);
});

test("a failed save is not logged when the user makes another edit with the same summary", async () => {
  const store = createQueueStore(USER, () => undefined);
  const selection = applySelection(await planPage(TOWN), new Map());
  store.dispatch({ type: "attempt", attempt: createSaveAttempt({ choices: [TOWER] }, selection, "правка") });
  const manualEdit = { replacements: [{ start: 0, end: 0, text: "Додано. " }], summary: "правка" };
  await saveEdit(api, { ...selection.pendingEdit, ...manualEdit }, SAVE_OPTIONS);
  expect(await recoverSavedEdit(api, store, TOWN)).toBe(false);
  expect(store.get().log).toEqual([]);
});

test("a choice that was queued after a save was sent stays in the queue", async () => {
  const store = createQueueStore(USER, () => undefined);
  const entry = { kind: "page", page: TOWN, choices: [TOWER] };
  const selection = applySelection(await planPage(TOWN, { choices: [TOWER] }), new Map());
  store.dispatch({ type: "add", entries: [entry] });
  store.dispatch({ type: "attempt", attempt: createSaveAttempt(entry, selection) });
  await saveEdit(api, selection.pendingEdit, SAVE_OPTIONS);
  store.dispatch({ type: "add", entries: [{ ...entry, choices: [RIVER] }] });
  await recoverSavedEdit(api, store, TOWN);
  expect(store.get()).toMatchObject({ entries: [{ choices: [RIVER] }], log: [{ entry }] });
});

test("a save records the matches of its selected titles for its account, and an undo removes them", async () => {
  const values = new Map();
  vi.stubGlobal("localStorage", { getItem: values.get.bind(values), setItem: values.set.bind(values) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const store = createQueueStore(USER, () => undefined);
  const entry = { kind: "page", page: HOMONYM_TOWN, choices: [TOWER, RIVER] };
  logSavedEdit(store, createSaveAttempt(entry, applySelection(await planPage(HOMONYM_TOWN), new Map())), 7);
  expect(readAcceptedMatches(USER)).toEqual([{ page: HOMONYM_TOWN, ...RIVER }]);
  expect(readAcceptedMatches("Other")).toEqual([]);
  logUndo(store, store.get().log[0]);
  expect(readAcceptedMatches(USER)).toEqual([]);
});

test("other pages are queued unless a navbox or an {{нп}} generates their link", async () => {
  const [currentTown, convertedTown, ...otherTowns] = TOWNS;
  sandbox.getWiki("uk").save(convertedTown, convertLinks(createTownText(convertedTown)), "Admin");
  const { entries, isComplete } = await fetchLinkingPageEntries(api, wikiConfig, [TOWER], currentTown);
  expect(isComplete).toBe(true);
  expect(entries.map(({ page }) => page).sort()).toEqual(
    [...otherTowns, HOMONYM_TOWN, PROTECTED_TOWN, UNCONNECTED_PAGE].sort(),
  );
});

test("with first mentions only, a title gets one template, and every retargeted link changes", async () => {
  sandbox
    .getWiki("uk")
    .save(TOWN, "== [[Grauer Turm]] ==\n[[Grauer Turm]], [[Х]], [[Grauer Turm]], [[Х]]", "Admin");
  const plan = await planEdit(createRequest(TOWN, [TOWER, { title: "Х", existing: TOWNS[1] }]));
  expect(applyEdit(getDefaultEdit(deselectRepeatedMentions(plan)))).toBe(
    "== [[Grauer Turm]] ==\n{{нп|Grauer Turm||en|Grauer Turm}}, [[Місто Б|Х]], [[Grauer Turm]], [[Місто Б|Х]]",
  );
});
