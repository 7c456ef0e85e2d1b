import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * In the one-column layout, scrolls `bodyRef` so that the link hints stay still under the pointer or the focus
 * when the section hints above them change height. Does nothing unless `hasBothGroups`.
 */
export function useGroupAnchoring(bodyRef: RefObject<HTMLElement | null>, hasBothGroups: boolean): void {
  useLayoutEffect(() => {
    const body = bodyRef.current;
    const [sectionGroup, linkGroup] = body?.querySelectorAll<HTMLElement>(".hints-group") ?? [];
    if (!body || !sectionGroup || !linkGroup) return;
    let previousTop = linkGroup.offsetTop;
    const observer = new ResizeObserver(() => {
      if (linkGroup.matches(":hover, :focus-within")) body.scrollTop += linkGroup.offsetTop - previousTop;
      previousTop = linkGroup.offsetTop;
    });
    observer.observe(sectionGroup);
    return () => observer.disconnect();
  }, [bodyRef, hasBothGroups]);
}
