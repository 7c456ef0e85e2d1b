import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { createShadowContainer } from "./shadow-root";

/** Renders `children` in a shadow root in the page flow. `mountHost` runs whenever it changes, so memoize it. */
export function Embedded({
  mountHost,
  children,
}: {
  mountHost(host: HTMLElement): void;
  children: ComponentChildren;
}) {
  const [{ host, container }] = useState(createShadowContainer);
  useLayoutEffect(() => {
    mountHost(host);
    return () => host.remove();
  }, [host, mountHost]);
  return createPortal(children, container);
}
