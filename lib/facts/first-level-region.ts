import type { Api } from "../api/client";
import { fetchPropertyClaims } from "../api/statements";
import type { ItemId } from "../wiki/items";
import { getItemValues, hasEnded, selectCurrentStatements } from "../wiki/statements";

const MAX_REQUEST_COUNT = 4;

/**
 * Follows "located in" (P131) from `region` to the division directly under one of `countries`.
 * Returns `undefined` if the chain branches, ends elsewhere or is longer than `MAX_REQUEST_COUNT`.
 */
export async function fetchFirstLevelRegion(
  api: Api,
  region: ItemId,
  countries: ItemId[],
): Promise<ItemId | undefined> {
  let currentRegion = region;
  for (let requestCount = 0; requestCount < MAX_REQUEST_COUNT; requestCount++) {
    const { P131 } = await fetchPropertyClaims(api, currentRegion, "P131");
    const parents = getItemValues(selectCurrentStatements(P131).filter((statement) => !hasEnded(statement)));
    if (parents.some((parent) => countries.includes(parent))) return currentRegion;
    if (!parents[0] || parents.length > 1) return undefined;
    currentRegion = parents[0];
  }
  return undefined;
}
