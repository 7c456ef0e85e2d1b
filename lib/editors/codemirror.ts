import type { WikiConfig } from "../wiki/wiki-config";
import type { Editor } from "./editor";
import { addEmitterListener, addHookListener, type Emitter, pageGlobals } from "./page-globals";
import { createSourceSnapshot, type SourceText } from "./source-snapshot";

/** The root elements of CodeMirror 6 and CodeMirror 5. */
export const CODEMIRROR_SELECTOR = ".cm-editor, .CodeMirror";

type CodeMirrorElement = Element & { CodeMirror?: Emitter };

/** The value of `textarea` is stale, but both versions implement `textSelection` on it. */
export function createCodeMirrorAdapter(
  textarea: HTMLTextAreaElement,
  element: CodeMirrorElement,
  wikiConfig: WikiConfig,
): Pick<Editor, "readSnapshot" | "addChangeListener"> {
  const jQueryTextarea = pageGlobals.jQuery(textarea);
  const source: SourceText = {
    getText: () => jQueryTextarea.textSelection("getContents"),
    selectRange({ start, end }) {
      jQueryTextarea.textSelection("setSelection", { start, end });
      jQueryTextarea.textSelection("scrollToCaretPosition");
    },
    replaceRange(replacement) {
      source.selectRange(replacement);
      jQueryTextarea.textSelection("replaceSelection", replacement.text);
    },
  };
  return {
    readSnapshot: () => createSourceSnapshot(source, wikiConfig),
    addChangeListener(listener, signal) {
      if (element.CodeMirror) addEmitterListener(element.CodeMirror, "changes", listener, signal);
      else addHookListener("ext.CodeMirror.input", listener, signal);
    },
  };
}
