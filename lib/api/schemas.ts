import * as v from "valibot";
import { type ItemId, isItemId } from "../wiki/items";
import { toEditionCode } from "../wiki/languages";

export const ItemIdSchema = v.custom<ItemId>((value) => typeof value === "string" && isItemId(value));

/** Converts a language code in a response to an edition code. */
export const EditionCodeSchema = v.pipe(v.string(), v.transform(toEditionCode));

/** PHP writes an empty map as `[]`. */
export function createMapSchema<Value extends v.GenericSchema>(value: Value) {
  return v.optional(
    v.union([
      v.record(v.string(), value),
      v.pipe(
        v.strictTuple([]),
        v.transform(() => ({})),
      ),
    ]),
    {},
  );
}

/** A Wikidata label, description or alias. */
export const TermSchema = v.object({ value: v.string() });

const StringListSchema = v.optional(v.array(v.string()));
const TitleRowsSchema = v.optional(v.array(v.object({ ns: v.number(), title: v.string() })));

/** A page of `action=query`. A field is present only if its module was requested and has data. */
export const WikiPageSchema = v.object({
  title: v.string(),
  ns: v.optional(v.number()),
  pageid: v.optional(v.number()),
  missing: v.optional(v.boolean()),
  invalid: v.optional(v.boolean()),
  redirect: v.optional(v.boolean()),
  /** Rank, when a search is the generator. */
  index: v.optional(v.number()),
  length: v.optional(v.number()),
  lastrevid: v.optional(v.number()),
  links: TitleRowsSchema,
  redirects: TitleRowsSchema,
  templates: TitleRowsSchema,
  linkshere: v.optional(
    v.array(
      v.object({
        pageid: v.optional(v.number()),
        title: v.optional(v.string()),
        redirect: v.optional(v.boolean()),
      }),
    ),
  ),
  langlinks: v.optional(v.array(v.object({ lang: EditionCodeSchema, title: v.string() }))),
  categories: v.optional(v.array(v.object({ title: v.string(), hidden: v.optional(v.boolean()) }))),
  categoryinfo: v.optional(
    v.object({ pages: v.number(), subcats: v.number(), hidden: v.optional(v.boolean()) }),
  ),
  pageprops: v.optional(
    v.object({ wikibase_item: v.optional(ItemIdSchema), disambiguation: v.optional(v.string()) }),
  ),
  description: v.optional(v.string()),
  // The module is internal and may change, so an unexpected shape is treated as absent.
  cirrusdoc: v.fallback(
    v.optional(v.array(v.object({ source: v.object({ incoming_links: v.number() }) }))),
    undefined,
  ),
  extract: v.optional(v.string()),
  terms: v.optional(
    v.object({ label: StringListSchema, alias: StringListSchema, description: StringListSchema }),
  ),
  pageimage: v.optional(v.string()),
  thumbnail: v.optional(v.object({ source: v.string(), width: v.number(), height: v.number() })),
  protection: v.optional(v.array(v.object({ type: v.string(), level: v.string(), expiry: v.string() }))),
  revisions: v.optional(
    v.array(
      v.object({
        revid: v.optional(v.number()),
        parentid: v.optional(v.number()),
        timestamp: v.optional(v.string()),
        user: v.optional(v.string()),
        comment: v.optional(v.string()),
        slots: v.optional(v.object({ main: v.object({ content: v.optional(v.string()) }) })),
      }),
    ),
  ),
});
export type WikiPage = v.InferOutput<typeof WikiPageSchema>;

export function isDisambiguation(page: WikiPage): boolean {
  return page.pageprops?.disambiguation !== undefined;
}

const TitleMappingsSchema = v.optional(
  v.array(v.object({ from: v.string(), to: v.string(), tofragment: v.optional(v.string()) })),
  [],
);

export const QueryResponseSchema = v.pipe(
  v.object({
    batchcomplete: v.optional(v.boolean()),
    continue: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    query: v.optional(
      v.object({
        pages: v.optional(v.array(WikiPageSchema), []),
        normalized: TitleMappingsSchema,
        redirects: TitleMappingsSchema,
      }),
    ),
  }),
  // An empty generator omits `query`, but a response without any of these fields is invalid.
  v.check(
    (response) => Boolean(response.query ?? response.batchcomplete ?? response.continue),
    "Expected `query`, `batchcomplete` or `continue`",
  ),
);
export type QueryResponse = v.InferOutput<typeof QueryResponseSchema>;
