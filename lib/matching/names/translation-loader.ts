import { yieldToMainThread } from "../../base/yielding";
import { getDictionaryKey, isCyrillic } from "../../locales/uk/names/alphabet";
import type { RedLink } from "../types";
import { alignWords, type WordPair } from "./align-words";
import type { TitlePair } from "./analogy-index";
import type { TranslationTables, TransliterationLexicon } from "./lexicon";
import { isMainToken, type NameToken, type ParsedName } from "./parse-name";
import { requiresTranslation } from "./requires-translation";

interface TranslationLoaderOptions {
  lexicon: TransliterationLexicon;
  loadShard(shardIndex: number): Promise<TranslationTables>;
  /** The names of `link` that are compared with those of candidates. */
  getNames(link: RedLink): ParsedName[];
  /** Called after shards were added to `lexicon`, which invalidates earlier scores. */
  onChange(): void;
}

/** Whether `name` has the home word of each of `pairs`, except one translated word, for which it may have a synonym. */
function canCompete(name: ParsedName, pairs: WordPair[]): boolean {
  const keys = name.words.map(({ text }) => getDictionaryKey(text));
  const missingPairs = pairs.filter(({ home }) => !keys.includes(getDictionaryKey(home.text)));
  if (missingPairs.length !== 1) return missingPairs.length === 0;
  // Without a shared word, only a name of one main word can be a synonym of the whole name.
  const isComparable = pairs.length > 1 || name.words.filter(isMainToken).length === 1;
  return missingPairs[0]?.source === "dictionary" && isComparable;
}

/** Adds to `lexicon` the shards that a comparison reads. A link that does not require translation loads none. */
export function createTranslationLoader({
  lexicon,
  loadShard,
  getNames,
  onChange,
}: TranslationLoaderOptions) {
  const isRequiredBy = (link: RedLink) => getNames(link).some((name) => requiresTranslation(lexicon, name));
  const allShardIndexes = Array.from({ length: lexicon.shardCount }, (_, index) => index);
  /** The entries of given names are in no shard. */
  const getShardIndexes = (words: NameToken[]) =>
    words.flatMap(({ text }) =>
      isCyrillic(text) && !lexicon.isGivenName(text) ? lexicon.getShardIndex(text) : [],
    );

  async function loadShards(shardIndexes: number[]) {
    const missingIndexes = [...new Set(shardIndexes)].filter((index) => !lexicon.hasShard(index));
    const shards = await Promise.all(
      missingIndexes.map(async (index) => [index, await loadShard(index)] as const),
    );
    // A concurrent call may have added some of `shards`.
    const newShards = shards.filter(([index]) => !lexicon.hasShard(index));
    for (const [index, shard] of newShards) lexicon.addShard(index, shard);
    if (newShards.length > 0) onChange();
  }

  return {
    /** Await this before scoring `links`. One link loads the shards of its words; several load all shards. */
    async loadTranslations(links: RedLink[]) {
      if (!links.some(isRequiredBy)) return;
      await loadShards(
        links.length > 1
          ? allShardIndexes
          : getShardIndexes(links.flatMap(getNames).flatMap(({ words }) => words)),
      );
    },

    /** Loads the shards of those words of `analogies` that their spelling does not align with the foreign title. */
    async loadAnalogyTranslations(link: RedLink, analogies: TitlePair[]) {
      if (!isRequiredBy(link) || allShardIndexes.every(lexicon.hasShard)) return;
      const getUnalignedWords = ({ home, foreign }: TitlePair) =>
        alignWords(lexicon, home.words, foreign.words).unalignedHome;
      await loadShards(getShardIndexes(analogies.flatMap(getUnalignedWords)));
    },

    /** Loads the shards of those `pageLinks` that could match `candidateName` as well as `linkName` does. */
    async loadCompetitorTranslations(
      link: RedLink,
      [linkName, candidateName]: [ParsedName, ParsedName],
      pageLinks: RedLink[],
    ) {
      if (!isRequiredBy(link)) return;
      const { pairs } = alignWords(lexicon, linkName.words, candidateName.words);
      const mainPairs = pairs.filter(({ home }) => isMainToken(home));
      const competingWords: NameToken[] = [];
      for (const pageLink of pageLinks) {
        for (const name of getNames(pageLink))
          if (canCompete(name, mainPairs)) competingWords.push(...name.words);
        await yieldToMainThread();
      }
      await loadShards(getShardIndexes(competingWords));
    },
  };
}
