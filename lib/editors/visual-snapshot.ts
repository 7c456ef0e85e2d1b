import type { WikiConfig } from "../wiki/wiki-config";
import { scanWikitext } from "../wikitext/scan";
import type { EditorSnapshot, HeadingInsertion, LinkInsertion, LinkReplacements, TextRange } from "./editor";
import type { Surface, VisualEditor } from "./page-globals";
import { runAsUndoStep, selectSurfaceRange } from "./surface";
import { serializeVisualDocument } from "./visual-document";
import { isReplaceable, replaceVisualLink, setLinkTarget } from "./visual-links";
import { findLinkQuotes } from "./visual-quotes";

async function createVisualSnapshot(
  ve: VisualEditor,
  surface: Surface,
  wikiConfig: WikiConfig,
): Promise<EditorSnapshot> {
  const model = surface.getModel();
  const document = model.getDocument();
  const root = model.getAttachedRoot();
  const version = document.getCompleteHistoryLength();
  const bounds = root.getRange();
  const { fromEditedState, recovered } = ve.init?.target ?? {};
  const isUnmodified = !model.hasBeenModified() && !fromEditedState && !recovered;
  const data = document.getData();
  const getAnnotation = (hash: string) => document.getStore().value(hash).element;
  const { text, offsets } = await serializeVisualDocument(data, getAnnotation);

  const isCurrent = () => document.getCompleteHistoryLength() === version;
  const toDocumentOffset = (textOffset: number) => offsets[textOffset] as number;
  const toTextOffset = (offset: number) =>
    offsets.findLastIndex((documentOffset) => documentOffset < offset) + 1;
  const toDocumentRange = ({ start, end }: TextRange) =>
    new ve.Range(toDocumentOffset(start), toDocumentOffset(end));

  function insertHeading({ offset: textOffset, heading, level }: HeadingInsertion) {
    // Insert between top-level blocks, never inside a list or a table.
    const nextBlock = root.children.find((block) => block.getOuterRange().end > toDocumentOffset(textOffset));
    const offset = nextBlock ? nextBlock.getOuterRange().start : bounds.end;
    const content = [
      { type: "mwHeading", attributes: { level } },
      ...heading.split(""),
      { type: "/mwHeading" },
      // With `generated: "empty"`, a paragraph that stays empty adds no blank lines to the wikitext.
      { type: "paragraph", internal: { generated: "empty" } },
      { type: "/paragraph" },
    ];
    runAsUndoStep(surface, () => model.getLinearFragment(new ve.Range(offset), true).insertContent(content));
    selectSurfaceRange(surface, new ve.Range(offset + content.length - 1));
  }

  function insertLink(change: LinkInsertion) {
    const fragment = model.getLinearFragment(toDocumentRange(change), true);
    runAsUndoStep(surface, () => setLinkTarget(ve, fragment, change.target));
  }

  function replaceLinks({ replacements }: LinkReplacements) {
    runAsUndoStep(surface, () => {
      // In reverse order, so that each replacement leaves the offsets of the remaining ones valid.
      for (const replacement of replacements.toReversed()) {
        const range = toDocumentRange(replacement);
        const quoteFragments = findLinkQuotes(data, range, getAnnotation).map((offset) =>
          model.getLinearFragment(new ve.Range(offset, offset + 1), true),
        );
        const oldWikitext = text.slice(replacement.start, replacement.end);
        replaceVisualLink(
          ve,
          model.getLinearFragment(range, true),
          quoteFragments,
          scanWikitext(oldWikitext, wikiConfig),
          scanWikitext(replacement.text, wikiConfig),
        );
      }
    });
  }

  return {
    text,
    isUnmodified,
    // When one section is edited, VisualEditor's document still contains the whole article.
    editable:
      root.type === "section"
        ? { start: toTextOffset(bounds.start), end: toTextOffset(bounds.end + 1) }
        : undefined,
    canReplace: (range) =>
      isReplaceable(data.slice(toDocumentOffset(range.start), toDocumentOffset(range.end))),
    applyChange(change) {
      if (!isCurrent()) return false;
      if (change.kind === "heading") insertHeading(change);
      else if (change.kind === "link") insertLink(change);
      else replaceLinks(change);
      return true;
    },
    fillEmptyEditor: () => false,
    revealRange(range) {
      if (isCurrent()) selectSurfaceRange(surface, toDocumentRange(range));
    },
  };
}

/** Caches the snapshot per document version, because serializing a long article is slow. */
export function createVisualEditorReader(
  ve: VisualEditor,
  surface: Surface,
  wikiConfig: WikiConfig,
): () => Promise<EditorSnapshot> {
  let cacheEntry: { version: number; snapshot: Promise<EditorSnapshot> } | undefined;
  return () => {
    const version = surface.getModel().getDocument().getCompleteHistoryLength();
    if (cacheEntry?.version !== version)
      cacheEntry = { version, snapshot: createVisualSnapshot(ve, surface, wikiConfig) };
    return cacheEntry.snapshot;
  };
}
