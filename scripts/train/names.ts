import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { createLexicon } from "../../lib/matching/names/lexicon";
import { NAME_FEATURE_NAMES } from "../../lib/matching/names/name-features";
import { parseNameModel, parseTranslationShard } from "../../lib/matching/names/name-model";
import { getDataDirectory, getDatasetDirectory } from "../datasets/data-directory";
import { loadDataset } from "../datasets/dataset-files";
import { findFalseFriends } from "./names/false-friends";
import { findGivenNames, splitDictionary } from "./names/given-names";
import { trainNameModel, trainSpellingModels } from "./names/name-network";
import { readNamePairs, readTable, readWiktionaryPairs } from "./names/name-pairs";
import { packLexicon } from "./names/pack-models";

const DATASET_NAMES = ["uk-names", "uk-paper", "ru-graph", "uk-homonyms"];
/** They cover `models/translations` too. */
const CREDITS = [
  "Labels from Wikidata (CC0)",
  "Data from Who's On First (https://whosonfirst.org/docs/licenses/)",
  "Titles and links from DBpedia (CC BY-SA 3.0)",
  "Names from Natural Earth (public domain), ROR (CC0) and Unicode CLDR (Unicode-3.0)",
  "Translations by the crowd workers of Pavlick et al. (2014) (CC BY) and from OpenStreetMap's iD presets (ISC)",
  "False friends checked against Wiktionary and Open Multilingual Wordnet (CC BY-SA 3.0)",
];

function writeModel(fileName: string, model: unknown) {
  const text = `${JSON.stringify(model)}\n`;
  writeFileSync(new URL(`../../models/${fileName}`, import.meta.url), text);
  console.error(`Wrote models/${fileName} (${gzipSync(text).length} bytes gzipped)`);
}

export default async function trainNames(args: string[]): Promise<void> {
  parseArgs({ args });
  if (!existsSync(getDataDirectory("data")))
    throw new Error("Training needs data/ and worlds/ in the data directory: set MISTOK_DATA_DIR");
  const datasets = DATASET_NAMES.map((name) => ({ name, dataset: loadDataset(getDatasetDirectory(name)) }));
  const heldOutNames = datasets.flatMap(({ name, dataset }) => {
    const labels = new Map(dataset.items.map(({ id, labels }) => [id, labels.en]));
    return readTable(`${getDatasetDirectory(name)}/match-answers.tsv`).flatMap(
      ([, title = "", answer = ""]) => [title, labels.get(answer) ?? title],
    );
  });
  const alignedPages = datasets
    .filter(({ name }) => name === "ru-graph")
    .flatMap(({ dataset }) => dataset.pages);
  const pairs = readNamePairs(getDataDirectory("data"), alignedPages, heldOutNames);
  console.error(`Learning names from ${pairs.length} pairs`);
  const spellingTables = trainSpellingModels(pairs);
  const { dictionary, network } = trainNameModel(pairs, spellingTables);
  const givenNames = findGivenNames(pairs);
  const { givenNameEntries, otherEntries } = splitDictionary(dictionary, givenNames);
  const wiktionaryPairs = readWiktionaryPairs(getDataDirectory("data"), heldOutNames);
  const falseFriends = findFalseFriends(
    wiktionaryPairs,
    pairs.filter(({ language }) => language === "en"),
    createLexicon(spellingTables),
  );
  const lexicon = { ...spellingTables, dictionary: givenNameEntries, givenNames: givenNames.join(" ") };
  const { lexiconFields, shards } = packLexicon(lexicon, { dictionary: otherEntries, falseFriends });
  const nameModel = {
    credits: CREDITS,
    network: { features: NAME_FEATURE_NAMES, ...network },
    ...lexiconFields,
  };
  // Validate every file before the first is replaced.
  parseNameModel(nameModel);
  for (const [index, shard] of shards.entries()) parseTranslationShard(index, shard);
  writeModel("names.json", nameModel);
  for (const [index, shard] of shards.entries()) writeModel(`translations/${index}.json`, shard);
}
