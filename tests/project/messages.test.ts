import { expect, test } from "vitest";

const files = import.meta.glob<Record<string, string>>("../../{components,lib}/**/i18n/*.json", {
  eager: true,
  import: "default",
});
const directories = [...new Set(Object.keys(files).map((path) => path.replace(/\/[^/]+$/, "")))];

function getParametersByKey(messages: Record<string, string>) {
  return Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, [...new Set(text.match(/\$\d/g))].sort()]),
  );
}

test.each(directories)("%s has the same messages and parameters in both languages", (directory) => {
  expect(getParametersByKey(files[`${directory}/en.json`])).toEqual(
    getParametersByKey(files[`${directory}/uk.json`]),
  );
});
