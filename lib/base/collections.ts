/** Returns the value of `key`, after storing the result of `createValue` if `map` has none. */
export function getOrInsert<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  createValue: () => NoInfer<Value>,
): Value {
  const value = map.get(key);
  if (value !== undefined || map.has(key)) return value as Value;
  const newValue = createValue();
  map.set(key, newValue);
  return newValue;
}

export function memoizeByKey<Value>(computeValue: (key: string) => Value): (key: string) => Value {
  const cache = new Map<string, Value>();
  return (key) => cache.get(key) ?? getOrInsert(cache, key, () => computeValue(key));
}

/**
 * Merges `lists` round-robin, so that truncating the result shortens every list equally. Values with the
 * same `getKey` result keep the index of the first one.
 */
export function interleaveLists<Value>(
  lists: readonly (readonly Value[])[],
  getKey: (value: Value) => unknown = (value) => value,
): Value[] {
  const rankedValues = lists.flatMap((list) => list.map((value, rank) => ({ value, rank })));
  rankedValues.sort((a, b) => a.rank - b.rank);
  return [...new Map(rankedValues.map(({ value }) => [getKey(value), value])).values()];
}

export function computeSum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Returns 0 if `values` is empty. */
export function computeMean(values: readonly number[]): number {
  return computeSum(values) / (values.length || 1);
}

/** Returns the most frequent of `values`; on a tie, the one that occurs first. */
export function findMode<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
