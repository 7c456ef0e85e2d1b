import { findActiveEditor } from "../../editors/active-editor";
import { CODEMIRROR_SELECTOR } from "../../editors/codemirror";
import { isEditorOpenInTab } from "../../editors/editor-presence";
import { scanWikitext } from "../../wikitext/scan";
import { type Check, failCheck, skipCheck } from "../check";
import { fetchSavedWikitext, findRenderedLinkTitles } from "./saved-links";

const extractWords = (text: string) => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];

/** Whether `reference` has at least half of `values`. The margin allows for the user's own changes. */
function containsHalfOf(reference: string[], values: string[]): boolean {
  const referenceSet = new Set(reference);
  return values.filter((value) => referenceSet.has(value)).length * 2 >= values.length;
}

export const EDITOR_CHECKS = {
  /** Compares the adapter's text with the saved text in the browser. The unsaved text is not sent. */
  async editor(context) {
    const { wikiConfig } = context;
    const editor = findActiveEditor(wikiConfig);
    if (!editor) return isEditorOpenInTab() ? failCheck("editor-unrecognized") : skipCheck("no-editor");
    const { text, acceptsWikitext } = await editor.readSnapshot();
    const savedPage = await fetchSavedWikitext(context);
    const savedWords = extractWords(savedPage.text);
    if (savedWords.length === 0 || editor.section === "new") skipCheck("no-saved-text");
    const sourceKind = editor.frame.querySelector(CODEMIRROR_SELECTOR) ? "CodeMirror" : "source";
    const editorKind = acceptsWikitext ? sourceKind : "VisualEditor";
    const words = extractWords(text);
    const expectedLinks = editor.section === undefined ? findRenderedLinkTitles(savedPage) : [];
    const isSavedText =
      words.length > 0 &&
      containsHalfOf(savedWords, words) &&
      containsHalfOf(findRenderedLinkTitles(scanWikitext(text, wikiConfig)), expectedLinks);
    return isSavedText ? editorKind : failCheck("editor-text-differs", editorKind);
  },
} satisfies Record<string, Check>;
