import { buildQualifiedTitles, type Entity, type EntityFields } from "../graph/entity";
import { CLASSES, type Country } from "../graph/fixed-entities";
import { formatName, type NamePair } from "../graph/names";
import type { Sampler } from "../graph/sampler";

const CLUB_PATTERNS = [
  ["$1", "FC $1"],
  ["$1", "$1 F.C."],
  ["Спарта $1", "Sparta $1"],
  ["Динамо $1", "Dynamo $1"],
] as const;

/** A football club that is named after the settlement `placeName`. */
export function createClubFields(sampler: Sampler, placeName: NamePair, country: Country): EntityFields {
  const [homePattern, englishPattern] = sampler.pickValue(CLUB_PATTERNS);
  const name = formatName(placeName, homePattern, englishPattern);
  return {
    name,
    itemClass: CLASSES.footballClub,
    homonymKey: placeName.en,
    descriptions: [
      `${country.demonym} football club`,
      `association football club in ${country.entity.name.en}`,
    ],
    qualifiedTitles: buildQualifiedTitles(name, ["футбольний клуб"], []),
    requiresQualifier: name.uk === placeName.uk,
    statements: { P17: [country.entity] },
    definingLinks: [country.entity, CLASSES.footballClub],
  };
}

/** The river, the railway station, the airport and the club of `placeName`, each with its probability. */
export function sampleNamedFeatures(
  sampler: Sampler,
  placeName: NamePair,
  country: Country,
  districtName: NamePair,
): EntityFields[] {
  function createFeatureFields(
    itemClass: Entity,
    englishPattern: string,
    homeQualifier: string,
  ): EntityFields {
    const name = formatName(placeName, "$1", englishPattern);
    return {
      name,
      itemClass,
      descriptions: [country.entity.name, districtName].map(({ en }) => `${itemClass.name.en} in ${en}`),
      qualifiedTitles: buildQualifiedTitles(
        name,
        [homeQualifier, `${homeQualifier}, ${districtName.uk}`],
        name.en === placeName.en
          ? [itemClass.name.en, `${itemClass.name.en}, ${districtName.en}`]
          : [districtName.en],
      ),
      requiresQualifier: true,
      statements: { P17: [country.entity] },
      definingLinks: [country.entity, itemClass],
    };
  }
  const features: EntityFields[] = [];
  if (sampler.drawBoolean(0.08))
    features.push(createFeatureFields(CLASSES.river, sampler.pickValue(["$1", "$1 River"]), "річка"));
  if (sampler.drawBoolean(0.08))
    features.push(createFeatureFields(CLASSES.railwayStation, "$1 railway station", "станція"));
  if (sampler.drawBoolean(0.03))
    features.push(createFeatureFields(CLASSES.airport, "$1 Airport", "аеропорт"));
  if (sampler.drawBoolean(0.04)) features.push(createClubFields(sampler, placeName, country));
  return features;
}
