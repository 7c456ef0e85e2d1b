import { createClaims } from "../../sandbox/dataset/claims";
import type { DatasetItem } from "../../sandbox/dataset/dataset";
import { type Entity, isEntity } from "./graph/entity";
import { CLASSES } from "./graph/fixed-entities";
import type { Sampler } from "./graph/sampler";
import type { Coverage } from "./sample-coverage";

const HOME_LABEL_PROBABILITY = 0.15;
const RELATED_LABEL_PROBABILITY = 0.4;
const DESCRIPTION_PROBABILITY = 0.75;
const HOME_DESCRIPTION_PROBABILITY = 0.15;
const CLASS_PROBABILITY = 0.97;
const PROPERTY_PROBABILITY = 0.85;

function buildTerms(entity: Entity, hasHomeName: boolean, sampler: Sampler) {
  const { name, alternativeName, itemClass } = entity;
  const [englishLabel = name.en, ...aliases] = sampler.shuffleValues(
    alternativeName ? [name.en, alternativeName] : [name.en],
  );
  const labels: Record<string, string> = { en: englishLabel };
  if (hasHomeName || (name.uk !== name.en && sampler.drawBoolean(HOME_LABEL_PROBABILITY)))
    labels.uk = name.uk;
  for (const language of sampler.sampleValues(["ru", "pl", "de"] as const, RELATED_LABEL_PROBABILITY))
    if (name[language]) labels[language] = name[language];

  const descriptions: Record<string, string> = {};
  if (entity.descriptions.length > 0 && sampler.drawBoolean(DESCRIPTION_PROBABILITY))
    descriptions.en = sampler.pickValue(entity.descriptions);
  const describedClass = itemClass === CLASSES.human ? entity.statements.P106?.[0] : itemClass;
  if (isEntity(describedClass) && sampler.drawBoolean(HOME_DESCRIPTION_PROBABILITY))
    descriptions.uk = describedClass.name.uk;
  return { labels, descriptions, ...(aliases.length > 0 && { aliases: { en: aliases } }) };
}

/** Terms and statements are omitted at random. So is any statement whose value has no item. */
export function buildItems({ itemIds, articleTitles, redTitles }: Coverage, sampler: Sampler): DatasetItem[] {
  return [...itemIds].map(([entity, id]) => {
    const statements = sampler
      .sampleValues(Object.entries(entity.statements), PROPERTY_PROBABILITY)
      .map(
        ([property, values]) =>
          [
            property,
            values.flatMap((value) => (isEntity(value) ? (itemIds.get(value) ?? []) : [value])),
          ] as const,
      )
      .filter(([, values]) => values.length > 0);
    const classId = entity.itemClass?.fixedId;
    return {
      id,
      ...buildTerms(entity, articleTitles.uk.has(entity) && !redTitles.has(entity), sampler),
      instanceOf: classId && sampler.drawBoolean(CLASS_PROBABILITY) ? [classId] : [],
      claims: createClaims(Object.fromEntries(statements)),
    };
  });
}
