import type { DatasetItem } from "../../sandbox/dataset/dataset";

/** An article in the style of a bot-written stub of Ukrainian Wikipedia, with its item. The facts are invented. */
export interface Stub {
  title: string;
  labels: Record<string, string>;
  claims: NonNullable<DatasetItem["claims"]>;
  /** Field → [its wikitext, the property that determines it]. "name" and "label" need no statement. */
  fields: Record<string, [wikitext: string, property?: string]>;
  body: string;
}

export interface StubKind {
  /** The template's title, then a redirect to it. */
  infoboxNames: [string, string];
  category: string;
  stubTag: string;
  valueItems: DatasetItem[];
  stubs: Stub[];
}

const MONTHS = "січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня";

export const formatDayAndMonth = (day: number, month: number) => `${day} ${MONTHS.split(" ")[month - 1]}`;
export const formatIsoDate = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
export const formatDecimal = (value: number) => String(value).replace(".", ",");
export const addStress = (name: string) => name.replace(/[аеиіоуя]/, "$&\u0301");
export const pickCyclic = <Value>(values: Value[], index: number) => values[index % values.length] as Value;

/** Parses "a/b, c/d" into [["a", "b"], ["c", "d"]]. */
export const parseRows = (text: string) =>
  text.split(/,\s+/).map((row) => row.split("/") as [string, string, string]);

export function createValueItem(
  id: string,
  label: string,
  article?: string,
  claims?: DatasetItem["claims"],
): DatasetItem {
  return { id, labels: { uk: label }, articles: article ? { uk: article } : undefined, claims };
}

export const createTextValue = (text: string, language: string) => ({
  type: "monolingualtext",
  value: { text, language },
});

export const createCoordinatesValue = (latitude: number, longitude: number) => ({
  type: "globecoordinate",
  value: { latitude, longitude, precision: 0.0001, globe: "http://www.wikidata.org/entity/Q2" },
});
