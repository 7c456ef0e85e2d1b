import { getOrInsert } from "../../base/collections";
import type { Item, ItemId } from "../../wiki/items";
import type { SummaryInput } from "../../wiki/locale/summaries";
import { getItemValues, type Statement } from "../../wiki/statements";
import { splitQualifier } from "../../wiki/titles";
import { escapeValue } from "../../wikitext/escape";
import { findAncestors } from "./hierarchy";
import { findDomesticPlaceProperties } from "./life-places";
import { formatLanguageTemplate, type OriginalName } from "./original-name";
import { type AnalysisContext, createPropertySlots, createSlots } from "./property-slots";
import type { AnalyzedEntity, Entity, Slot } from "./types";

export function toSummaryInput({ item, claims }: Entity, items: Map<ItemId, Item>): SummaryInput {
  return { id: item.id, claims, termsByItem: items };
}

/** Renders every usable value of `entity` in every format in which an article may contain it. */
export function analyzeEntity(
  entity: Entity,
  originalName: OriginalName | undefined,
  context: AnalysisContext,
): AnalyzedEntity {
  const { prose, draftConfig, claimsByAncestor } = context;
  const input = toSummaryInput(entity, context.items);
  const isHistorical = prose.isHistorical(input);
  const statementEntries = Object.keys(entity.claims).map(
    (property) => [property, prose.selectStatements({ ...entity, isHistorical }, property)] as const,
  );
  const nameNotations = {
    name: escapeValue(splitQualifier(entity.title).name),
    title: escapeValue(entity.title),
  };
  const originalNameNotations = originalName && {
    text: escapeValue(originalName.text),
    language: formatLanguageTemplate(originalName, draftConfig),
  };
  const getValues = (property: string, statements: Statement[]) => {
    const ancestors = findAncestors(statements, property, claimsByAncestor);
    return [...new Set([...getItemValues(statements), ...ancestors.map(({ id }) => id)])];
  };
  const slots = [
    ...createSlots({ source: "name", statements: [] }, nameNotations),
    ...createSlots({ source: "originalName", statements: [] }, originalNameNotations ?? {}),
    ...statementEntries.flatMap((entry) => createPropertySlots(...entry, input, context)),
  ];
  const slotsBySource = new Map<string, Slot[]>();
  for (const slot of slots) getOrInsert(slotsBySource, slot.source, () => []).push(slot);
  return {
    ...entity,
    slots,
    slotsBySource,
    valuesByProperty: new Map(statementEntries.map((entry) => [entry[0], getValues(...entry)])),
    isHistorical,
    domesticPlaceProperties: findDomesticPlaceProperties(entity.claims, claimsByAncestor),
  };
}
