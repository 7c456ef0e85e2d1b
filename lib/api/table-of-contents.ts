import * as v from "valibot";
import { isMistokError } from "../base/errors";
import type { Api, Site } from "./client";

const EntrySchema = v.object({
  hLevel: v.optional(v.number(), 2),
  /** The heading as HTML. */
  line: v.optional(v.string(), ""),
  anchor: v.optional(v.string(), ""),
});
const TableOfContentsResponse = v.object({
  parse: v.object({ title: v.string(), tocdata: v.nullish(v.object({ sections: v.array(EntrySchema) })) }),
});

export interface TableOfContents {
  /** The page's title after following redirects. */
  title: string;
  entries: v.InferOutput<typeof EntrySchema>[];
}

/** Resolves to `undefined` if the page `title` does not exist. */
export async function fetchTableOfContents(
  api: Api,
  site: Site,
  title: string,
): Promise<TableOfContents | undefined> {
  try {
    const params = { action: "parse", page: title, redirects: 1, prop: "tocdata" };
    const { parse } = await api.read(site, params, TableOfContentsResponse);
    return { title: parse.title, entries: parse.tocdata?.sections ?? [] };
  } catch (error) {
    if (isMistokError(error, "api-error") && error.details.code === "missingtitle") return undefined;
    throw error;
  }
}
