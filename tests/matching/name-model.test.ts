import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseNameModel, parseTranslationShard } from "../../lib/matching/names/name-model";
import { unpackTable } from "../../lib/matching/names/packed-tables";
import model from "../../models/names.json";
import { packLexicon, packTables } from "../../scripts/train/names/pack-models";

test("the shipped files equal the packed form of their decoded tables", () => {
  const { lexicon } = parseNameModel(model);
  const shardFiles = Array.from({ length: lexicon.shardBoundaries.length + 1 }, (_, index) =>
    JSON.parse(readFileSync(`models/translations/${index}.json`, "utf8")),
  );
  const tables = shardFiles.map((json, index) => parseTranslationShard(index, json));
  const mergeShards = (field) => Object.assign({}, ...tables.map((table) => table[field]));
  const { lexiconFields, shards } = packLexicon(lexicon, {
    dictionary: mergeShards("dictionary"),
    falseFriends: mergeShards("falseFriends"),
  });
  expect(model).toMatchObject(lexiconFields);
  expect(shards).toEqual(shardFiles);
});

test("packing keeps empty outcomes, both alphabets and every magnitude", () => {
  const table = { "#ай": "2100 ai7", "#аю": "аю9900 aiu64", ʻє: "ye310" };
  expect(unpackTable(packTables({ а: "a10" }, table), 1)).toEqual(table);
});

test.each([
  [{ а: "a123" }, /two significant digits/],
  [{ "а-б": "a100" }, /reserves/],
])("packing rejects %j", (table, error) => {
  expect(() => packTables(table)).toThrow(error);
});

test("a truncated column is an error", () => {
  const mantissas = model.tables.mantissas.map((column) => column.slice(1));
  expect(() => parseNameModel({ ...model, tables: { ...model.tables, mantissas } })).toThrow(/mantissas/);
});

test("a renamed feature of the network is an error", () => {
  const network = { ...model.network, features: model.network.features.with(1, "renamed") };
  expect(() => parseNameModel({ ...model, network })).toThrow(/network.features.*renamed/);
});
