import { createEntity, type Entity, type EntityGroup } from "./graph/entity";
import { CLASSES } from "./graph/fixed-entities";
import { formatName } from "./graph/names";
import type { Sampler } from "./graph/sampler";

/**
 * Adds optional links to the members of every group: from the parent, from other members, from a list, and
 * from events that span several groups. Returns the lists and the events.
 */
export function addLinkingPages(groups: EntityGroup[], sampler: Sampler): Entity[] {
  const populatedGroups = groups.filter(({ members }) => members.length > 0);
  const pickMembers = ({ members }: EntityGroup, drawCount: number) =>
    Array.from({ length: drawCount }, () => sampler.pickValue(members));

  return populatedGroups.flatMap((group) => {
    const { parent, members } = group;
    parent.optionalLinks.push(...members);
    for (const member of members)
      member.optionalLinks.push(
        ...pickMembers(group, sampler.drawInteger(0, 3)).filter((otherMember) => otherMember !== member),
      );

    const list = createEntity({
      name: formatName(parent.name, "$1: список", "List of $1 topics"),
      itemClass: CLASSES.list,
      descriptions: [CLASSES.list.name.en],
      definingLinks: [parent],
      optionalLinks: members,
      articleProbability: { uk: 0.7, en: 0.3 },
    });
    const year = sampler.drawInteger(1950, 2024);
    const eventGroups = [group, ...sampler.pickDistinct(populatedGroups, sampler.drawInteger(1, 4))];
    const event = createEntity({
      name: formatName(parent.name, `Фестиваль «$1» ${year}`, `${year} $1 Festival`),
      itemClass: CLASSES.event,
      definingLinks: sampler.sampleValues(eventGroups, 0.75).map((eventGroup) => eventGroup.parent),
      optionalLinks: eventGroups.flatMap((eventGroup) => pickMembers(eventGroup, 3)),
      articleProbability: { uk: 0.7, en: 0.55 },
    });
    return sampler.sampleValues([list, event], 0.4);
  });
}
