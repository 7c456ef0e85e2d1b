import type { ItemId } from "../../../wiki/items";
import type { MissingWordForm, Summaries, SummaryInput } from "../../../wiki/locale/summaries";
import { type Claims, getItemValues, selectCurrentStatements } from "../../../wiki/statements";
import { STATE_PROPERTIES } from "./closure";
import { isMoreInformative } from "./compare-description";
import { DESCRIPTION_LANGUAGES } from "./defining-occupations";
import { generateSummary } from "./generate-summary";
import { decapitalizeWord } from "./grammar";
import { getCommonNoun, getItemCountryForms } from "./item-names";
import { toFeminineOccupation } from "./occupations";
import { PATTERNS } from "./patterns";
import { formatLifeYears } from "./slots/date-slots";
import { formatDescribedDivision, selectRegion } from "./slots/region-slots";
import { MAX_LISTED_VALUES } from "./slots/value-lists";
import { buildSummaryEntity, selectUnrestrictedStatements } from "./summary-entity";

const SUMMARY_PROPERTIES = new Set([
  ...(JSON.stringify(PATTERNS).match(/P\d+/g) ?? []),
  "P7937",
  ...STATE_PROPERTIES,
]);
/** The limit for classes, occupations and offices, from which the summary selects by their labels. */
const MAX_CANDIDATE_COUNT = 12;
const MAX_MISSING_FORMS_PER_PROPERTY = 2;

/** The classes come first, because their labels select the pattern. */
function selectValueItems(claims: Claims): ItemId[] {
  // `isHistorical` depends on the class labels, which are not fetched yet, so both cases are included.
  const values = [...SUMMARY_PROPERTIES].flatMap((property) =>
    [true, false].flatMap((isHistorical) => {
      const statements = selectUnrestrictedStatements({ claims, isHistorical }, property);
      return getItemValues(statements).slice(0, MAX_LISTED_VALUES);
    }),
  );
  const classes = getItemValues([...selectCurrentStatements(claims.P31), ...(claims.P31 ?? [])]);
  const roles = [claims.P106, claims.P39].flatMap((statements) =>
    getItemValues(statements).slice(0, MAX_CANDIDATE_COUNT),
  );
  return [...new Set([...classes.slice(0, MAX_CANDIDATE_COUNT), ...values, ...roles])];
}

function findMissingWordForms(input: SummaryInput): MissingWordForm[] {
  const entity = buildSummaryEntity(input);
  const findMissing = (property: string, field: MissingWordForm["field"], hasForm: (id: ItemId) => unknown) =>
    getItemValues(selectUnrestrictedStatements(entity, property))
      .filter((item) => input.termsByItem.get(item)?.labels.uk && !hasForm(item))
      .slice(0, MAX_MISSING_FORMS_PER_PROPERTY)
      .map((item) => ({ item, field }));
  const getFeminineForm = (id: ItemId) =>
    toFeminineOccupation(decapitalizeWord(getCommonNoun(entity, id) ?? ""));
  return [
    ...(entity.gender === "feminine" ? findMissing("P106", "femaleForms", getFeminineForm) : []),
    ...findMissing("P27", "demonyms", (id) => getItemCountryForms(entity, id)),
  ];
}

function findRegionToResolve(input: SummaryInput): ItemId | undefined {
  const entity = buildSummaryEntity(input);
  if (entity.topic !== "settlement" || formatDescribedDivision(entity)) return undefined;
  return selectRegion(selectUnrestrictedStatements(entity, "P131"), entity);
}

function formatPersonYears(input: SummaryInput): string | undefined {
  const entity = buildSummaryEntity(input);
  return entity.topic === "person" ? formatLifeYears(entity) : undefined;
}

export const ukrainianSummaries: Summaries = {
  labelLanguages: DESCRIPTION_LANGUAGES,
  selectValueItems,
  findMissingWordForms,
  getTopic: (input) => buildSummaryEntity(input).topic,
  generateSummary,
  findRegionToResolve,
  formatLifeYears: formatPersonYears,
  isMoreInformative,
};
