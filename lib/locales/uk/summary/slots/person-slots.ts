import type { Statement } from "../../../../wiki/statements";
import { inflectAdjective } from "../../declension";
import { formatDefiningOccupations } from "../defining-occupations";
import { getItemCountryForms } from "../item-names";
import { selectNationality } from "../nationality";
import type { SummaryEntity } from "../summary-entity";
import { formatOffice } from "./office-slots";
import type { SlotFormatter, SlotText } from "./types";
import { formatCompleteList, joinList } from "./value-lists";

const MAX_COUNTRY_COUNT = 2;

/** After a country adjective, these nouns imply ruling or serving that country, which P27 does not state. */
const STATE_OFFICE_PATTERN =
  /правител|імперат|монарх|корол|князь|депутат|міністр|суверен|президент|губернатор|сенатор|шпигун|розвідни|агент/;

const formatOccupations = (entity: SummaryEntity) =>
  formatDefiningOccupations(entity, formatOffice(entity)?.[0]?.text);

/** Also formats a work's country of origin. */
function formatCountryAdjective(statements: Statement[], entity: SummaryEntity): SlotText {
  const { gender, entityClass, termsByItem } = entity;
  const hasClassAdjective = /[сцз]ьк|^колишн/.test(entityClass?.text ?? "");
  const hasStateOffice = formatOccupations(entity).some(({ text }) => STATE_OFFICE_PATTERN.test(text));
  if (!gender || hasClassAdjective || hasStateOffice) return undefined;
  const statementParts = formatCompleteList(statements, MAX_COUNTRY_COUNT, (id) => {
    const demonym = termsByItem.get(id)?.demonyms?.find((word) => /^[а-яієїґ'-]+[сцз]ький$/.test(word));
    const { adjective } = getItemCountryForms(entity, id) ?? { adjective: demonym };
    // For a person, «радянський» implies political allegiance and obscures nationality.
    if (adjective === "радянський" && entity.topic === "person") return undefined;
    return adjective && inflectAdjective(adjective, gender);
  });
  return entity.topic === "person" ? selectNationality(entity, gender, statementParts) : statementParts;
}

function formatCountryGenitive(statements: Statement[], entity: SummaryEntity): SlotText {
  return formatCompleteList(statements, MAX_COUNTRY_COUNT, (id) => getItemCountryForms(entity, id)?.genitive);
}

/** Accepts only empires, which take «підданий». The Roman Empire is excluded, because it takes «громадянин». */
function formatEmpireGenitive(statements: Statement[], entity: SummaryEntity): SlotText {
  return formatCompleteList(statements, MAX_COUNTRY_COUNT, (id) => {
    const genitive = getItemCountryForms(entity, id)?.genitive ?? "";
    return /^(?!Римської).* імперії$|^Австро-Угорщини$/.exec(genitive)?.[0];
  });
}

export const PERSON_SLOTS: Record<string, SlotFormatter> = {
  occupations: (_, entity) => joinList(formatOccupations(entity)),
  countryAdjective: formatCountryAdjective,
  // For a subject that has no statement of its country.
  describedAdjective: (statements, entity) =>
    statements.length === 0 && entity.gender && selectNationality(entity, entity.gender, undefined),
  countryGenitive: formatCountryGenitive,
  empireGenitive: formatEmpireGenitive,
};
