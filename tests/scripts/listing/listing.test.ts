import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildGuide, getGuideImageName } from "../../../scripts/listing/guide";
import { readMessage } from "../../../scripts/listing/interface-messages";
import {
  assertPermissionsJustified,
  buildStoreTexts,
  formatFields,
} from "../../../scripts/listing/store-text";

const sceneSource = readFileSync("scripts/listing/scenes.ts", "utf8");

test("every label that the guide quotes exists, and no directive remains", () => {
  const guide = buildGuide(new Proxy({}, { get: () => 400 }));
  expect(guide).toContain("«Це не те»");
  expect(guide).toContain(`[[Файл:${getGuideImageName("card")}|thumb|none|400px|`);
  expect(guide).not.toMatch(/@\w|\$\d|«»/);
});

test("every button that a scene clicks has a label in both languages", () => {
  const messageIds = [...sceneSource.matchAll(/clickButton\("(.+?)"\)/g)].map(([, messageId]) => messageId);
  expect(messageIds.length).toBeGreaterThan(0);
  for (const messageId of messageIds)
    for (const language of ["uk", "en"] as const) expect(readMessage(language, messageId)).not.toBe("");
});

test("a label loses its count, and its markup stays text", () => {
  expect(buildGuide({}, "@label(components/reports/red-links/i18n:filter-broken)")).toBe(
    "«<nowiki>Помилки в {{нп}}</nowiki>»",
  );
});

test.each([
  "@label(components/card/i18n:missing)",
  "@label(missing:reject)",
  "@image(missing|Підпис)",
  "@lable(x)",
])("%s is an error", (source) =>
  expect(() => buildGuide({ card: 400 }, source)).toThrow(/has no message|Invalid directive/),
);

test.each(["uk", "en"] as const)("the %s listings are within their limits", (language) => {
  for (const text of Object.values(buildStoreTexts(language))) expect(text).toContain("uk.wikipedia.org");
});

test("a field over its limit is an error, and a line break counts twice", () => {
  expect(formatFields([["Summary", "a\nb", 4]])).toContain("4 of 4");
  expect(() => formatFields([["Summary", "a\nb", 3]])).toThrow('"Summary" has 4 characters; the limit is 3');
});

test("the justifications must match the manifest's permissions", () => {
  const manifest = {
    permissions: ["storage"],
    content_scripts: [{ matches: ["a", "b"] }, { matches: ["a"] }],
  };
  expect(() => assertPermissionsJustified(manifest, { storage: "", "a b": "" })).not.toThrow();
  expect(() => assertPermissionsJustified(manifest, { "a b": "" })).toThrow(/requests a, b, storage/);
  expect(() => assertPermissionsJustified(manifest, { storage: "", tabs: "", "a b": "" })).toThrow(/tabs/);
});
