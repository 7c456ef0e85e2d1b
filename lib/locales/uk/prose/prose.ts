import type { Prose } from "../../../wiki/locale/prose";
import { type Claims, isApproximate, type Statement } from "../../../wiki/statements";
import { stemWord } from "../declension";
import { selectLatestQuantity } from "../summary/slots/quantity-slots";
import { buildSummaryEntity, selectUnrestrictedStatements } from "../summary/summary-entity";
import { removeAgreement, requiresObliqueCase, restoreAgreement } from "./agreement";
import { getConnectingWords } from "./connecting-words";
import { generateDetails, getItemName, selectDetailStatements } from "./details";
import { inflectName, removeClassNoun } from "./inflect-name";

function selectStatements(entity: { claims: Claims; isHistorical: boolean }, property: string): Statement[] {
  const statements = selectUnrestrictedStatements(entity, property);
  const isQuantity = statements.some(({ value }) => value.type === "quantity");
  const selectedStatements = isQuantity
    ? [selectLatestQuantity(statements)?.statement ?? []].flat()
    : statements;
  return selectedStatements.some(isApproximate) ? [] : selectedStatements;
}

export const ukrainianProse: Prose = {
  selectDetailStatements,
  generateDetails,
  getItemName,
  selectStatements,
  isHistorical: (input) => buildSummaryEntity(input).isHistorical,
  inflectName: (name) => ({
    genitive: inflectName(name, "genitive"),
    locative: inflectName(name, "locative"),
  }),
  removeClassNoun,
  getWordKey: (word) => stemWord(word.toLowerCase()),
  getConnectingWords,
  removeAgreement,
  requiresObliqueCase,
  restoreAgreement,
};
