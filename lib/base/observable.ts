export interface Observable<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

export function createObservable<Value>(
  initialValue: Value,
): Observable<Value> & { set(value: Value): void } {
  const listeners = new Set<() => void>();
  let currentValue = initialValue;
  return {
    get: () => currentValue,
    set(value) {
      if (value === currentValue) return;
      currentValue = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
