import { normalizeTitle } from "../../../lib/wiki/titles";
import { assignTitles, groupEntities } from "./assign-titles";
import type { Entity, WikiLanguage } from "./graph/entity";
import type { Sampler } from "./graph/sampler";

const NO_ITEM_PROBABILITY = 0.2;
const QUALIFIED_RED_TITLE_PROBABILITY = 0.35;
/** The share of red links whose subject has a home article under an unrelated title. */
const RENAMED_ARTICLE_PROBABILITY = 0.05;
/** The range of generated item numbers. It is above every `fixedId`. */
const ITEM_NUMBER_RANGE = [20_000_000, 130_000_000] as const;

/** What Wikidata and the two editions have of the graph. */
export interface Coverage {
  /** In random order. An entity that is missing here has no item. */
  itemIds: Map<Entity, string>;
  articleTitles: Record<WikiLanguage, Map<Entity, string>>;
  /** The home wiki's link target for subjects without a home article under their name. Homonyms may share one. */
  redTitles: Map<Entity, string>;
  /** Entities that have an item, by `homonymKey`. */
  homonyms: Map<string, Entity[]>;
}

function assignItemIds(entities: Entity[], sampler: Sampler): Map<Entity, string> {
  const generatedIds = new Set<string>();
  while (generatedIds.size < entities.length)
    generatedIds.add(`Q${sampler.drawInteger(...ITEM_NUMBER_RANGE)}`);
  const unusedIds = [...generatedIds];
  return new Map(
    sampler.shuffleValues(entities).map((entity, index) => [entity, entity.fixedId ?? `${unusedIds[index]}`]),
  );
}

/** `subjects` is the subset of `entities` that may be red links. Only they may lack an item. */
export function sampleCoverage(entities: Entity[], subjects: Entity[], sampler: Sampler): Coverage {
  function sampleArticles(candidates: Entity[], language: WikiLanguage) {
    const articles = candidates.filter(
      ({ fixedId, articleProbability }) => fixedId || sampler.drawBoolean(articleProbability[language]),
    );
    return assignTitles(articles, language, sampler);
  }
  const homeTitles = sampleArticles(entities, "uk");
  const redSubjects = subjects.filter((subject) => !homeTitles.has(subject));
  const subjectsWithoutItem = new Set(sampler.sampleValues(redSubjects, NO_ITEM_PROBABILITY));
  const entitiesWithItem = entities.filter((entity) => !subjectsWithoutItem.has(entity));
  const englishTitles = sampleArticles(entitiesWithItem, "en");

  const blueTitles = new Set(homeTitles.values());
  const redTitles = new Map<Entity, string>();
  for (const subject of redSubjects) {
    const isQualified = subject.requiresQualifier || sampler.drawBoolean(QUALIFIED_RED_TITLE_PROBABILITY);
    const title = [
      ...(isQualified ? [] : [subject.name.uk]),
      ...sampler.shuffleValues(subject.qualifiedTitles.uk),
      subject.name.uk,
    ]
      .slice(0, subject.requiresQualifier ? -1 : undefined)
      .map(normalizeTitle)
      .find((candidate) => !blueTitles.has(candidate));
    if (title) redTitles.set(subject, title);
  }
  const renamedSubjects = sampler.sampleValues(
    redSubjects.filter((subject) => redTitles.has(subject) && !subjectsWithoutItem.has(subject)),
    RENAMED_ARTICLE_PROBABILITY,
  );
  for (const subject of renamedSubjects) {
    const pseudonym = normalizeTitle([...subject.name.uk.toLowerCase()].reverse().join(""));
    if (!blueTitles.has(pseudonym) && pseudonym !== subject.name.uk) homeTitles.set(subject, pseudonym);
    blueTitles.add(pseudonym);
  }
  return {
    itemIds: assignItemIds(
      [...new Set([...entitiesWithItem, ...homeTitles.keys(), ...englishTitles.keys()])],
      sampler,
    ),
    articleTitles: { uk: homeTitles, en: englishTitles },
    redTitles,
    homonyms: groupEntities(entitiesWithItem, ({ homonymKey }) => homonymKey),
  };
}
