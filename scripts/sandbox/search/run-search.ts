import { createUnimplementedError } from "../protocol/params";
import { CATEGORY, createTitle, parseTitle, TEMPLATE } from "../store/titles";
import { type Entity, getPropertyValues } from "../store/wikidata";
import type { Corpus, Field } from "./corpus";
import { type Clause, type Keyword, parseSearch } from "./parse-search";
import { type Scores, tokenizeSearchText } from "./text-index";

const NAME_WEIGHT = 3;
const MORELIKE_WORD_COUNT = 25;

function intersectScores(scoreMaps: Scores[]): Scores {
  const [smallestMap = new Map<number, number>(), ...otherMaps] = scoreMaps.toSorted(
    (a, b) => a.size - b.size,
  );
  if (otherMaps.length === 0) return smallestMap;
  const scores: Scores = new Map();
  for (const [document, score] of smallestMap)
    if (otherMaps.every((scoreMap) => scoreMap.has(document)))
      scores.set(
        document,
        otherMaps.reduce((sum, scoreMap) => sum + (scoreMap.get(document) ?? 0), score),
      );
  return scores;
}

function matchClause(corpus: Corpus, clause: Omit<Clause, "occurrence">, fields: Field[]): Scores {
  const { words, edits, isPrefix, isPhrase } = clause;
  const scores = intersectScores(
    words.map((word) => {
      const matchedScores: Scores = new Map();
      for (const field of fields) {
        const index = corpus.getIndex(field);
        const weight = field === "names" ? NAME_WEIGHT : 1;
        if (edits)
          for (const similarWord of index.findSimilarWords(word, edits))
            index.addScores(similarWord.word, weight / (1 + similarWord.distance), matchedScores);
        else
          for (const term of isPrefix ? index.findWordsByPrefix(word) : [word])
            index.addScores(term, weight, matchedScores);
      }
      return matchedScores;
    }),
  );
  if (isPhrase && words.length > 1)
    for (const document of scores.keys())
      if (!fields.some((field) => corpus.hasPhrase(field, document, words))) scores.delete(document);
  return scores;
}

/** `morelike:`: scores pages by the `MORELIKE_WORD_COUNT` words of `titles` with the highest TF-IDF. */
function searchMoreLike(corpus: Corpus, titles: string[]): Scores {
  const documents = corpus.getDocumentIds(titles.map((title) => corpus.wiki.resolve(title)));
  const index = corpus.getIndex("text");
  const counts = new Map<string, number>();
  for (const word of documents.flatMap((document) => tokenizeSearchText(corpus.getText("text", document))))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const weightedWords = [...counts]
    .filter(([word]) => index.getDocumentFrequency(word) > 1)
    .map(([word, count]) => ({ word, weight: count * index.computeIdf(word) }))
    .sort((a, b) => b.weight - a.weight);
  const scores: Scores = new Map();
  for (const { word } of weightedWords.slice(0, MORELIKE_WORD_COUNT)) index.addScores(word, 1, scores);
  for (const document of documents) scores.delete(document);
  return scores;
}

function createEntityFilter({ name, value }: Keyword): (entity: Entity) => boolean {
  if (name === "haswbstatement") {
    const statements = value.split("|").map((statement) => statement.split("="));
    return (entity) =>
      statements.some(([property = "", value]) =>
        getPropertyValues(entity, property).some((actualValue) => actualValue === (value ?? actualValue)),
      );
  }
  const field = name === "haslabel" ? "labels" : "descriptions";
  return (entity) => value.split(",").some((language) => entity[field]?.[language]);
}

function searchLabels(corpus: Corpus, value: string): Scores {
  const [text = "", languages] = value.split("@");
  const words = tokenizeSearchText(text);
  const scores = matchClause(corpus, { words }, ["names"]);
  if (!languages || languages === "*") return scores;
  for (const document of scores.keys()) {
    const { labels, aliases } = corpus.getEntity(document) as Entity;
    const names = languages
      .split(",")
      .flatMap((language) => [labels[language] ?? "", ...(aliases?.[language] ?? [])]);
    const nameWords = tokenizeSearchText(names.join(" "));
    if (!words.every((word) => nameWords.includes(word))) scores.delete(document);
  }
  return scores;
}

function matchKeyword(corpus: Corpus, keyword: Keyword): Scores {
  const { name, value } = keyword;
  const { wiki } = corpus;
  const createZeroScores = (documents: number[]): Scores =>
    new Map(documents.map((document) => [document, 0]));
  const matchSourcePages = (table: "links" | "categories" | "templates", titles: string[]) =>
    createZeroScores(corpus.getDocumentIds(titles.flatMap((title) => wiki.getSourcePages(table, title))));
  const parseTitles = (ns: number) =>
    value.split("|").map((text) => {
      const title = parseTitle(text, wiki.wikiConfig);
      return (title.ns ? title : createTitle(ns, text, wiki.wikiConfig)).title;
    });
  if (name.startsWith("morelike")) return searchMoreLike(corpus, value.split("|"));
  if (name === "linksto") return matchSourcePages("links", [parseTitle(value, wiki.wikiConfig).title]);
  if (name === "incategory") return matchSourcePages("categories", parseTitles(CATEGORY));
  if (name === "hastemplate") return matchSourcePages("templates", parseTitles(TEMPLATE));
  if (name === "insource" || name === "intitle")
    return matchClause(corpus, { words: tokenizeSearchText(value), isPhrase: true }, [
      name === "intitle" ? "names" : "source",
    ]);
  if (wiki.site !== "wikidata") throw createUnimplementedError(`"${name}:" off Wikidata`);
  if (name === "inlabel") return searchLabels(corpus, value);
  const matchesKeyword = createEntityFilter(keyword);
  return wiki.getOrBuildIndex(`${name}:${value}`, () =>
    createZeroScores(
      [...corpus.pages.keys()].filter((document) => matchesKeyword(corpus.getEntity(document) as Entity)),
    ),
  );
}

/** Runs a CirrusSearch `query`. It matches whole words, without stemming, transliteration or translation. */
export function runSearch(corpus: Corpus, query: string): Scores {
  const { clauses, keywords } = parseSearch(query);
  const matchClauses = (occurrence: Clause["occurrence"]) =>
    clauses
      .filter((clause) => clause.occurrence === occurrence)
      .map((clause) => matchClause(corpus, clause, ["names", "text"]));
  const matchKeywords = (isNegated: boolean) =>
    keywords
      .filter((keyword) => keyword.isNegated === isNegated)
      .map((keyword) => matchKeyword(corpus, keyword));
  const [requiredScoreMaps, optionalScoreMaps] = [matchClauses("must"), matchClauses("should")];
  const excludedScoreMaps = [...matchClauses("not"), ...matchKeywords(true)];
  const optionalScores: Scores = new Map();
  for (const scores of optionalScoreMaps)
    for (const [document, score] of scores)
      optionalScores.set(document, score + (optionalScores.get(document) ?? 0));
  const matchedScores = intersectScores([
    ...(optionalScoreMaps.length > 0 ? [optionalScores] : requiredScoreMaps),
    ...matchKeywords(false),
  ]);
  if (excludedScoreMaps.length === 0) return matchedScores;
  return new Map(
    [...matchedScores].filter(([document]) => !excludedScoreMaps.some((scores) => scores.has(document))),
  );
}
