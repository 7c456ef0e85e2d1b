import { CYRILLIC_WORD } from "../../../lib/locales/uk/names/alphabet";
import { createLexicon, type Dictionary, type LexiconTables } from "../../../lib/matching/names/lexicon";
import { extractNameFeatures } from "../../../lib/matching/names/name-features";
import { createNameIndex } from "../../../lib/matching/names/name-index";
import {
  createSeededRandom,
  shuffleValues,
  splitIntoFolds,
  type TrainingExample,
} from "../../../lib/ml/logistic";
import type { Network } from "../../../lib/ml/network";
import { toComparisonKey } from "../../../lib/wikis/text-folding";
import { fitNetwork } from "../ml/network";
import { extractUnalignedWords, findFrequentWords, trainDictionary } from "./dictionary";
import type { NamePair } from "./name-pairs";
import { trainSpelling } from "./spelling";

const SEED = 1;
const NEGATIVE_COUNT = 5;
/** The share of pairs used to train the network; English is the most frequent target. */
const SAMPLE_RATE_BY_LANGUAGE: Record<string, number> = { en: 1, ru: 0.5, be: 0.2, pl: 0.15, de: 0.15 };
/** Toponyms are most of the training pairs but a small share of red links. Dictionary rows are not titles. */
const SAMPLE_RATE_BY_SOURCE: Record<NamePair["source"], number> = {
  labels: 1,
  titles: 1,
  places: 0.08,
  extra: 0.08,
  dictionary: 0,
};

export function trainSpellingModels(allPairs: NamePair[]): LexiconTables {
  const pairs = allPairs.filter(({ source }) => source !== "extra" && source !== "dictionary");
  // Without subsampling, Polish and Romanian toponyms would outweigh English and French spelling.
  const balancedPairs = pairs.filter(({ source, language }, i) =>
    source === "places" ? language === "en" && i % 3 === 0 : language === "en" || i % 3 === 0,
  );
  return {
    latin: trainSpelling(balancedPairs, /^[a-z]+$/),
    cyrillic: trainSpelling(
      pairs.filter((pair) => pair.source !== "places"),
      CYRILLIC_WORD,
    ),
    dictionary: {},
    givenNames: "",
    frequent: findFrequentWords(pairs.filter((pair) => pair.source !== "places")),
  };
}

/** Extracts the features of each pair with an out-of-fold dictionary, so that unknown words occur as in real links. */
export function trainNameModel(
  pairs: NamePair[],
  spellingTables: LexiconTables,
): { dictionary: Dictionary; network: Network } {
  const translationPairs = pairs.filter(
    ({ language, source }) => ["en", "ru"].includes(language) && source !== "places",
  );
  const unalignedPairs = extractUnalignedWords(translationPairs, createLexicon(spellingTables));
  const random = createSeededRandom(SEED);
  const sample = pairs.filter(
    ({ language, source }) =>
      random() < (SAMPLE_RATE_BY_LANGUAGE[language] ?? 0) * SAMPLE_RATE_BY_SOURCE[source],
  );
  const examples: TrainingExample[] = [];
  for (const { test } of splitIntoFolds(sample, (pair) => pair.item, { seed: SEED })) {
    const testItems = new Set(test.map((pair) => pair.item));
    const dictionary = trainDictionary(unalignedPairs.filter(({ item }) => !testItems.has(item)));
    const lexicon = createLexicon({ ...spellingTables, dictionary });
    for (const language of Object.keys(SAMPLE_RATE_BY_LANGUAGE)) {
      const group = shuffleValues(
        test.filter((pair) => pair.language === language),
        random,
      );
      const index = createNameIndex<NamePair>(lexicon);
      for (const pair of new Map(group.map((pair) => [pair.item, pair])).values())
        index.addName(pair.foreign, pair);
      for (const { item, home, foreign } of group) {
        const negatives = index
          .findNearest(home, NEGATIVE_COUNT + 1)
          .filter(
            (negativeName) =>
              negativeName.item !== item &&
              toComparisonKey(negativeName.foreign.text) !== toComparisonKey(foreign.text),
          );
        examples.push({ features: extractNameFeatures(lexicon, home, foreign), label: true });
        for (const negativeName of negatives.slice(0, NEGATIVE_COUNT))
          examples.push({ features: extractNameFeatures(lexicon, home, negativeName.foreign), label: false });
      }
    }
  }
  return {
    dictionary: trainDictionary(unalignedPairs),
    network: fitNetwork(examples, { seed: SEED, units: 28, epochs: 10, decay: 0.02 }),
  };
}
