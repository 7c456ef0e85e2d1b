import type { ItemId } from "../../wiki/items";
import { type Claims, getItemValues } from "../../wiki/statements";
import type { AnalyzedEntity, FilledText } from "./types";

/** Places of birth and of death. */
export const LIFE_PLACE_PROPERTIES = ["P19", "P20"];
const CITIZENSHIP_PROPERTY = "P27";

/** Returns the properties of `LIFE_PLACE_PROPERTIES` whose place has no country but those of citizenship. */
export function findDomesticPlaceProperties(
  claims: Claims,
  claimsByPlace: ReadonlyMap<ItemId, Claims>,
): string[] {
  const citizenships = getItemValues(claims[CITIZENSHIP_PROPERTY]);
  return LIFE_PLACE_PROPERTIES.filter((property) => {
    const countries = getItemValues(claims[property]).flatMap((id) =>
      getItemValues(claimsByPlace.get(id)?.P17),
    );
    return (
      citizenships.length === 1 && countries.length > 0 && countries.every((id) => id === citizenships[0])
    );
  });
}

/**
 * In «place, country», the examples' citizenship usually equals the country of the place. Removes that country
 * unless it is also the country of the place of `subject`. Returns `undefined` if it cannot be removed.
 */
export function removeUnsupportedCountries(
  { segments, slots }: FilledText,
  subject: AnalyzedEntity,
): FilledText | undefined {
  const index = slots.findIndex(({ property }, slotIndex) => {
    const previousProperty = slots[slotIndex - 1]?.property ?? "";
    return (
      property === CITIZENSHIP_PROPERTY &&
      LIFE_PLACE_PROPERTIES.includes(previousProperty) &&
      !subject.domesticPlaceProperties.includes(previousProperty) &&
      !/[).]/.test(segments[slotIndex] ?? "")
    );
  });
  if (index < 0) return { segments, slots };
  if (!/^(?:, |,?<br>)$/.test(segments[index] ?? "")) return undefined;
  return removeUnsupportedCountries(
    { segments: segments.toSpliced(index, 1), slots: slots.toSpliced(index, 1) },
    subject,
  );
}

/**
 * If several `fields` hold only the citizenship, all but one probably mean the country of birth or of death, and
 * the examples cannot tell which. Removes them unless the places of `subject` are in that country.
 */
export function removeAmbiguousCountryFields(fields: Map<string, FilledText>, subject: AnalyzedEntity): void {
  const names = [...fields].flatMap(([name, { slots }]) =>
    slots.every(({ property }) => property === CITIZENSHIP_PROPERTY) ? name : [],
  );
  const placeProperties = LIFE_PLACE_PROPERTIES.slice(0, subject.isHistorical ? 2 : 1);
  const isSupported =
    names.length <= placeProperties.length + 1 &&
    placeProperties.every((property) => subject.domesticPlaceProperties.includes(property));
  if (names.length > 1 && !isSupported) for (const name of names) fields.delete(name);
}
