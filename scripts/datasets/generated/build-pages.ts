import { normalizeTitle } from "../../../lib/wiki/titles";
import type { DatasetPage } from "../../sandbox/dataset/dataset";
import type { Entity, WikiLanguage } from "./graph/entity";
import { CLASSES, HUBS } from "./graph/fixed-entities";
import type { Sampler } from "./graph/sampler";
import type { Coverage } from "./sample-coverage";

const DEFINING_LINK_PROBABILITY = 0.93;
const HUB_LINK_PROBABILITY = 0.25;
const MAXIMUM_NOISE_LINK_COUNT = 4;
/** Each article links to a share of its optional targets that is drawn from this range. */
const OPTIONAL_LINK_SHARE = { uk: [0.15, 0.7], en: [0.65, 1] } as const;
/** The probability that an English link goes to a homonym, by whether its intended target has an article. */
const WRONG_TARGET_PROBABILITY = { withArticle: 0.03, withoutArticle: 0.15 };
const SHORT_DESCRIPTION_PROBABILITY = 0.7;
const ENGLISH_RED_LINK_PROBABILITY = 0.4;

export interface Article {
  page: DatasetPage & { links: string[] };
  /** The optional targets that the page's author meant to link to. */
  intendedTargets: Entity[];
}

function getEnglishLinkTitle(
  target: Entity,
  { articleTitles, homonyms }: Coverage,
  sampler: Sampler,
): string | undefined {
  const title = articleTitles.en.get(target);
  if (sampler.drawBoolean(WRONG_TARGET_PROBABILITY[title ? "withArticle" : "withoutArticle"])) {
    const homonymTitles = (homonyms.get(target.homonymKey) ?? [])
      .filter((homonym) => homonym !== target && homonym.itemClass !== CLASSES.list)
      .flatMap((homonym) => articleTitles.en.get(homonym) ?? []);
    if (homonymTitles.length > 0) return sampler.pickValue(homonymTitles);
  }
  if (title || !sampler.drawBoolean(ENGLISH_RED_LINK_PROBABILITY)) return title;
  // The title may belong to a homonym or to a disambiguation page, as on the live site.
  return normalizeTitle(sampler.pickValue([target.name.en, ...target.qualifiedTitles.en]));
}

/** The articles of one edition, in random order, each with its links in random order. */
export function buildArticles(
  coverage: Coverage,
  language: WikiLanguage,
  sampler: Sampler,
): Map<Entity, Article> {
  const titles = coverage.articleTitles[language];
  const titledEntities = [...titles.keys()];
  const getOptionalLinkTitle = (target: Entity) =>
    language === "en"
      ? getEnglishLinkTitle(target, coverage, sampler)
      : (coverage.redTitles.get(target) ?? titles.get(target));

  return new Map(
    sampler.shuffleValues([...titles]).map(([entity, title]) => {
      const isDisambiguation = entity.itemClass === CLASSES.disambiguation;
      const [minimumShare, maximumShare] = OPTIONAL_LINK_SHARE[language];
      const intendedTargets = sampler.sampleValues(
        [...new Set(entity.optionalLinks)],
        sampler.drawLogUniform(minimumShare, maximumShare),
      );
      const blueTargets = isDisambiguation
        ? entity.definingLinks
        : [
            ...sampler.sampleValues(entity.definingLinks, DEFINING_LINK_PROBABILITY),
            ...sampler.sampleValues(HUBS, HUB_LINK_PROBABILITY),
            ...Array.from({ length: sampler.drawInteger(0, MAXIMUM_NOISE_LINK_COUNT) }, () =>
              sampler.pickValue(titledEntities),
            ),
          ];
      const linkTitles = new Set([
        ...blueTargets.map((target) => titles.get(target)),
        ...intendedTargets.map(getOptionalLinkTitle),
      ]);
      const links = sampler.shuffleValues(
        [...linkTitles].flatMap((link) => (link && link !== title ? [link] : [])),
      );
      const hasDescription =
        language === "en" &&
        entity.descriptions.length > 0 &&
        sampler.drawBoolean(SHORT_DESCRIPTION_PROBABILITY);
      const page = {
        wiki: language,
        title,
        item: coverage.itemIds.get(entity),
        links,
        ...(hasDescription && { description: sampler.pickValue(entity.descriptions) }),
        ...(isDisambiguation && { disambiguation: true }),
      };
      return [entity, { page, intendedTargets }];
    }),
  );
}

/** An English redirect from each `alternativeName` that is not a title already. */
export function buildRedirects({ articleTitles }: Coverage): DatasetPage[] {
  const usedTitles = new Set(articleTitles.en.values());
  return [...articleTitles.en].flatMap(([{ alternativeName }, target]) => {
    const title = normalizeTitle(alternativeName ?? target);
    if (usedTitles.has(title)) return [];
    usedTitles.add(title);
    return [{ wiki: "en", title, redirect: target, links: [target] }];
  });
}
