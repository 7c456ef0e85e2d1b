import { normalizeTitle } from "../../../lib/wiki/titles";
import { DISAMBIGUATION_QUALIFIERS } from "../../../lib/wikis/disambiguation";
import { createEntity, type Entity, type WikiLanguage } from "./graph/entity";
import { CLASSES } from "./graph/fixed-entities";
import type { Sampler } from "./graph/sampler";

const PRIMARY_TOPIC_PROBABILITY = 0.35;
/** The sole article of a name is sometimes qualified, because of homonyms that the dataset omits. */
const UNQUALIFIED_SOLE_ARTICLE_PROBABILITY = 0.9;
const DISAMBIGUATION_PAGE_PROBABILITY = 0.8;

export function groupEntities(entities: Entity[], getKey: (entity: Entity) => string): Map<string, Entity[]> {
  const groups = new Map<string, Entity[]>();
  for (const entity of entities) {
    const key = getKey(entity);
    if (!groups.get(key)?.push(entity)) groups.set(key, [entity]);
  }
  return groups;
}

/**
 * Gives each of `entities` a unique article title in `language`, or no article if all its titles are in use.
 * The result also has a new entity for each disambiguation page.
 */
export function assignTitles(
  entities: Entity[],
  language: WikiLanguage,
  sampler: Sampler,
): Map<Entity, string> {
  const titles = new Map<Entity, string>();
  const usedTitles = new Set<string>();
  function assignFirstUnused(entity: Entity, candidateTitles: string[]): void {
    const title = candidateTitles.map(normalizeTitle).find((candidate) => !usedTitles.has(candidate));
    if (!title) return;
    titles.set(entity, title);
    usedTitles.add(title);
  }

  for (const [name, homonyms] of groupEntities(sampler.shuffleValues(entities), (entity) =>
    normalizeTitle(entity.name[language]),
  )) {
    const hasPrimaryTopic = sampler.drawBoolean(
      homonyms.length > 1 ? PRIMARY_TOPIC_PROBABILITY : UNQUALIFIED_SOLE_ARTICLE_PROBABILITY,
    );
    const primaryTopic =
      homonyms.find(({ fixedId }) => fixedId) ??
      homonyms.find(({ qualifiedTitles }) => qualifiedTitles[language].length === 0) ??
      homonyms.find(({ requiresQualifier }) => hasPrimaryTopic && !(requiresQualifier && language === "uk"));
    if (primaryTopic) assignFirstUnused(primaryTopic, [name]);
    const qualifiedEntities = homonyms.filter((entity) => entity !== primaryTopic);
    for (const entity of qualifiedEntities) {
      const entityTitles = entity.qualifiedTitles[language];
      const isUnambiguous = (title: string) =>
        qualifiedEntities.every(
          (otherEntity) => otherEntity === entity || !otherEntity.qualifiedTitles[language].includes(title),
        );
      assignFirstUnused(entity, [...entityTitles.filter(isUnambiguous), ...entityTitles.slice(-1)]);
    }
    if (homonyms.length > 1 && sampler.drawBoolean(DISAMBIGUATION_PAGE_PROBABILITY)) {
      const disambiguationPage = createEntity({
        name: { uk: name, en: name },
        itemClass: CLASSES.disambiguation,
        descriptions: [CLASSES.disambiguation.name.en],
        definingLinks: homonyms,
      });
      assignFirstUnused(disambiguationPage, [name, `${name} (${DISAMBIGUATION_QUALIFIERS[language]})`]);
    }
  }
  return titles;
}
