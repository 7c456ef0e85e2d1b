import { createDateValue } from "../../../sandbox/dataset/claims";
import {
  addMember,
  buildQualifiedTitles,
  createEntity,
  type Entity,
  type EntityGroup,
  type GeneratorContext,
} from "../graph/entity";
import { CLASSES, COUNTRIES } from "../graph/fixed-entities";
import type { NamePair } from "../graph/names";

const WORK_TYPES = {
  film: { itemClass: CLASSES.film, homeQualifier: "фільм", authorProperty: "P57", byline: "directed by" },
  novel: { itemClass: CLASSES.literaryWork, homeQualifier: "роман", authorProperty: "P50", byline: "by" },
  album: { itemClass: CLASSES.album, homeQualifier: "альбом", authorProperty: "P175", byline: "by" },
};

/** Creates a work and adds it to `authorGroup`. */
export function addWork(
  { sampler }: GeneratorContext,
  authorGroup: EntityGroup,
  workType: keyof typeof WORK_TYPES,
  name: NamePair,
  year = sampler.drawInteger(1930, 2024),
): Entity {
  const { itemClass, homeQualifier, authorProperty, byline } = WORK_TYPES[workType];
  const { entity: country, demonym } = sampler.pickValue(Object.values(COUNTRIES));
  const authorName = authorGroup.parent.name.en;
  const work = createEntity({
    name,
    itemClass,
    descriptions: [
      `${year} ${workType} ${byline} ${authorName}`,
      `${year} ${workType}`,
      `${demonym} ${workType}`,
    ],
    qualifiedTitles: buildQualifiedTitles(
      name,
      [homeQualifier, `${homeQualifier}, ${year}`],
      workType === "film"
        ? ["film", `${year} film`, `${year} ${demonym} film`]
        : [workType, `${authorName} ${workType}`],
    ),
    statements: { P577: [createDateValue(`${year}`)], P495: [country] },
    definingLinks: [country, itemClass],
  });
  return addMember(authorGroup, work, authorProperty);
}
