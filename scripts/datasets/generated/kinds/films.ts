import { type EntityGroup, type GeneratorContext, linkConfusablePair } from "../graph/entity";
import { formatName, type NamePair } from "../graph/names";
import { createAuthorGroups, generatePersonNames } from "./people";
import { addWork } from "./works";

/** Translated titles, and personal names and place names, which are transcribed. */
function generateTitles(context: GeneratorContext, titleCount: number): NamePair[] {
  const { names, sampler } = context;
  const takeShare = (titles: NamePair[], share: number) =>
    sampler.shuffleValues(titles).slice(0, Math.ceil(share * titleCount));
  return sampler.shuffleValues([
    ...takeShare(names.workTitles, 0.65),
    ...takeShare(Object.values(names.places).flat(), 0.1),
    ...takeShare(names.surnames, 0.1),
    ...generatePersonNames(context, Math.ceil(0.15 * titleCount)),
  ]);
}

/** Films by director, with their source novels, remakes, sequels and soundtrack albums. */
export function generateFilms(context: GeneratorContext): EntityGroup[] {
  const { sampler, caseCount } = context;
  const directors = createAuthorGroups(context, "director", caseCount);
  const writers = createAuthorGroups(context, "writer", Math.ceil(caseCount / 4));
  const singers = createAuthorGroups(context, "singer", Math.ceil(caseCount / 6));
  const actors = createAuthorGroups(context, "actor", Math.ceil(caseCount / 3));
  const titles = generateTitles(context, 2.5 * caseCount);

  for (const director of directors) {
    const debutYear = sampler.drawInteger(1930, 1995);
    for (const title of sampler.pickDistinct(titles, sampler.drawLogUniform(3, 20))) {
      const year = debutYear + sampler.drawInteger(0, 20);
      const film = addWork(context, director, "film", title, year);
      for (const actor of sampler.pickDistinct(actors, sampler.drawInteger(0, 2))) {
        film.definingLinks.push(actor.parent);
        actor.parent.optionalLinks.push(film);
      }
      if (sampler.drawBoolean(0.2)) {
        const novel = addWork(
          context,
          sampler.pickValue(writers),
          "novel",
          title,
          year - sampler.drawInteger(1, 30),
        );
        film.statements.P144 = [novel];
        linkConfusablePair(film, novel);
      }
      if (sampler.drawBoolean(0.1)) {
        const remakeDirector = sampler.drawBoolean(0.15) ? director : sampler.pickValue(directors);
        const remake = addWork(context, remakeDirector, "film", title, sampler.drawInteger(year + 3, 2024));
        remake.requiresQualifier = remakeDirector === director;
        linkConfusablePair(film, remake);
      }
      if (sampler.drawBoolean(0.07)) {
        const sequelTitle = sampler.pickValue([
          formatName(title, "$1 2", "$1 2"),
          formatName(title, "$1: Повернення", "$1: The Return"),
        ]);
        linkConfusablePair(film, addWork(context, director, "film", sequelTitle, year + 2));
      }
      if (sampler.drawBoolean(0.05))
        linkConfusablePair(film, addWork(context, sampler.pickValue(singers), "album", title, year));
    }
  }
  for (const [groups, workType] of [
    [writers, "novel"],
    [singers, "album"],
  ] as const)
    for (const group of groups)
      for (const title of sampler.pickDistinct(titles, 3)) addWork(context, group, workType, title);
  return [...directors, ...writers, ...singers];
}
