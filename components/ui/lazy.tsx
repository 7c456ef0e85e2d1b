import type { ComponentChildren, ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { message } from "./messages";
import { Notice } from "./Notice";

export type LazyComponent<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** Wraps a component in a separate chunk: `createLazyComponent(async () => (await import("./Facts")).Facts)`. */
export function createLazyComponent<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  renderPlaceholder?: (props: Props) => ComponentChildren,
): LazyComponent<Props> {
  let LoadedComponent: ComponentType<Props> | undefined;
  async function loadComponent() {
    LoadedComponent = await importComponent();
  }
  function LazyWrapper(props: Props) {
    const [status, setStatus] = useState<"loading" | "loaded" | "failed">("loading");
    const isLoaded = LoadedComponent !== undefined;
    useEffect(() => {
      if (isLoaded) return;
      loadComponent().then(
        () => setStatus("loaded"),
        () => setStatus("failed"),
      );
    }, [isLoaded]);
    if (LoadedComponent) return <LoadedComponent {...props} />;
    if (status !== "failed") return renderPlaceholder?.(props);
    return <Notice kind="warning">{message("error-code")}</Notice>;
  }
  // `preload` ignores errors: the import is repeated, and its error reported, when the component mounts.
  return Object.assign(LazyWrapper, { preload: () => loadComponent().catch(() => {}) });
}
