import { beforeEach, describe, expect, test } from "vitest";
import { isOutcomeUnknown } from "../../lib/edits/api-errors";
import { getEditRestriction } from "../../lib/edits/edit-restriction";
import { applyEdit, createUndoEdit } from "../../lib/edits/pending-edit";
import { createRedirectEdit, planEdit } from "../../lib/edits/plan";
import { saveEdit } from "../../lib/edits/save";
import { applySelection } from "../../lib/edits/selection";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { dataset, PAGE, TEXT, USER } from "./dataset";

const wikiConfig = getWikiConfig("uk");
const TOWER = { title: "Grauer Turm", item: "Q2" };
const isEdit = ({ params }) => params.action === "edit";
const SAVE_OPTIONS = { user: USER, isEditorOpen: async () => false };
let sandbox;
let api;
let wiki;
beforeEach(() => {
  sandbox = createSandbox(dataset, { countBytes: false });
  api = createSandboxClient(sandbox, USER);
  wiki = sandbox.getWiki("uk");
});

const createPlan = (choice, languages = ["en", "de"]) =>
  planEdit({ api, wikiConfig, title: PAGE, user: USER, choices: [choice].flat(), languages });
const createErrorMatcher = (code) => ({ details: { code } });

describe("planning", () => {
  test.each([
    ["the first language", { item: "Q2" }, ["en", "de"], "en|Grauer Turm"],
    ["the editor's own order", { item: "Q2" }, ["pl", "de", "en"], "de|Grauer Turm (Burg)"],
    ["a language chosen for this edit", { item: "Q2", language: "d" }, ["en"], "d|Q2"],
    ["the item, if only an unlisted language has an article", { item: "Q7" }, ["en"], "d|Q7"],
    ["the item, for a language that the bot does not know", { item: "Q7" }, ["gu"], "d|Q7"],
    ["the next language, if the sitelink is a redirect", { item: "Q9" }, ["en", "de"], "de|Alter Turm"],
    ["the item, for a title that would open a list", { item: "Q12" }, ["de"], "d|Q12"],
    ["the target of a merged item", { item: "Q10" }, ["en"], "d|Q7"],
  ])("names %s", async (_, choice, languages, source) => {
    const { pendingEdit } = await createPlan({ ...TOWER, ...choice }, languages);
    expect(applyEdit(pendingEdit)).toBe(
      TEXT.replace("[[Grauer Turm|Сірою веж]]ею", `{{нп|Grauer Turm|Сірою вежею|${source}}}`),
    );
  });

  test.each([
    [{ existing: "Кам'яний Яр" }, "[[Кам'яний Яр]]"],
    [{ existing: "Кам'яний Яр", item: "Q3" }, "[[Остап Вербняк|Камʼяний Яр]]"],
  ])("with shouldFixLabel, the choice %j gives %s", async (choice, expectedLink) => {
    const { pendingEdit } = await createPlan({ title: "Камʼяний Яр", shouldFixLabel: true, ...choice });
    expect(applyEdit(pendingEdit)).toBe(TEXT.replace("[[Камʼяний Яр]]", expectedLink));
  });

  test("an item with a Ukrainian article gets a link to it, never the template", async () => {
    const { pendingEdit } = await createPlan({ title: "Вербняк Остап", item: "Q3", language: "en" });
    expect(applyEdit(pendingEdit)).toBe(TEXT.replace("[[Вербняк Остап]]", "[[Остап Вербняк|Вербняк Остап]]"));
  });

  test("links to a redirect that is the item's sitelink, not to its target", async () => {
    const { pendingEdit, targets } = await createPlan({ title: "Вербняк Остап", item: "Q14" });
    expect(applyEdit(pendingEdit)).toContain("[[Марта Вербняк|Вербняк Остап]]");
    expect(targets[0].result.isRedirect).toBe(true);
  });

  test("retargeting bypasses a redirect", async () => {
    wiki.save("Каміний Яр", "#ПЕРЕНАПРАВЛЕННЯ [[Кам'яний Яр]]", "Інший");
    const { pendingEdit } = await createPlan({ title: "Камʼяний Яр", existing: "Каміний Яр" });
    expect(applyEdit(pendingEdit)).toContain("[[Кам'яний Яр|Камʼяний Яр]]");
  });

  test.each([
    ["item-missing", { item: "Q11" }],
    ["disambiguation", { item: "Q8" }],
    ["disambiguation", { item: "Q13" }],
    ["self-link", { item: "Q1" }],
    ["target-missing", { item: undefined, existing: "Вилучена стаття" }],
    ["now-exists", { title: "Остап Вербняк" }],
    ["heading", { title: "Altes Tor" }],
  ])("skips the link with reason %s", async (reason, choice) => {
    expect(await createPlan({ ...TOWER, ...choice })).toMatchObject({
      pendingEdit: undefined,
      skippedLinks: [{ reason }],
    });
  });

  test("reports the template that generates a link", async () => {
    wiki.save(PAGE, `${TEXT}\n{{Особа|місто=Grüne Stadt}}`, "Інший");
    const { skippedLinks } = await createPlan([
      { title: "Blaue Stadt", item: "Q6" },
      { title: "Grüne Stadt", item: "Q5" },
    ]);
    expect(skippedLinks.map(({ origin }) => origin)).toEqual([
      { template: "Шаблон:Міста краю" },
      { template: "Шаблон:Особа", parameter: "місто" },
    ]);
  });

  test("detects an in-use notice and the template limit", async () => {
    wiki.save(PAGE, `{{редагую}}${TEXT}${"{{нп|a}}".repeat(400)}`, "Інший");
    expect(await createPlan(TOWER)).toMatchObject({
      isInUse: true,
      skippedLinks: [{ reason: "template-limit" }],
    });
  });

  test.each(
    "Пишу|Редагую|Редагування|У роботі|В роботі|Edited|Edited-by|Editing|In progress|In process|In use|Inuse|Inuse-by|Under construction|Underconstruction|Draft".split(
      "|",
    ),
  )("{{%s}} marks a page as in use", async (name) => {
    wiki.save(PAGE, `{{${name.toLowerCase()}|Інший}}${TEXT}`, "Інший");
    expect((await createPlan(TOWER)).isInUse).toBe(true);
  });

  test("a template whose name only starts like an in-use notice gives no warning", async () => {
    wiki.save(PAGE, `{{Редагування геному}}${TEXT}`, "Інший");
    expect((await createPlan(TOWER)).isInUse).toBe(false);
  });

  test("only the calls that the edit adds count towards the limit of 400", async () => {
    const choices = ["Із шаблону", "У примітці", "Двічі", "Раз", "Зайве"].map((title) => ({
      title,
      item: "Q2",
    }));
    const links = "<ref>[[У примітці]]</ref> [[Двічі]] [[Двічі]] [[Раз]] [[Зайве]]";
    wiki.save(PAGE, links + "{{нп|a}}".repeat(397), "Інший");
    const { changes, skippedLinks } = await createPlan(choices);
    expect(changes.map(({ title }) => title)).toEqual(["Двічі", "Раз"]);
    expect(Object.fromEntries(skippedLinks.map(({ title, reason }) => [title, reason]))).toEqual({
      "Із шаблону": "not-in-text",
      "У примітці": "citation",
      Зайве: "template-limit",
    });
  });

  test("rejects a page that has become a redirect", async () => {
    wiki.save(PAGE, "#перенаправлення [[Grauer Turm]]", "Інший");
    await expect(createPlan(TOWER)).rejects.toMatchObject(createErrorMatcher("missingtitle"));
  });
});

