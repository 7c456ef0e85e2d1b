import * as v from "valibot";
import { runToCompletion } from "../../base/yielding";
import { createNetworkSchema, parseModel } from "../../ml/model-format";
import type { Network } from "../../ml/network";
import type { LexiconTables, TranslationTables } from "./lexicon";
import { NAME_FEATURE_NAMES } from "./name-features";
import {
  joinColumns,
  PackedTablesSchema,
  swapContextLetters,
  unpackTable,
  unpackWords,
} from "./packed-tables";

export interface NameModel {
  lexicon: LexiconTables;
  /** Computes the log-odds that two names denote one item, against the similar names of a large pool. */
  network: Network;
  loadTranslations(shardIndex: number): Promise<TranslationTables>;
}

/** `parseNameModel` in steps, for `runChunked`. */
export function* decodeNameModel(json: unknown): Generator<void, Omit<NameModel, "loadTranslations">> {
  const ModelSchema = v.object({
    credits: v.array(v.string()),
    network: createNetworkSchema(NAME_FEATURE_NAMES),
    shardBoundaries: v.string(),
    givenNames: v.string(),
    frequent: v.record(v.string(), v.string()),
    tables: PackedTablesSchema,
  });
  const { tables, ...model } = parseModel("names.json", ModelSchema, json);
  yield;
  const latin = { letters: unpackTable(tables, 1, swapContextLetters), background: unpackTable(tables, 2) };
  yield;
  const cyrillic = {
    letters: unpackTable(tables, 3, swapContextLetters),
    background: unpackTable(tables, 4),
  };
  yield;
  const lexicon = {
    latin,
    cyrillic,
    dictionary: unpackTable(tables, 0),
    shardBoundaries: unpackWords(model.shardBoundaries),
    givenNames: unpackWords(model.givenNames).join(" "),
    frequent: Object.fromEntries(
      Object.entries(model.frequent).map(([nats, words]) => [nats, unpackWords(words).join(" ")]),
    ),
  };
  return { lexicon, network: model.network };
}

/** Throws if `json` is malformed or if its feature names differ from those that the code computes. */
export const parseNameModel = (json: unknown) => runToCompletion(decodeNameModel(json));

/** Throws if `json` is malformed. */
export function parseTranslationShard(shardIndex: number, json: unknown): TranslationTables {
  const ShardSchema = v.object({
    dictionary: PackedTablesSchema,
    falseFriends: v.object({ keys: v.string(), rows: v.string() }),
  });
  const { dictionary, falseFriends } = parseModel(`translations/${shardIndex}.json`, ShardSchema, json);
  return {
    dictionary: unpackTable(dictionary, 0),
    falseFriends: joinColumns(falseFriends.keys, falseFriends.rows.split(",")),
  };
}
