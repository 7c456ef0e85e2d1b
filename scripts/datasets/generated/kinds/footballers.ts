import {
  addMember,
  buildQualifiedTitles,
  createGroup,
  type Entity,
  type EntityGroup,
  type GeneratorContext,
  linkConfusablePair,
} from "../graph/entity";
import { CLASSES, COUNTRIES } from "../graph/fixed-entities";
import { COUNTRY_CODES, joinNames, type NamePair } from "../graph/names";
import { createPerson, generatePersonNames } from "./people";
import { createClubFields } from "./places";

const OTHER_OCCUPATIONS = ["politician", "singer", "actor", "painter", "writer"] as const;

/** Adds the father of `son` to `club`. Their home qualifiers give the birth year or the generation. */
function addFather(context: GeneratorContext, club: EntityGroup, son: Entity, sonBirthYear: number): void {
  const { sampler } = context;
  const { name } = son;
  const fatherBirthYear = sonBirthYear - sampler.drawInteger(21, 38);
  const father = addMember(club, createPerson(context, name, "footballer", fatherBirthYear), "P54");
  son.statements.P22 = [father];
  father.statements.P40 = [son];
  linkConfusablePair(son, father);
  sampler.pickValue([father, son]).requiresQualifier = true;
  const hasEnglishSuffix = sampler.drawBoolean(0.4);
  for (const [person, birthYear, generation, suffix] of [
    [father, fatherBirthYear, "старший", "Sr."],
    [son, sonBirthYear, "молодший", "Jr."],
  ] as const) {
    person.qualifiedTitles.uk = buildQualifiedTitles(name, [generation, `футболіст, ${birthYear}`], []).uk;
    if (hasEnglishSuffix) person.name = { ...name, en: `${name.en} ${suffix}` };
  }
}

/** «Джон Адамс» → «Джон Квінсі Адамс». */
function insertMiddleName(name: NamePair, middleName: NamePair): NamePair {
  return { uk: name.uk.replace(" ", ` ${middleName.uk} `), en: name.en.replace(" ", ` ${middleName.en} `) };
}

/** Footballers by club, with their fathers, and homonyms of other occupations by birthplace. */
export function generateFootballers(context: GeneratorContext): EntityGroup[] {
  const { names, sampler, caseCount } = context;
  const locations = sampler
    .shuffleValues(
      COUNTRY_CODES.flatMap((code) =>
        (names.places[code] ?? []).map((name) => ({ name, country: COUNTRIES[code] })),
      ),
    )
    .slice(0, Math.ceil(caseCount / 3));
  const towns: EntityGroup[] = [];
  const clubs = locations.map(({ name, country }) => {
    const town = createGroup({
      name,
      itemClass: CLASSES.town,
      descriptions: [`town in ${country.entity.name.en}`],
      qualifiedTitles: buildQualifiedTitles(name, ["місто"], ["town"]),
      statements: { P17: [country.entity] },
      definingLinks: [country.entity],
      articleProbability: { uk: 0.5, en: 0.95 },
    });
    towns.push(town);
    const club = createGroup(createClubFields(sampler, name, country));
    club.parent.definingLinks.push(town.parent);
    return club;
  });
  const personNames = generatePersonNames(context, 4 * caseCount);

  for (const club of clubs)
    for (const name of sampler.pickDistinct(personNames, sampler.drawLogUniform(8, 80))) {
      const birthYear = sampler.drawInteger(1945, 2005);
      const player = addMember(club, createPerson(context, name, "footballer", birthYear), "P54");
      // Transfers are skewed, so that a few clubs have hundreds of backlinks.
      for (const otherClub of sampler.pickDistinct(clubs, sampler.drawInteger(0, 2)))
        if (otherClub !== club) addMember(otherClub, player, "P54");
      if (sampler.drawBoolean(0.06))
        addFather(context, sampler.drawBoolean(0.6) ? club : sampler.pickValue(clubs), player, birthYear);
      if (sampler.drawBoolean(0.06)) {
        const longerName = sampler.drawBoolean(0.5)
          ? insertMiddleName(name, sampler.pickValue(names.givenNames))
          : joinNames(name, sampler.pickValue(names.surnames));
        const otherPlayer = createPerson(context, longerName, "footballer");
        otherPlayer.homonymKey = player.homonymKey;
        addMember(sampler.drawBoolean(0.3) ? club : sampler.pickValue(clubs), otherPlayer, "P54");
      }
    }
  for (const town of towns)
    for (const name of sampler.pickDistinct(personNames, sampler.drawInteger(4, 20)))
      addMember(town, createPerson(context, name, sampler.pickValue(OTHER_OCCUPATIONS)), "P19");
  return [...clubs, ...towns];
}
