/** The HTML variants that {{нп}} may produce on the live site. */
export const INTERLANGUAGE_MARKUPS = [
  "superscript",
  "superscript-label",
  "small-span",
  "shared-about",
  "item-by-title",
  "linked-page",
  "other-languages",
] as const;
export type InterlanguageMarkup = (typeof INTERLANGUAGE_MARKUPS)[number];

export type ProtectionLevel = "autoconfirmed" | "sysop";

/** An article, or a page of another namespace if the title has its prefix: «Категорія:Міста», «Шаблон:Нп». */
export interface DatasetPage {
  /** Language code. */
  wiki: string;
  title: string;
  /** Pages with the same item get language links to each other. */
  item?: string;
  /** If omitted, the text is a list of `links`. */
  wikitext?: string;
  /** The link table. If omitted, it is parsed from `wikitext` and its templates. */
  links?: string[];
  /** Category names without the namespace prefix. If omitted, they are parsed from `wikitext`. */
  categories?: string[];
  /** The target, with an optional `#section`. */
  redirect?: string;
  revid?: number;
  disambiguation?: boolean;
  /** For a category page. */
  hidden?: boolean;
  /** The local short description on English Wikipedia. Other wikis use the item's description. */
  description?: string;
  /** The page image: a file name without its prefix. */
  image?: string;
  protection?: ProtectionLevel;
}

/** A statement in Wikibase's JSON format; see `createClaim`. */
export interface Statement {
  mainsnak: { snaktype: string; property: string; datavalue?: { type: string; value: unknown } };
  rank?: string;
  [field: string]: unknown;
}

/** An item, or a property if the id starts with P. */
export interface DatasetItem {
  id: string;
  labels: Record<string, string>;
  descriptions?: Record<string, string>;
  aliases?: Record<string, string[]>;
  /** Short for P31 statements. */
  instanceOf?: string[];
  claims?: Record<string, Statement[]>;
  /** Language code → title, for articles that are not in `pages`. Each becomes an empty page. */
  articles?: Record<string, string>;
  mergedInto?: string;
  deleted?: boolean;
  /** Set only for a property. */
  datatype?: string;
  protection?: ProtectionLevel;
}

/** An image file. A file that is referenced but not listed gets a placeholder image. */
export interface DatasetFile {
  name: string;
  width: number;
  height: number;
  svg?: string;
}

export interface DatasetDeletion {
  wiki: string;
  title: string;
  timestamp: string;
  user: string;
  comment: string;
}

export interface DatasetProtectedTitle {
  wiki: string;
  title: string;
  level: ProtectionLevel;
}

/** Overrides for one account. An unlisted name signs in as an autoconfirmed user. */
export interface DatasetUser {
  name: string;
  groups?: ProtectionLevel[];
  blocked?: boolean;
}

export interface Dataset {
  /** The language of the wiki being read. */
  home: string;
  /** How {{нп}} renders. Defaults to "superscript". */
  interlanguageMarkup?: InterlanguageMarkup;
  pages: DatasetPage[];
  items: DatasetItem[];
  files: DatasetFile[];
  deletions: DatasetDeletion[];
  protectedTitles: DatasetProtectedTitle[];
  users: DatasetUser[];
}

export type DatasetPart = Partial<Dataset>;

function mergeByKey<Row>(
  rows: Row[],
  getKey: (row: Row) => string,
  mergeRows: (a: Row, b: Row) => Row,
): Row[] {
  const rowsByKey = new Map<string, Row>();
  for (const row of rows) {
    const existingRow = rowsByKey.get(getKey(row));
    rowsByKey.set(getKey(row), existingRow ? mergeRows(existingRow, row) : row);
  }
  return [...rowsByKey.values()];
}

/** Merges `parts`. For a repeated page or item, fields of a later part override those of an earlier one. */
export function defineDataset(...parts: DatasetPart[]): Dataset {
  return {
    home: parts.findLast((part) => part.home)?.home ?? "uk",
    interlanguageMarkup: parts.findLast((part) => part.interlanguageMarkup)?.interlanguageMarkup,
    pages: mergeByKey(
      parts.flatMap((part) => part.pages ?? []),
      (page) => `${page.wiki}:${page.title}`,
      (a, b) => ({ ...a, ...b }),
    ),
    items: mergeByKey(
      parts.flatMap((part) => part.items ?? []),
      (item) => item.id,
      (a, b) => ({
        ...a,
        ...b,
        labels: { ...a.labels, ...b.labels },
        descriptions: { ...a.descriptions, ...b.descriptions },
        aliases: { ...a.aliases, ...b.aliases },
        claims: { ...a.claims, ...b.claims },
        articles: { ...a.articles, ...b.articles },
      }),
    ),
    files: parts.flatMap((part) => part.files ?? []),
    deletions: parts.flatMap((part) => part.deletions ?? []),
    protectedTitles: parts.flatMap((part) => part.protectedTitles ?? []),
    users: parts.flatMap((part) => part.users ?? []),
  };
}
