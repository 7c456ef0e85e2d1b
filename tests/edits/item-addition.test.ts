import { beforeEach, expect, test } from "vitest";
import { fetchItems } from "../../lib/api/entities";
import { classifyApiError } from "../../lib/edits/api-errors";
import { addToItem, removeFromItem } from "../../lib/edits/item-addition";
import { searchItemsByQuery } from "../../lib/edits/item-search";
import { suggestTerm } from "../../lib/edits/term-suggestion";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { dataset, USER } from "./dataset";

const LABEL = { item: "Q2", kind: "label", value: "Сіра вежа", user: USER };
const isWrite = ({ params }) => params.action.startsWith("wbset");
let sandbox;
let api;
beforeEach(() => {
  sandbox = createSandbox(dataset, { countBytes: false });
  api = createSandboxClient(sandbox, USER);
});
const fetchItem = async (id) =>
  (await fetchItems(api.with({ bypassCache: true }), [id], { languages: ["uk"] })).get(id);

test.each([
  [{ ...LABEL, value: " Сіра\u00a0 вежа\n" }, { labels: { uk: "Сіра вежа" } }],
  [{ ...LABEL, kind: "alias", value: "a|b" }, { aliases: { uk: ["a|b"] } }],
  [{ ...LABEL, kind: "sitelink", value: "Кам'яний Яр" }, { articles: { uk: "Кам'яний Яр" } }],
])("adds %j once, and removes it", async (addition, expectedFields) => {
  const before = await fetchItem("Q2");
  expect(await addToItem(api, addition)).toEqual({ item: "Q2", isChanged: true });
  expect(await addToItem(api, addition)).toEqual({ item: "Q2", isChanged: false });
  expect(await fetchItem("Q2")).toMatchObject(expectedFields);
  await removeFromItem(api, addition);
  expect(await fetchItem("Q2")).toEqual(before);
});

test.each([
  ["label-exists", { item: "Q3" }],
  ["sitelink-exists", { item: "Q3", kind: "sitelink" }],
  ["term-length", { item: "Q3", value: " " }],
  ["term-length", { value: "а".repeat(251) }],
  ["item-missing", { item: "Q11" }],
  ["other-account", { user: "Інший" }],
])("writes nothing: %s", async (cause, change) => {
  expect(classifyApiError(await addToItem(api, { ...LABEL, ...change }).catch((error) => error))).toBe(cause);
  expect(sandbox.log.filter(isWrite)).toEqual([]);
});

test("never writes for a signed-out user", async () => {
  await expect(addToItem(createSandboxClient(sandbox), LABEL)).rejects.toMatchObject({ kind: "api-error" });
  expect(sandbox.log.filter(isWrite)).toEqual([]);
});

test("a label that appears between the read and the write is kept", async () => {
  sandbox.addFault({
    times: 1,
    when(request) {
      if (isWrite(request))
        sandbox.wikidata.updateEntity(sandbox.wikidata.getEntity("Q2"), { labels: { uk: "Чужа" } });
      return isWrite(request);
    },
  });
  expect(classifyApiError(await addToItem(api, LABEL).catch((error) => error))).toBe("conflict");
  await removeFromItem(api, LABEL);
  expect((await fetchItem("Q2")).labels.uk).toBe("Чужа");
});

test("a lost response counts as success if the label was saved", async () => {
  sandbox.addFault({ when: isWrite, dropResponse: true });
  expect(await addToItem(api, LABEL)).toEqual({ item: "Q2", isChanged: true });
});

test.each([
  [{}, "Сіра вежа (замок)", undefined, { kind: "label", value: "Сіра вежа" }],
  [{}, "Камʼяна вежа", "камʼяної вежі", { kind: "label", value: "кам'яна вежа" }],
  [{ uk: "Башта" }, "Вежа", undefined, { kind: "alias", value: "Вежа" }],
  [{ uk: "вежа" }, "Вежа", undefined, undefined],
  [{ mul: "Studia" }, "Studia (журнал)", undefined, undefined],
])("with labels %j, %s gives the expected term suggestion", (labels, title, text, expectedSuggestion) => {
  expect(suggestTerm({ labels, aliases: {}, articles: {} }, "uk", title, text)).toEqual(expectedSuggestion);
});

test.each([
  [" q2 ", ["Q2"]],
  ["Q10", ["Q7"]],
  ["https://www.wikidata.org/wiki/Q2#P31", ["Q2"]],
  ["https://de.m.wikipedia.org/wiki/Grauer_Turm_%28Burg%29#Bau", ["Q2"]],
  ["en.wikipedia.org/w/index.php?title=Grauer_Turm", ["Q2"]],
  ["[[:de:Alter Turm|вежа]]", ["Q9"]],
  ["grauer  t", ["Q2"]],
  ["Оста́п", ["Q3"]],
  ["Q11", "nothing"],
  ["", "nothing"],
  ["https://example.org/wiki/Q2", "unsupported-url"],
  ["https://en.wikipedia.org/wiki/Nowhere", "no-page"],
  ["https://en.wikipedia.org/wiki/Turm", "disambiguation"],
  ["https://uk.wikipedia.org/wiki/Кам'яний_Яр", "no-item"],
  ["а".repeat(251), "too-long"],
])("looking up %j finds %j", async (input, expected) => {
  const result = await searchItemsByQuery(api, input, ["en"]);
  expect(Array.isArray(result) ? result.map(({ item }) => item) : result).toEqual(expected);
});
