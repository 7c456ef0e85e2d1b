import { memoizeByKey } from "../../base/collections";
import { PRECISION, type WikiDate } from "../../wiki/dates";
import type { ItemId } from "../../wiki/items";
import type { Formatters } from "../../wiki/locale/formatters";
import type { Coordinates } from "../../wiki/statements";
import { isValidTitle, splitQualifier } from "../../wiki/titles";
import { escapeValue } from "../../wikitext/escape";
import { formatLinkMarkup } from "../../wikitext/format-link";

/** Format name → wikitext, in descending priority. A falsy value means that the format does not apply. */
export type Notations = Record<string, string | false | undefined>;

/** Links to `article`, or returns the escaped `name` if there is no article. */
export function formatOptionalLink(name: string, article: string | undefined): string {
  const label = escapeValue(name);
  return article && isValidTitle(article) ? formatLinkMarkup(article, label) : label;
}

export interface NamedValue {
  name: string;
  /** `name` without a leading class noun. */
  properName: string;
  article?: string;
}

export function formatNameNotations({ name, properName, article }: NamedValue): Notations {
  const labels = {
    name,
    capitalized: name.charAt(0).toUpperCase() + name.slice(1),
    // The proper part of a name that includes its class noun.
    proper: properName.match(/(?<!\S)\p{Lu}\S*(?: \p{Lu}\S*)*/u)?.[0] ?? name,
    title: article ?? name,
    titleName: splitQualifier(article ?? name).name,
  };
  // The labels of most names are equal.
  const formatLabel = memoizeByKey(escapeValue);
  const formatLabelLink = memoizeByKey((label) => formatOptionalLink(label, article));
  return Object.fromEntries([
    ...Object.entries(labels).map(([format, label]) => [format, formatLabel(label)]),
    ...Object.entries(labels).map(([format, label]) => [`${format}-link`, formatLabelLink(label)]),
  ]);
}

const GREGORIAN_REFORM_YEAR = 1582;
const padNumber = (value: number) => String(value).padStart(2, "0");

/** Returns the notations that are exact for `date`. A full date is omitted unless `date` has a day. */
export function formatDateNotations(date: WikiDate, { formatDate }: Formatters): Notations {
  const { year, month, day, precision } = date;
  // A numeric notation cannot express an era or a calendar.
  if (year < 1 || precision < PRECISION.year) return {};
  const yearNotations = { year: String(year), "year-link": `[[${year}]]` };
  if (precision < PRECISION.day || (date.isJulian && year >= GREGORIAN_REFORM_YEAR)) return yearNotations;
  const text = formatDate(date);
  const dayAndMonth = text.replace(String(year).padStart(String(year).length + 1), "");
  return {
    ...yearNotations,
    date: text,
    "date-link": `[[${dayAndMonth}]] [[${year}]]`,
    "date-year-link": `${dayAndMonth} [[${year}]]`,
    dotted: `${day}.${month}.${year}`,
    "dotted-padded": `${padNumber(day)}.${padNumber(month)}.${year}`,
    "dotted-padded-month": `${day}.${padNumber(month)}.${year}`,
    iso: `${year}-${padNumber(month)}-${padNumber(day)}`,
    dayAndMonth,
  };
}

/** The day and the month are separate sources, because they are equal in some dates. */
export function formatDatePartNotations(part: number): Notations {
  return { number: String(part), padded: padNumber(part) };
}

/** Unit → its size in the smallest unit of the same dimension: length, area, mass. */
const UNIT_SIZES: Partial<Record<ItemId, number>>[] = [
  { Q174789: 1, Q174728: 10, Q11573: 1e3, Q828224: 1e6 },
  { Q25343: 1, Q35852: 1e4, Q712226: 1e6 },
  { Q41803: 1, Q11570: 1e3, Q191118: 1e6 },
];

const DECIMAL_DIGIT_COUNTS = [6, 5, 4, 3, 2, 1];

