/** Wikibase's precision codes. */
export const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9, month: 10, day: 11 };

/** A date in its own calendar. Years before the common era are negative, and there is no year 0. */
export interface WikiDate {
  year: number;
  month: number;
  day: number;
  precision: number;
  isJulian: boolean;
}

const JULIAN_CALENDAR = "Q1985786";
const DAY_MS = 86_400_000;

/** Parses a Wikibase time value. Returns `undefined` if `time` is malformed or out of range. */
export function parseDate(value: {
  time: string;
  precision: number;
  calendarmodel: string;
}): WikiDate | undefined {
  const [year = 0, month = 0, day = 0] =
    /^([+-]\d+)-(\d\d)-(\d\d)T/.exec(value.time)?.slice(1).map(Number) ?? [];
  if (!year || month > 12 || day > 31) return undefined;
  const maxPrecision = !month ? PRECISION.year : !day ? PRECISION.month : PRECISION.day;
  const isJulian = value.calendarmodel.endsWith(`/${JULIAN_CALENDAR}`);
  return { year, month, day, precision: Math.min(value.precision, maxPrecision), isJulian };
}

/** Returns the number of days since 1970-01-01, which makes Julian and Gregorian dates comparable. */
export function toEpochDay({ year, month, day, isJulian }: WikiDate): number {
  const monthsSinceMarch = ((month || 1) + 9) % 12;
  const yearCount = year + Number(year < 0) - Number(monthsSinceMarch > 9);
  const skippedLeapDays = isJulian ? 2 : Math.floor(yearCount / 100) - Math.floor(yearCount / 400);
  const daysSinceMarch = Math.floor(30.6 * monthsSinceMarch + 0.5) + (day || 1);
  return Math.floor(yearCount * 365.25) - skippedLeapDays + daysSinceMarch - 719_469;
}

export function isPastDate(date: WikiDate): boolean {
  return toEpochDay(date) * DAY_MS <= Date.now();
}

export function truncateToYear(date: WikiDate): WikiDate {
  return { ...date, precision: Math.min(date.precision, PRECISION.year) };
}
