import { getDictionaryKey } from "../../locales/uk/names/alphabet";

/**
 * The index in `models/translations` of the shard that holds the dictionary entry `key`. `boundaries` has the
 * lowest key prefix of each shard but the first.
 */
export const getKeyShardIndex = (boundaries: string[], key: string) =>
  boundaries.findLastIndex((boundary) => boundary <= key) + 1;

/** The shard that holds the translations and the false friends of `word`. */
export const getWordShardIndex = (boundaries: string[], word: string) =>
  getKeyShardIndex(boundaries, getDictionaryKey(word));
