import { yieldToMainThread } from "../base/yielding";
import type { StemExtractor } from "./stem-extractor";
import type { ArticleSummary, TermVector, TermVectors } from "./types";

const LEAD_WORD_COUNT = 400;
const PHRASE_WORD_COUNT = 100;
const DEFINITION_WORD_COUNT = 25;

/**
 * `addDocument` returns term counts; after the last document, `applyWeights` converts them to tf-idf in
 * place.
 */
function createTfIdfCorpus(idfExponent = 1) {
  const documentFrequencies = new Map<string, number>();
  let documentCount = 0;
  return {
    addDocument(terms: string[]): TermVector {
      const counts: TermVector = new Map();
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
      for (const term of counts.keys())
        documentFrequencies.set(term, (documentFrequencies.get(term) ?? 0) + 1);
      documentCount++;
      return counts;
    },
    applyWeights(vector: TermVector): void {
      let sumOfSquares = 0;
      for (const [term, count] of vector) {
        const documentFrequency = documentFrequencies.get(term) ?? 1;
        const weight =
          (1 + Math.log(count)) * Math.log((documentCount + 1) / documentFrequency) ** idfExponent;
        sumOfSquares += weight * weight;
        // A term that occurs in one document affects no dot product, only the norm.
        if (documentFrequency > 1) vector.set(term, weight);
        else vector.delete(term);
      }
      const norm = Math.sqrt(sumOfSquares);
      for (const [term, weight] of vector) vector.set(term, weight / norm);
    },
  };
}

const VECTOR_NAMES = ["lead", "definition", "phrases", "categories"] as const;

export async function computeTfIdfVectors(
  articles: readonly ArticleSummary[],
  extractStems: StemExtractor,
): Promise<TermVectors[]> {
  const corpora = {
    // A lower idf exponent keeps the common words that distinguish a person from a location.
    lead: createTfIdfCorpus(0.6),
    definition: createTfIdfCorpus(),
    phrases: createTfIdfCorpus(),
    categories: createTfIdfCorpus(),
  };
  const vectors: TermVectors[] = [];
  for (const { title, lead, categories } of articles) {
    const words = extractStems(lead.slice(0, LEAD_WORD_COUNT * 10)).slice(0, LEAD_WORD_COUNT);
    const categoryWords = extractStems(categories.join(" "));
    vectors.push({
      lead: corpora.lead.addDocument([...words, ...categoryWords]),
      definition: corpora.definition.addDocument([
        ...words.slice(0, DEFINITION_WORD_COUNT),
        ...extractStems(title),
      ]),
      phrases: corpora.phrases.addDocument(
        words.slice(1, PHRASE_WORD_COUNT).map((word, i) => `${words[i]} ${word}`),
      ),
      categories: corpora.categories.addDocument(categoryWords),
    });
    await yieldToMainThread();
  }
  for (const terms of vectors) {
    for (const vectorName of VECTOR_NAMES) corpora[vectorName].applyWeights(terms[vectorName]);
    await yieldToMainThread();
  }
  return vectors;
}

function computeCosine(a: TermVector, b: TermVector): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return sum;
}

export function computeSimilarity(a: TermVectors, b: TermVectors): number {
  return (
    (computeCosine(a.lead, b.lead) +
      computeCosine(a.definition, b.definition) +
      computeCosine(a.categories, b.categories)) /
    3
  );
}
