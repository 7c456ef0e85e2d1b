import {
  addMember,
  buildQualifiedTitles,
  createEntity,
  createGroup,
  type Entity,
  type EntityGroup,
  type GeneratorContext,
  linkConfusablePair,
} from "../graph/entity";
import { CLASSES, COUNTRIES, type Country } from "../graph/fixed-entities";
import { COUNTRY_CODES, type CountryCode, formatName, type NamePair } from "../graph/names";
import { sampleNamedFeatures } from "./places";

type Patterns = readonly [home: string, english: string];

interface CountryConventions {
  district: Patterns;
  region: Patterns;
  /** Names of a neighbouring village that have one more word. */
  compound: Patterns;
}

/** `$1` is a settlement's name. Before an adjectival suffix it loses its final vowels. */
const CONVENTIONS: Record<CountryCode, CountryConventions> = {
  PL: {
    district: ["$1ський повіт", "$1 County"],
    region: ["$1ське воєводство", "$1 Voivodeship"],
    compound: ["$1-Колонія", "$1-Kolonia"],
  },
  RO: {
    district: ["Комуна $1", "$1 Commune"],
    region: ["Повіт $1", "$1 County"],
    compound: ["$1-де-Сус", "$1 de Sus"],
  },
  SK: {
    district: ["Округ $1", "$1 District"],
    region: ["$1ський край", "$1 Region"],
    compound: ["$1-над-Вагом", "$1 nad Váhom"],
  },
  CZ: {
    district: ["Округ $1", "$1 District"],
    region: ["$1ський край", "$1 Region"],
    compound: ["Горні $1", "Horní $1"],
  },
  UA: {
    district: ["$1ський район", "$1 Raion"],
    region: ["$1ська область", "$1 Oblast"],
    compound: ["Нова $1", "Nova $1"],
  },
};
const DISTRICTS_PER_REGION = 5;
const MINIMUM_NAME_COUNT = 10;

function formatDivisionName(seatName: NamePair, [homePattern, englishPattern]: Patterns): NamePair {
  const uk = homePattern.startsWith("$1ськ")
    ? seatName.uk.replace(/(?:ськ)?[аеиіоуяєїюйь]*$/, "")
    : seatName.uk;
  return formatName({ uk, en: seatName.en }, homePattern, englishPattern);
}

function createSettlement(
  name: NamePair,
  itemClass: Entity,
  country: Country,
  region: Entity,
  district: Entity,
): Entity {
  const divisionNames = [region.name, district.name];
  return createEntity({
    name,
    itemClass,
    descriptions: [country.entity.name, ...divisionNames].map(({ en }) => `${itemClass.name.en} in ${en}`),
    qualifiedTitles: {
      uk: buildQualifiedTitles(name, [district.name.uk, region.name.uk, itemClass.name.uk], []).uk,
      en: divisionNames.map(({ en }) => `${name.en}, ${en}`),
    },
    statements: { P17: [country.entity] },
    definingLinks: [country.entity, region, itemClass],
  });
}

function generateDistricts(
  { names, sampler }: GeneratorContext,
  code: CountryCode,
  districtCount: number,
): EntityGroup[] {
  const country = COUNTRIES[code];
  const conventions = CONVENTIONS[code];
  const placeNames = sampler.shuffleValues(names.places[code] ?? []);
  const villageNames = sampler.shuffleValues(
    placeNames.slice(0, Math.max(8 * districtCount, 2 * MINIMUM_NAME_COUNT)),
  );
  const createDivisionFields = (seatName: NamePair, level: "district" | "region") => ({
    name: formatDivisionName(seatName, conventions[level]),
    itemClass: CLASSES[level],
    homonymKey: seatName.en,
    descriptions: [`${level} of ${country.entity.name.en}`],
    statements: { P17: [country.entity] },
    definingLinks: [country.entity],
  });
  const seatNames = placeNames.slice(0, districtCount);
  const regions = seatNames
    .slice(0, Math.ceil(seatNames.length / DISTRICTS_PER_REGION))
    .map((seatName) =>
      createGroup({ ...createDivisionFields(seatName, "region"), articleProbability: { uk: 1, en: 1 } }),
    );

  return seatNames.map((seatName) => {
    const region = sampler.pickValue(regions);
    const district = createGroup(createDivisionFields(seatName, "district"));
    addMember(region, district.parent, "P131");
    const addSettlement = (name: NamePair, itemClass: Entity) =>
      addMember(district, createSettlement(name, itemClass, country, region.parent, district.parent), "P131");
    for (const name of new Set([
      seatName,
      ...sampler.pickDistinct(villageNames, sampler.drawLogUniform(12, 70)),
    ])) {
      const settlement = addSettlement(name, name === seatName ? CLASSES.town : CLASSES.village);
      for (const fields of sampleNamedFeatures(sampler, name, country, district.parent.name))
        linkConfusablePair(settlement, addMember(district, createEntity(fields), "P131"));
      if (sampler.drawBoolean(0.07))
        linkConfusablePair(
          settlement,
          addSettlement(formatName(name, ...conventions.compound), CLASSES.village),
        );
    }
    return district;
  });
}

/** Villages by district, in each country for which `context.names` has at least 10 place names. */
export function generateVillages(context: GeneratorContext): EntityGroup[] {
  const codes = COUNTRY_CODES.filter(
    (code) => (context.names.places[code]?.length ?? 0) >= MINIMUM_NAME_COUNT,
  );
  return codes.flatMap((code) =>
    generateDistricts(context, code, Math.ceil(context.caseCount / 2.5 / codes.length)),
  );
}
