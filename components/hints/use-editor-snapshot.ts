import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor, EditorSnapshot } from "../../lib/editors/editor";

const DEBOUNCE_MS = 700;

/** Reads `editor` again `DEBOUNCE_MS` after the last change. `refreshSnapshot` reads it immediately. */
export function useEditorSnapshot(editor: Editor): { snapshot?: EditorSnapshot; refreshSnapshot(): void } {
  const [snapshot, setSnapshot] = useState<EditorSnapshot>();
  const refreshRef = useRef(() => {});
  useLayoutEffect(() => {
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let readCount = 0;
    refreshRef.current = async () => {
      clearTimeout(timer);
      const readNumber = ++readCount;
      const nextSnapshot = await editor.readSnapshot();
      if (readNumber === readCount) setSnapshot(nextSnapshot);
    };
    editor.addChangeListener(() => {
      clearTimeout(timer);
      timer = setTimeout(refreshRef.current, DEBOUNCE_MS);
    }, controller.signal);
    refreshRef.current();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [editor]);
  return { snapshot, refreshSnapshot: () => refreshRef.current() };
}