/** Rounds `value` to each of `DECIMAL_DIGIT_COUNTS` that keeps at least two significant digits. */
function formatRoundedNumbers(value: number): [digitCount: number, text: string][] {
  return DECIMAL_DIGIT_COUNTS.filter((digitCount) => Math.abs(value) * 10 ** digitCount >= 10).map(
    (digitCount) => [digitCount, value.toFixed(digitCount)],
  );
}

/** Each format name includes the unit, so that a number is never written in a field of another unit. */
export function formatQuantityNotations(
  amount: number,
  unit: ItemId | undefined,
  { formatNumber }: Formatters,
): Notations {
  const sizes: Record<string, number | undefined> = (unit && UNIT_SIZES.find((sizes) => sizes[unit])) ?? {
    [String(unit)]: 1,
  };
  return Object.fromEntries(
    Object.entries(sizes).flatMap(([targetUnit, size = 1]) => {
      const value = Number(((amount * (sizes[String(unit)] ?? 1)) / size).toPrecision(12));
      const groupedDigits = formatNumber(value).replace(/\s/g, " ");
      return [
        [`${targetUnit}-ungrouped`, groupedDigits.replaceAll(" ", "")],
        [`${targetUnit}-grouped`, groupedDigits],
        [`${targetUnit}-raw`, String(value)],
        ...formatRoundedNumbers(value).flatMap(([digitCount, text]) => [
          [`${targetUnit}-raw-${digitCount}`, text],
          [`${targetUnit}-rounded-${digitCount}`, text.replace(".", formatNumber(0.5).charAt(1))],
        ]),
      ];
    }),
  );
}

const SECOND_UNIT = "Q11574";

/** Returns `m:ss` and `mm:ss`. A duration in a coarser `unit` has neither, because its seconds are unknown. */
export function formatDurationNotations(amount: number, unit: ItemId | undefined): Notations {
  if (unit !== SECOND_UNIT || !Number.isInteger(amount) || amount < 0) return {};
  const minutes = Math.floor(amount / 60);
  const seconds = padNumber(amount % 60);
  return { duration: `${minutes}:${seconds}`, "duration-padded": `${padNumber(minutes)}:${seconds}` };
}

/**
 * Returns the notations of each component of `coordinates`. The format of an unsigned component includes the
 * hemisphere, so that it is learned only from articles about the same hemisphere.
 */
export function formatCoordinateNotations(coordinates: Coordinates): Record<string, Notations> {
  const axes = [
    ["latitude", coordinates.latitude, "NS"],
    ["longitude", coordinates.longitude, "EW"],
  ] as const;
  return Object.fromEntries(
    axes.flatMap(([axis, angle, hemispheres]) => {
      const hemisphere = hemispheres.charAt(Number(angle < 0));
      const seconds = Math.round(Math.abs(angle) * 3600);
      const formatPart = (part: number) => ({
        [hemisphere]: String(part),
        [`${hemisphere}-padded`]: padNumber(part),
      });
      return [
        [
          axis,
          {
            decimal: String(Number(angle.toFixed(6))),
            ...Object.fromEntries(
              formatRoundedNumbers(angle).map(([digitCount, text]) => [`decimal-${digitCount}`, text]),
            ),
          },
        ],
        [`${axis}-degrees`, formatPart(Math.floor(seconds / 3600))],
        [`${axis}-minutes`, formatPart(Math.floor(seconds / 60) % 60)],
        [`${axis}-seconds`, formatPart(seconds % 60)],
        [`${axis}-hemisphere`, { letter: hemisphere }],
      ];
    }),
  );
}

/** Escaping would break a URL or a file name, so one that contains markup has no notation. */
export function formatTextNotation(text: string, datatype: string | undefined): string | undefined {
  if (datatype !== "url" && datatype !== "commonsMedia") return escapeValue(text);
  if (/__|''|~~~/.test(text)) return undefined;
  if (datatype === "url") return /^https?:\/\/[^\s<>[\]{}|"'~]+$/.test(text) ? text : undefined;
  return isValidTitle(text) ? text : undefined;
}
