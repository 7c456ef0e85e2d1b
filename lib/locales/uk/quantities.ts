import type { ItemId } from "../../wiki/items";
import type { Coordinates } from "../../wiki/statements";

/** Unit symbols are indeclinable, so they need no grammatical agreement with the number. */
export const UNIT_SYMBOLS: Partial<Record<ItemId, string>> = {
  Q11573: "м",
  Q828224: "км",
  Q174728: "см",
  Q174789: "мм",
  Q25343: "м²",
  Q712226: "км²",
  Q35852: "га",
  Q11570: "кг",
  Q41803: "г",
  Q191118: "т",
  Q11574: "с",
  Q7727: "хв",
  Q25235: "год",
  Q794261: "м³/с",
  Q11229: "%",
};

export function formatNumber(amount: number): string {
  return amount.toLocaleString("uk", { maximumSignificantDigits: 15 }).replace("-", "−");
}

/** Formats `count` with the matching plural form: «1 особа», «2 особи», «5 осіб». */
export function formatPopulation(count: number): string {
  const pluralCategory = new Intl.PluralRules("uk").select(count);
  return `${formatNumber(count)} ${pluralCategory === "one" ? "особа" : pluralCategory === "many" ? "осіб" : "особи"}`;
}

/** Formats decimal degrees with hemispheres: «50,45° пн. ш., 30,524° сх. д.» */
export function formatCoordinates({ latitude, longitude }: Coordinates): string {
  const formatDegrees = (angle: number) => `${Math.abs(angle).toLocaleString("uk")}°`;
  return `${formatDegrees(latitude)} ${latitude < 0 ? "пд." : "пн."} ш., ${formatDegrees(longitude)} ${longitude < 0 ? "зх." : "сх."} д.`;
}
