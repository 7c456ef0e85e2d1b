import {
  addMember,
  buildQualifiedTitles,
  createEntity,
  createGroup,
  type Entity,
  type EntityFields,
  type EntityGroup,
  type GeneratorContext,
  linkConfusablePair,
} from "../graph/entity";
import { CLASSES, COUNTRIES } from "../graph/fixed-entities";
import { getGenusName, type SpeciesName } from "../graph/names";
import { createAuthorGroups } from "./people";
import { addWork } from "./works";

const MINIMUM_GENUS_SIZE = 3;
const SPECIES_PER_CASE = 6;
const SUBSPECIES_EPITHETS = ["borealis", "australis", "insularis", "orientalis", "occidentalis"];

function createTaxonFields(scientificName: string, rank: Entity): EntityFields {
  return {
    name: { uk: scientificName, en: scientificName },
    itemClass: CLASSES.taxon,
    descriptions: [`${rank.name.en} of animal`, "taxon"],
    statements: { P225: [scientificName], P105: [rank] },
    definingLinks: [rank],
  };
}

/** Each edition uses either the common or the scientific name as the title. */
function createSpecies(
  { sampler }: GeneratorContext,
  { scientificName, commonName }: SpeciesName,
  family: Entity,
): Entity {
  const hasScientificTitle = sampler.drawBoolean(0.25);
  const name = {
    ...commonName,
    uk: sampler.drawBoolean(0.3) ? scientificName : commonName.uk,
    en: hasScientificTitle ? scientificName : commonName.en,
  };
  const countries = sampler.pickDistinct(Object.values(COUNTRIES), 2).map(({ entity }) => entity);
  return createEntity({
    ...createTaxonFields(scientificName, CLASSES.species),
    name,
    homonymKey: scientificName,
    alternativeName: hasScientificTitle ? commonName.en : scientificName,
    qualifiedTitles: buildQualifiedTitles(name, name.uk === scientificName ? [] : ["вид"], ["species"]),
    definingLinks: [CLASSES.species, family, ...countries],
  });
}

/** Species by genus, with their subspecies, and albums and novels that have a species' common name. */
export function generateSpecies(context: GeneratorContext): EntityGroup[] {
  const { names, sampler, caseCount } = context;
  const speciesByGenus = new Map<string, SpeciesName[]>();
  for (const species of names.species)
    speciesByGenus.set(getGenusName(species), [
      ...(speciesByGenus.get(getGenusName(species)) ?? []),
      species,
    ]);
  const singers = createAuthorGroups(context, "singer", Math.ceil(caseCount / 15));
  const writers = createAuthorGroups(context, "writer", Math.ceil(caseCount / 15));
  const families = new Map<string, EntityGroup>();
  const genera: EntityGroup[] = [];
  let speciesCount = 0;

  for (const [genusName, speciesNames] of sampler.shuffleValues([...speciesByGenus])) {
    if (speciesCount >= SPECIES_PER_CASE * caseCount) break;
    if (speciesNames.length < MINIMUM_GENUS_SIZE) continue;
    speciesCount += speciesNames.length;
    const { family: familyName, commonName: exampleName } = sampler.pickValue(speciesNames);
    const family = families.get(familyName) ?? createGroup(createTaxonFields(familyName, CLASSES.family));
    families.set(familyName, family);
    // The first word of a Ukrainian species name is the name of the genus: «Дрізд чорний».
    const name = { uk: exampleName.uk.replace(/ .*/, ""), en: genusName };
    const genus = createGroup({
      ...createTaxonFields(genusName, CLASSES.genus),
      name,
      qualifiedTitles: { uk: [`${name.uk} (рід)`, genusName], en: [`${genusName} (genus)`] },
    });
    addMember(family, genus.parent, "P171");
    genera.push(genus);

    for (const speciesName of speciesNames) {
      const { scientificName, commonName } = speciesName;
      const species = addMember(genus, createSpecies(context, speciesName, family.parent), "P171");
      for (const epithet of sampler.sampleValues(SUBSPECIES_EPITHETS, 0.12)) {
        const subspecies = createEntity({
          ...createTaxonFields(`${scientificName} ${epithet}`, CLASSES.subspecies),
          definingLinks: [species, genus.parent],
          articleProbability: { uk: 0.02, en: 0.3 },
        });
        subspecies.statements.P171 = [species];
        linkConfusablePair(species, subspecies);
      }
      for (const [authors, workType] of [
        [singers, "album"],
        [writers, "novel"],
      ] as const)
        if (sampler.drawBoolean(0.1))
          addWork(context, sampler.pickValue(authors), workType, commonName).homonymKey = scientificName;
    }
  }
  return genera.length > 0 ? [...genera, ...singers, ...writers] : [];
}
