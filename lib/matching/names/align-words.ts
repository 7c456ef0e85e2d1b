import type { TransliterationLexicon, WordMatch } from "./lexicon";
import { isMainToken, isNumber, type NameToken } from "./parse-name";

export interface WordPair extends WordMatch {
  home: NameToken;
  foreign: NameToken;
}

export interface WordAlignment {
  pairs: WordPair[];
  unalignedHome: NameToken[];
  unalignedForeign: NameToken[];
  /** The highest log-odds between two unaligned main words. */
  bestUnalignedLogOdds: number;
}

const MIN_ALIGNMENT_LOG_ODDS = 0.5;

function matchTokens(lexicon: TransliterationLexicon, home: NameToken, foreign: NameToken): WordMatch {
  if (!isNumber(home) && !isNumber(foreign)) return lexicon.matchWords(home.text, foreign.text);
  return { logOdds: home.text === foreign.text ? 4 : -20, source: "spelling" };
}

/** Pairs `homeWords` with `foreignWords` greedily by log-odds, ignoring word order. */
export function alignWords(
  lexicon: TransliterationLexicon,
  homeWords: NameToken[],
  foreignWords: NameToken[],
): WordAlignment {
  const candidatePairs: WordPair[] = [];
  for (const home of homeWords)
    for (const foreign of foreignWords) {
      const { logOdds, source } = matchTokens(lexicon, home, foreign);
      candidatePairs.push({ home, foreign, logOdds, source });
    }
  candidatePairs.sort((a, b) => b.logOdds - a.logOdds);
  const alignedWords = new Set<NameToken>();
  const pairs: WordPair[] = [];
  let bestUnalignedLogOdds = -10;
  for (const pair of candidatePairs) {
    if (alignedWords.has(pair.home) || alignedWords.has(pair.foreign)) continue;
    if (pair.logOdds > MIN_ALIGNMENT_LOG_ODDS) {
      pairs.push(pair);
      alignedWords.add(pair.home).add(pair.foreign);
    } else if (isMainToken(pair.home) && isMainToken(pair.foreign)) {
      bestUnalignedLogOdds = Math.max(bestUnalignedLogOdds, pair.logOdds);
    }
  }
  const isUnaligned = (word: NameToken) => !alignedWords.has(word);
  return {
    pairs,
    unalignedHome: homeWords.filter(isUnaligned),
    unalignedForeign: foreignWords.filter(isUnaligned),
    bestUnalignedLogOdds,
  };
}

/** Caps the log-odds of `pair` by the word's surprisal, because a match on a frequent word is weak evidence. */
export function computePairWeight(lexicon: TransliterationLexicon, pair: WordPair): number {
  return Math.min(pair.logOdds, lexicon.getSurprisal(pair.foreign.text) + 2);
}
