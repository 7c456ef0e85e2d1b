import * as v from "valibot";
import { ItemIdSchema } from "../../api/schemas";
import { EMPTY_QUEUE, type QueueState } from "./queue-state";

/** An array that omits its invalid elements, so that one damaged entry does not discard the others. */
function createLenientArraySchema<Schema extends v.GenericSchema>(schema: Schema) {
  return v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((values) => values.filter((value): value is v.InferInput<Schema> => v.is(schema, value))),
    v.array(schema),
  );
}

const ChoiceSchema = v.object({
  title: v.string(),
  item: v.optional(ItemIdSchema),
  existing: v.optional(v.string()),
  templateTarget: v.optional(v.boolean()),
  language: v.optional(v.string()),
  shouldFixLabel: v.optional(v.boolean()),
  isTemplateOnly: v.optional(v.boolean()),
});
const EntrySchema = v.variant("kind", [
  v.object({ kind: v.literal("page"), page: v.string(), choices: v.array(ChoiceSchema) }),
  v.object({ kind: v.literal("label"), item: ItemIdSchema, label: v.string(), pages: v.array(v.string()) }),
]);
const PageChangeSchema = v.object({
  undoReplacements: v.array(v.object({ start: v.number(), end: v.number(), text: v.string() })),
  changedTitles: v.array(v.string()),
});
const LogRecordSchema = v.object({
  id: v.string(),
  entry: EntrySchema,
  outcome: v.picklist(["saved", "undone", "skipped", "unchanged"]),
  savedEdit: v.optional(v.object({ revision: v.number(), ...PageChangeSchema.entries })),
});
const AttemptSchema = v.object({
  title: v.string(),
  summary: v.string(),
  base: v.object({ revision: v.number(), fetchedAt: v.string() }),
  choices: v.array(ChoiceSchema),
  ...PageChangeSchema.entries,
});
const StoredQueueSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    entries: createLenientArraySchema(EntrySchema),
    log: createLenientArraySchema(LogRecordSchema),
    attempts: createLenientArraySchema(AttemptSchema),
    lastWriteTime: v.fallback(v.number(), 0),
  }),
);

/** Returns an empty queue if `json` is null or is not a stored queue. */
export function parseStoredQueue(json: string | null): QueueState {
  const { success, output } = v.safeParse(StoredQueueSchema, json);
  return success ? output : EMPTY_QUEUE;
}
