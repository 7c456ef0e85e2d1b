import type { ComponentChildren } from "preact";
import { createObservable } from "../../lib/base/observable";

export type Layers = ReturnType<typeof createLayers>;

/** Creates the store of open dialogs and panels, oldest first. */
export function createLayers() {
  const { get, set, subscribe } = createObservable<{ key: string; content: ComponentChildren }[]>([]);
  let nextKey = 0;
  return {
    get,
    subscribe,
    /** Does nothing if a layer with `key` is already open. */
    openLayer(renderLayer: (onClose: () => void) => ComponentChildren, key = String(nextKey++)): void {
      if (get().some((layer) => layer.key === key)) return;
      const content = renderLayer(() => set(get().filter((layer) => layer.key !== key)));
      set([...get(), { key, content }]);
    },
  };
}