describe("deselecting an occurrence", () => {
  const LINK = "[[Grauer Turm]]";
  const CALL = "{{нп|Grauer Turm||en|Grauer Turm}}";
  function planForText(text) {
    wiki.save(PAGE, text, "Інший");
    return createPlan([TOWER, { title: "Weisse Elster", item: "Q4" }]);
  }
  const deselectOccurrence = (plan, index) => applySelection(plan, new Map()).toggleOccurrences([index]);

  const FIRST_SENTENCE = `Тут стоїть ${LINK}.`;
  const SECOND_SENTENCE = `Критики хвалили ${LINK}.`;

  test.each([
    ["an edit elsewhere", `Вступ. ${FIRST_SENTENCE}\n\n${SECOND_SENTENCE}`, [true, false]],
    ["reordered paragraphs", `${SECOND_SENTENCE}\n\n${FIRST_SENTENCE}`, [false, true]],
    ["reordered sentences", `${SECOND_SENTENCE} ${FIRST_SENTENCE}`, [false, true]],
    ["the removal of the other occurrence", SECOND_SENTENCE, [false]],
    ["the removal of that occurrence", FIRST_SENTENCE, [true]],
  ])("a deselection is remapped by sentence after %s", async (_, newText, expected) => {
    const overrides = deselectOccurrence(await planForText(`${FIRST_SENTENCE}\n\n${SECOND_SENTENCE}`), 1);
    const { selectedFlags, warnings } = applySelection(await planForText(newText), overrides);
    expect([selectedFlags, warnings.filter(Boolean)]).toEqual([expected, []]);
  });

  test.each([
    [
      "a reworded sentence",
      `${FIRST_SENTENCE}\n\n${SECOND_SENTENCE}`,
      `Усі хвалили ${LINK}.\n\n${FIRST_SENTENCE}`,
      [false, true],
    ],
    [
      "a copy of the selected sentence",
      `${FIRST_SENTENCE}\n\n${SECOND_SENTENCE}`,
      `${FIRST_SENTENCE}\n\n${FIRST_SENTENCE}`,
      [false, false],
    ],
    ["identical sentences", `А:\n* ${LINK}\nБ:\n* ${LINK}`, `Б:\n* ${LINK}\nА:\n* ${LINK}`, [false, false]],
  ])("warns about changed text after %s", async (_, oldText, newText, expected) => {
    const overrides = deselectOccurrence(await planForText(oldText), 1);
    const { selectedFlags, warnings } = applySelection(
      await planForText(`${newText}\n\n[[Weisse Elster]]`),
      overrides,
    );
    expect(selectedFlags).toEqual([...expected, true]);
    expect(warnings.map((warning) => warning?.kind === "text-changed")).toEqual(
      selectedFlags.map((value) => !value),
    );
  });

  test("identical sentences keep separate states within one revision", async () => {
    const overrides = deselectOccurrence(await planForText(`* ${LINK}\n* ${LINK}`), 1);
    expect(applyEdit(applySelection(await createPlan(TOWER), overrides).pendingEdit)).toBe(
      `* ${CALL}\n* ${LINK}`,
    );
  });

  test("the selection of an occurrence with a warning is also remapped", async () => {
    const [tower, film] = [`Вежа ${LINK} стара.`, `Фільм ${LINK} новий.`];
    const selection = applySelection(await planForText(`${tower} ${film}`), new Map());
    expect(selection.selectedFlags).toEqual([true, false]);
    expect(
      applySelection(await planForText(`${film} ${tower}`), selection.toggleOccurrences([1])).selectedFlags,
    ).toEqual([true, true]);
  });

  test("omits a fully deselected title from the edit summary", async () => {
    const plan = await planForText(`${LINK}, [[Weisse Elster]]`);
    const { pendingEdit, changedTitles } = applySelection(plan, deselectOccurrence(plan, 0));
    expect(changedTitles).toEqual(["Weisse Elster"]);
    expect(pendingEdit.summary).not.toContain("Grauer Turm");
  });
});

