import { PRECISION, toEpochDay, truncateToYear, type WikiDate } from "../../wiki/dates";
import { getQualifierDate, type Statement } from "../../wiki/statements";

function toRomanNumeral(number: number): string {
  const units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
  const tens = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
  return number < 100 ? `${tens[Math.floor(number / 10)]}${units[number % 10]}` : String(number);
}

const GREGORIAN_REFORM_YEAR = 1582;
const MONTH_FORMAT = new Intl.DateTimeFormat("uk", { month: "long", timeZone: "UTC" });
const DAY_MONTH_FORMAT = new Intl.DateTimeFormat("uk", { day: "numeric", month: "long", timeZone: "UTC" });

const formatEra = (date: WikiDate) => (date.year < 0 ? " до н. е." : "");

/** Formats `date` at its precision: «3 травня 1921», «1920-ті», «XX століття», «44 до н. е.». */
export function formatDate(date: WikiDate): string {
  const { precision, month, day } = date;
  const year = Math.abs(date.year);
  const era = formatEra(date);
  if (precision < PRECISION.millennium) {
    const yearCount = year.toLocaleString("uk", { notation: "compact", maximumSignificantDigits: 4 });
    return date.year < 0 ? `${yearCount} років тому` : `через ${yearCount} років`;
  }
  if (precision === PRECISION.millennium)
    return `${toRomanNumeral(Math.ceil(year / 1000))} тисячоліття${era}`;
  if (precision === PRECISION.century) return `${toRomanNumeral(Math.ceil(year / 100))} століття${era}`;
  if (precision === PRECISION.decade) return `${year - (year % 10)}-ті${era}`;
  if (precision === PRECISION.year) return `${year}${era}`;
  const monthStart = Date.UTC(2000, month - 1);
  if (precision === PRECISION.month) return `${MONTH_FORMAT.format(monthStart)} ${year}${era}`;
  // Substitute `day` as text: `Date` would roll 30 February (valid in Sweden in 1712) over to March.
  const dayAndMonth = DAY_MONTH_FORMAT.format(monthStart).replace("1", String(day));
  // Every date before the reform is Julian, so the calendar suffix would be redundant.
  const calendarSuffix = date.isJulian && date.year >= GREGORIAN_REFORM_YEAR ? " за ст. ст." : "";
  return `${dayAndMonth} ${year}${era}${calendarSuffix}`;
}

/** Formats `date` at year precision or coarser. */
export function formatYear(date: WikiDate): string {
  return formatDate(truncateToYear(date));
}

/** Formats `date` as a time adverbial, at year precision or coarser: «1921 року», «у XX столітті». */
export function formatDateAdverbial(date: WikiDate): string | undefined {
  if (date.precision >= PRECISION.year) return `${Math.abs(date.year)} року${formatEra(date)}`;
  if (date.precision < PRECISION.millennium) return undefined;
  return `у ${formatDate(date).replace("-ті", "-х роках").replace("ліття", "літті")}`;
}

/**
 * Formats the earliest and latest date (P1319, P1326) of `statement`: «між 1941 і 1944», «не пізніше 1944».
 * If `isAdverbial` is set, a year is followed by its noun.
 */
export function formatDateBounds(statement: Statement, isAdverbial = false): string | undefined {
  const bounds = (["P1319", "P1326"] as const).map((property) => getQualifierDate(statement, property));
  const isExact = bounds.every((date) => !date || date.precision >= PRECISION.year);
  // A day is already in the genitive, and a month would need inflection.
  const [earliest, latest] = bounds.map(
    (date) =>
      date && (date.precision === PRECISION.day ? formatDate(date) : formatYear(date).replace("-ті", "-х")),
  );
  const appendNoun = (text: string, noun: string) =>
    isAdverbial && /\d$/.test(text) ? `${text} ${noun}` : text;
  if (earliest && earliest === latest && isExact) return appendNoun(earliest, "року");
  if (earliest && latest && isExact) return appendNoun(`між ${earliest} і ${latest}`, "роками");
  const limits = [earliest && `не раніше ${earliest}`, latest && `не пізніше ${latest}`];
  return limits.flatMap((limit) => (limit ? appendNoun(limit, "року") : [])).join(" і ") || undefined;
}

/** Returns the most precise of `dates` if all are consistent with it, otherwise their common year, if any. */
export function findCommonDate(dates: WikiDate[]): WikiDate | undefined {
  const [mostPreciseDate] = dates.toSorted(
    (a, b) => b.precision - a.precision || Number(a.isJulian) - Number(b.isJulian),
  );
  if (!mostPreciseDate) return undefined;
  const isConsistent = (candidate: WikiDate) =>
    dates.every((date) => {
      const precision = Math.min(date.precision, candidate.precision);
      return precision === PRECISION.day
        ? toEpochDay(date) === toEpochDay(candidate)
        : formatDate({ ...date, precision }) === formatDate({ ...candidate, precision });
    });
  return [mostPreciseDate, truncateToYear(mostPreciseDate)].find(isConsistent);
}
