import fc from "fast-check";
import { expect, test } from "vitest";
import { findCommonDate, formatDate, formatDateAdverbial } from "../../lib/locales/uk/dates";
import { parseDate, toEpochDay } from "../../lib/wiki/dates";
import { createTimeValue } from "./statements";

const createDate = (...args) => parseDate(createTimeValue(...args).value);

test.each([
  ["+1921-05-03", 11, "3 травня 1921", "1921 року"],
  ["+1921-05-03", 10, "травень 1921", "1921 року"],
  ["+1921-00-00", 11, "1921", "1921 року"],
  ["+00000001921-01-01", 9, "1921", "1921 року"],
  ["+1925-00-00", 8, "1920-ті", "у 1920-х роках"],
  ["+2000-00-00", 7, "XX століття", "у XX столітті"],
  ["+1901-00-00", 7, "XX століття", "у XX столітті"],
  ["+2001-00-00", 6, "III тисячоліття", "у III тисячолітті"],
  ["-0044-03-15", 11, "15 березня 44 до н. е.", "44 року до н. е."],
  ["-0500-00-00", 7, "V століття до н. е.", "у V столітті до н. е."],
  ["+1712-02-30", 11, "30 лютого 1712", "1712 року"],
  ["-4540000000-00-00", 2, "4,54\u00a0млрд років тому", undefined],
])("formats %s at precision %i", (text, precision, nominative, adverbial) => {
  expect(formatDate(createDate(text, precision))).toBe(nominative);
  expect(formatDateAdverbial(createDate(text, precision))).toBe(adverbial);
});

test("marks a Julian date only at day precision and from 1582 on", () => {
  expect(formatDate(createDate("+1814-02-25", 11, "julian"))).toBe("25 лютого 1814 за ст. ст.");
  expect(formatDate(createDate("+1473-02-19", 11, "julian"))).toBe("19 лютого 1473");
  expect(formatDate(createDate("+1814-00-00", 9, "julian"))).toBe("1814");
});

test("parseDate rejects year 0, month 13 and malformed text", () => {
  expect(["+0000-01-01", "+1921-13-01", "soon"].map((text) => createDate(text, 11))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("toEpochDay equals the day count of Date", () => {
  const dateArbitrary = fc.date({
    min: new Date("0001-01-01"),
    max: new Date("2999-01-01"),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(
      dateArbitrary,
      (day) =>
        toEpochDay(createDate(`+${day.toISOString().slice(0, 10)}`, 11)) ===
        Math.floor(day.getTime() / 86_400_000),
    ),
    { seed: 1 },
  );
});

test("findCommonDate returns the common day or year of conflicting dates", () => {
  const formatCommonDate = (...dates) => {
    const date = findCommonDate(dates.map((args) => createDate(...args)));
    return date && formatDate(date);
  };
  expect(formatCommonDate(["+1814-02-25", 11, "julian"], ["+1814-03-09", 11])).toBe("9 березня 1814");
  expect(formatCommonDate(["+1814-00-00", 9], ["+1814-03-09", 11])).toBe("9 березня 1814");
  expect(formatCommonDate(["+1814-03-10", 11], ["+1814-03-09", 11])).toBe("1814");
  expect(formatCommonDate(["+1815-00-00", 9], ["+1814-03-09", 11])).toBeUndefined();
});