describe("saving", () => {
  test("rejects an outdated base revision, even if the edits would merge", async () => {
    const { pendingEdit } = await createPlan(TOWER);
    wiki.save(PAGE, `${TEXT}\n\nДодано.`, USER);
    await expect(saveEdit(api, pendingEdit, SAVE_OPTIONS)).rejects.toMatchObject(
      createErrorMatcher("editconflict"),
    );
    expect(sandbox.log.filter(isEdit)).toEqual([]);
  });

  test("reports a conflict with the user's other edit that has the same summary", async () => {
    const summary = "вікіфікація";
    const [firstPlan, secondPlan] = await Promise.all([
      createPlan(TOWER),
      createPlan({ title: "Weisse Elster", item: "Q4" }),
    ]);
    await saveEdit(api, { ...firstPlan.pendingEdit, summary }, SAVE_OPTIONS);
    const savePromise = saveEdit(api, { ...secondPlan.pendingEdit, summary }, SAVE_OPTIONS);
    await expect(savePromise).rejects.toMatchObject(createErrorMatcher("editconflict"));
  });

  test("finds the saved revision in the history when the response is lost", async () => {
    const { pendingEdit } = await createPlan(TOWER);
    sandbox.addFault({ when: isEdit, dropResponse: true });
    const savedRevision = await saveEdit(api, { ...pendingEdit, summary: " мій\n опис " }, SAVE_OPTIONS);
    expect(savedRevision.revision).toBeGreaterThan(pendingEdit.base.revision);
  });

  test("writes once when the connection stays down after the write", async () => {
    const { pendingEdit } = await createPlan(TOWER);
    sandbox.addFault({ when: isEdit, dropResponse: true });
    const removeFault = sandbox.addFault({ when: () => sandbox.log.some(isEdit), drop: true });
    expect(isOutcomeUnknown(await saveEdit(api, pendingEdit, SAVE_OPTIONS).catch((error) => error))).toBe(
      true,
    );
    removeFault();
    await saveEdit(api, pendingEdit, SAVE_OPTIONS);
    expect([wiki.getText(PAGE), sandbox.log.filter(isEdit).length]).toEqual([applyEdit(pendingEdit), 1]);
  });

  test("undo keeps later edits by other users", async () => {
    const { pendingEdit } = await createPlan(TOWER);
    const { revision, savedAt } = await saveEdit(api, pendingEdit, SAVE_OPTIONS);
    wiki.save(PAGE, `${wiki.getText(PAGE)}\n\nДодано.`, "Інший");
    await saveEdit(api, createUndoEdit(pendingEdit, revision, savedAt, "uk"), SAVE_OPTIONS);
    expect(wiki.getText(PAGE)).toBe(`${TEXT}\n\nДодано.`);
  });

  test("rejects an edit, an undo and a redirect if an editor opens during the history check", async () => {
    const { pendingEdit } = await createPlan(TOWER);
    const { revision, savedAt } = await saveEdit(api, pendingEdit, SAVE_OPTIONS);
    const edits = [
      (await createPlan({ title: "Weisse Elster", item: "Q4" })).pendingEdit,
      createUndoEdit(pendingEdit, revision, savedAt, "uk"),
      createRedirectEdit("Вербняк Остап", "Остап Вербняк", wikiConfig),
    ];
    for (const rejectedEdit of edits) {
      const requestCount = sandbox.log.length;
      const isEditorOpen = async () => sandbox.log.length > requestCount;
      const savePromise = saveEdit(api, rejectedEdit, { user: USER, isEditorOpen });
      await expect(savePromise).rejects.toMatchObject(createErrorMatcher("editor-open"));
    }
    expect(sandbox.log.filter(isEdit)).toHaveLength(1);
  });

  test("rejects a redirect whose title exists or whose target is missing", async () => {
    const saveRedirect = (title, target) =>
      saveEdit(api, createRedirectEdit(title, target, wikiConfig), SAVE_OPTIONS);
    await expect(saveRedirect(PAGE, "Остап Вербняк")).rejects.toMatchObject(
      createErrorMatcher("articleexists"),
    );
    await expect(saveRedirect("Вербняк Остап", "Немає такої")).rejects.toMatchObject(
      createErrorMatcher("missingtitle"),
    );
    expect(sandbox.log.filter(isEdit)).toEqual([]);
  });
});

test.each([
  [{}, undefined],
  [{ user: undefined }, "signed-out"],
  [{ isEditorOpen: true }, "editor-open"],
  [{ isCurrent: false }, "not-current"],
  [{ action: "submit" }, "not-current"],
  [{ namespace: 1, title: "Обговорення:Вежа" }, "other-namespace"],
  [{ namespace: 2, title: "Користувач:Інший/Чернетка" }, "other-namespace"],
  [{ namespace: 2, title: `Користувачка:${USER}/Чернетка` }, undefined],
])("the restriction to editing with %j is %s", (overrides, restriction) => {
  const pageContext = {
    title: PAGE,
    namespace: 0,
    action: "view",
    exists: true,
    isCurrent: true,
    user: USER,
  };
  expect(
    getEditRestriction({ ...pageContext, ...overrides }, wikiConfig, overrides.isEditorOpen ?? false),
  ).toBe(restriction);
});
