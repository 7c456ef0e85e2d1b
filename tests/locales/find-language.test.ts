import { expect, test } from "vitest";
import { findLanguage } from "../../lib/locales/find-language";

test.each([
  ["es", "es"],
  [" ES ", "es"],
  ["Іспанська", "es"],
  ["іспа́нська мова", "es"],
  ["в’єтнамська", "vi"],
  ["Spanish", "es"],
  ["español", "es"],
  ["be-tarask", "be-tarask"],
  ["simple", "simple"],
  ["pol", "pl"],
  ["cy", "cy"],
  ["ua", "uk"],
  ["", undefined],
  ["xx", undefined],
  ["en-gb", undefined],
  ["марсіанська", undefined],
  ["<b>", undefined],
])("findLanguage(%j) returns %s", (input, expectedCode) => expect(findLanguage(input)).toBe(expectedCode));
