import type { Topic } from "../wiki/locale/summaries";

const PLACE_PROPERTIES = "P17 P131 P1082 P2046 P571 P576 P2044";
const WORK_PROPERTIES = "P577 P136 P495 P407";

/** Space-separated property ids, in descending priority. */
const PROPERTIES_BY_TOPIC: Record<Topic, string> = {
  person: "P569 P570 P106 P27 P19 P39 P54 P800 P166 P69 P20",
  taxon: "P225 P105 P171 P141 P183",
  settlement: PLACE_PROPERTIES,
  administrativeUnit: `P17 P131 P36 ${PLACE_PROPERTIES}`,
  country: "P36 P1082 P2046 P37 P571 P576 P30 P38",
  river: "P17 P2043 P403 P885 P2053 P2225 P131",
  mountain: "P2044 P17 P4552 P2660 P131",
  place: "P17 P131 P571 P576 P3999 P5817 P1619 P84 P149 P2046 P1435 P1083",
  film: `P57 P178 P577 P495 P161 P136 P2047 P400 ${WORK_PROPERTIES}`,
  book: `P50 ${WORK_PROPERTIES} P123 P179`,
  album: `P175 P577 P136 P264 P162 ${WORK_PROPERTIES}`,
  club: "P641 P17 P571 P576 P118 P115 P286",
  organisation: "P17 P571 P576 P3999 P159 P112 P452 P136 P527 P749",
  event: "P585 P580 P582 P276 P1346 P710 P641 P17",
  other: "",
};

const GENERIC_PROPERTIES =
  "P31 P279 P17 P131 P170 P50 P178 P571 P577 P585 P580 P582 P575 P61 P361 P276 P138 P625 P856";

export function getKeyProperties(topic: Topic): string[] {
  // The generic properties start with the class (P31), which is redundant for people and taxa.
  const genericProperties = topic === "person" || topic === "taxon" ? "" : GENERIC_PROPERTIES;
  return [...new Set(`${PROPERTIES_BY_TOPIC[topic]} ${genericProperties}`.match(/P\d+/g))];
}
