import type { TextRange } from "./editor";

/** The parts of MediaWiki's and VisualEditor's interfaces that the adapters use. */
interface PageGlobals {
  mw: {
    hook(name: string): { add(handler: () => void): unknown; remove(handler: () => void): unknown };
    Title: new (text: string) => unknown;
  };
  jQuery(element: Element): TextSelection;
  OO: { ui: { isMobile(): boolean } };
  /** Absent until VisualEditor loads. */
  ve?: VisualEditor;
}

interface TextSelection {
  textSelection(command: "getContents"): string;
  textSelection(command: "setSelection", range: TextRange): void;
  textSelection(command: "replaceSelection", text: string): void;
  textSelection(command: "scrollToCaretPosition"): void;
}

export interface VisualEditorTarget {
  section?: unknown;
  /** The document came from another editor, with changes. */
  fromEditedState?: boolean;
  /** The document came from the autosave. */
  recovered?: boolean;
  initialEditSummary?: string | null;
  editSummaryValue?: string | null;
  saveDialog?: { editSummaryInput: { setValue(text: string): void } } | null;
  getSurface(): Surface | null;
}

export interface VisualEditor {
  Range: new (start: number, end?: number) => TextRange;
  init?: { target?: VisualEditorTarget };
  dm: { MWInternalLinkAnnotation: { static: { newFromTitle(title: unknown): object } } };
}

export interface DataElement {
  type: string;
  attributes?: Record<string, unknown>;
  annotations?: string[];
  internal?: object;
}

/** One offset of VisualEditor's document: a character, one with its annotations' hashes, or a tag. */
export type DataItem = string | [string, string[]] | DataElement;

export interface Emitter {
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

interface DocumentNode {
  type: string;
  children: DocumentNode[];
  getRange(): TextRange;
  getOuterRange(): TextRange;
}

/** A range of the document. After `insertContent` it covers the new content. */
export interface SurfaceFragment {
  /** With `inheritsAnnotations`, `content` gets the annotations that cover the replaced range. */
  insertContent(content: string | DataItem[], inheritsAnnotations?: boolean): void;
  annotateContent(method: "set" | "clear", annotation: string | object): void;
}

export interface SurfaceModel extends Emitter {
  /** Ends the current undo step. */
  breakpoint(): void;
  hasBeenModified(): boolean;
  getAttachedRoot(): DocumentNode;
  getDocument(): {
    getData(): DataItem[];
    getStore(): { value(hash: string): { element: DataElement } };
    getCompleteHistoryLength(): number;
  };
  getLinearFragment(range: TextRange, keepSelection: boolean): SurfaceFragment;
  getRangeFromSourceOffsets(start: number, end: number): TextRange;
  setLinearSelection(range: TextRange): void;
}

export interface Surface extends Emitter {
  $element: [HTMLElement];
  padding: { top: number };
  getMode(): "visual" | "source";
  isReadOnly(): boolean;
  /** The wikitext, in source mode. */
  getDom(): string;
  getModel(): SurfaceModel;
  getView(): {
    $attachedRootNode: [HTMLElement];
    activate(): void;
    deactivate(looksActive: boolean, keepsSelection: boolean): void;
  };
  scrollSelectionIntoView(): void;
}

export const pageGlobals = globalThis as unknown as PageGlobals;

export function addHookListener(name: string, listener: () => void, signal: AbortSignal): void {
  pageGlobals.mw.hook(name).add(listener);
  signal.addEventListener("abort", () => pageGlobals.mw.hook(name).remove(listener));
}

export function addEmitterListener(
  emitter: Emitter,
  event: string,
  listener: () => void,
  signal: AbortSignal,
): void {
  emitter.on(event, listener);
  signal.addEventListener("abort", () => emitter.off(event, listener));
}
