import type { WikiDate } from "../wiki/dates";
import type { Item, ItemId } from "../wiki/items";
import type { Statement, StatementValue } from "../wiki/statements";

/** A reference of a statement that names a publication outside Wikimedia. It has `url`, `statedIn` or both. */
export interface StatementSource {
  url?: string;
  statedIn?: ItemId;
  title?: string;
  pages?: string;
  publicationDate?: WikiDate;
  retrievalDate?: WikiDate;
}

/** Imported from Wikimedia project, Wikimedia import URL, inferred from, based on heuristic. */
const DERIVATION_PROPERTIES = ["P143", "P4656", "P3452", "P887"];
const WIKIMEDIA_HOST = /(?:^|\.)(?:wikipedia|wikidata|wikimedia|dbpedia|toolforge|wmflabs)\.org$/;
const WIKIMEDIA_LABEL = /wikipedia|wikidata|wikimedia|dbpedia|freebase/i;

const getText = ([value]: StatementValue[] = []) => (value?.type === "text" ? value.text : undefined);
const getDate = ([value]: StatementValue[] = []) => (value?.type === "date" ? value.date : undefined);

function isExternalUrl(url: string): boolean {
  try {
    const { protocol, hostname } = new URL(url);
    return /^https?:$/.test(protocol) && !WIKIMEDIA_HOST.test(hostname);
  } catch {
    return false;
  }
}

/** Returns the references of `statement` that cite a URL (P854) or a publication (P248). */
export function getStatementSources({ references = [] }: Statement): StatementSource[] {
  return references.flatMap((snaks) => {
    const url = getText(snaks.P854);
    const [publication] = snaks.P248 ?? [];
    const statedIn = publication?.type === "item" ? publication.id : undefined;
    if (DERIVATION_PROPERTIES.some((property) => snaks[property])) return [];
    if (url ? !isExternalUrl(url) : !statedIn) return [];
    return {
      url,
      statedIn,
      title: getText(snaks.P1476),
      pages: getText(snaks.P304),
      publicationDate: getDate(snaks.P577),
      retrievalDate: getDate(snaks.P813),
    };
  });
}

/** Whether `publication` is a Wikimedia project or a database that is extracted from one. */
export function isWikimediaPublication({ labels }: Pick<Item, "labels">): boolean {
  return Object.values(labels).some((label) => WIKIMEDIA_LABEL.test(label));
}
