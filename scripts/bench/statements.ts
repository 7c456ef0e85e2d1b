import { createClaim, createClaims, createDateValue } from "../sandbox/dataset/claims";
import type { DatasetItem, Statement } from "../sandbox/dataset/dataset";
import { KINDS, type Kind, type Random } from "./names";

const SIZES_KB = [20, 30, 45, 65, 100, 150];

const LABELS = {
  Q5: "людина",
  Q532: "село",
  Q1656682: "подія",
  Q142: "Франція",
  Q937857: "футболіст",
  Q6581097: "чоловіча",
  P17: "країна",
  P21: "стать",
  P27: "громадянство",
  P31: "є одним із",
  P106: "рід діяльності",
  P569: "дата народження",
  P585: "дата й час",
};

export const VALUE_ITEMS: DatasetItem[] = Object.entries(LABELS).map(([id, uk]) => ({ id, labels: { uk } }));

const CLAIMS_BY_KIND = {
  person: createClaims({
    P21: "Q6581097",
    P27: "Q142",
    P106: "Q937857",
    P569: createDateValue("1961-04-12"),
  }),
  place: createClaims({ P17: "Q142" }),
  event: createClaims({ P17: "Q142", P585: createDateValue("1998") }),
};

/** Generates external-id statements with references. Their random hashes compress as poorly as real ones. */
function generatePaddingClaims(kilobytes: number, random: Random): Record<string, Statement[]> {
  const generateHash = () =>
    Array.from({ length: 40 }, () => Math.floor(random() * 16).toString(16)).join("");
  const statements: Record<string, Statement[]> = {};
  for (let i = 0, size = 0; size < kilobytes * 1000; i++) {
    const property = `P${20_000 + i}`;
    const { mainsnak, ...statement } = createClaim(property, generateHash().slice(0, 12));
    const source = { ...createClaim("P248", "Q54919").mainsnak, hash: generateHash() };
    const references = [{ hash: generateHash(), snaks: { P248: [source] }, "snaks-order": ["P248"] }];
    const snak = { ...mainsnak, hash: generateHash(), datatype: "external-id" };
    statements[property] = [{ ...statement, mainsnak: snak, id: generateHash(), references }];
    size += JSON.stringify(statements[property]).length;
  }
  return statements;
}

/** Creates one claim set of `kind` for each of `SIZES_KB`. Items share the sets, to limit memory use. */
export function createClaimSets(kind: Kind, random: Random): Record<string, Statement[]>[] {
  return SIZES_KB.map((size) => ({
    ...createClaims({ P31: KINDS[kind].type }),
    ...CLAIMS_BY_KIND[kind],
    ...generatePaddingClaims(size, random),
  }));
}
