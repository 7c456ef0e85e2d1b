import type { WikiConfig } from "../wiki/wiki-config";
import { CODEMIRROR_SELECTOR, createCodeMirrorAdapter } from "./codemirror";
import { type Editor, parseSection } from "./editor";
import {
  addEmitterListener,
  addHookListener,
  pageGlobals,
  type Surface,
  type VisualEditor,
} from "./page-globals";
import { createInputSummaryField, createVisualSummaryField } from "./summary-field";
import { createTextareaAdapter } from "./textarea";
import { createVisualEditorReader } from "./visual-snapshot";
import { readWikitext2017 } from "./wikitext-2017";

/** Each of these hooks can indicate that an editor opened or closed. */
const EDITOR_HOOKS = [
  "ve.activationComplete",
  "ve.deactivationComplete",
  "mobileFrontend.editorOpened",
  "mobileFrontend.editorClosed",
  "ext.CodeMirror.ready",
  "ext.CodeMirror.toggle",
  "ext.CodeMirror.destroy",
];

const MOBILE_TEXTAREA_SELECTOR = "textarea#wikitext-editor";
const FORM_TEXTAREA_SELECTOR = "#editform textarea#wpTextbox1";
const MOBILE_SUMMARY_SELECTOR = "textarea.summary, .summary textarea";
const FORM_SUMMARY_SELECTOR = "#editform #wpSummary";

/** `identity` is the same for as long as the same editor is open. */
type DetectedEditor = { identity: object; createEditor(): Editor } | undefined;

const isVisible = (element: Element) => element.getClientRects().length > 0;

function createSurfaceEditor(ve: VisualEditor, surface: Surface, wikiConfig: WikiConfig): Editor {
  const isSource = surface.getMode() === "source";
  return {
    frame: surface.$element[0],
    toolbarOverlapPx: pageGlobals.OO.ui.isMobile() ? surface.padding.top : 0,
    section: isSource ? parseSection(ve.init?.target?.section) : undefined,
    summaryField: ve.init?.target && createVisualSummaryField(ve.init.target),
    readSnapshot: isSource
      ? () => readWikitext2017(surface, wikiConfig)
      : createVisualEditorReader(ve, surface, wikiConfig),
    addChangeListener: (listener, signal) =>
      addEmitterListener(surface.getModel(), "documentUpdate", listener, signal),
  };
}

function detectSurfaceEditor(wikiConfig: WikiConfig): DetectedEditor {
  const { ve } = pageGlobals;
  const surface = ve?.init?.target?.getSurface();
  if (!ve || !surface || !isVisible(surface.$element[0]) || surface.isReadOnly()) return undefined;
  return { identity: surface, createEditor: () => createSurfaceEditor(ve, surface, wikiConfig) };
}

function detectTextareaEditor(textarea: HTMLTextAreaElement | null, wikiConfig: WikiConfig): DetectedEditor {
  const isMobile = textarea?.matches(MOBILE_TEXTAREA_SELECTOR);
  const frame = isMobile ? textarea?.parentElement : textarea?.form;
  if (!textarea || !frame || textarea.readOnly) return undefined;
  const codeMirrorElement = [...frame.querySelectorAll(CODEMIRROR_SELECTOR)].find(isVisible);
  // A hidden textarea is still loading, or was replaced by an unsupported editor.
  if (!codeMirrorElement && !isVisible(textarea)) return undefined;
  const section = isMobile
    ? /^#\/editor\/(.*)/.exec(location.hash)?.[1]
    : frame.querySelector<HTMLInputElement>("[name=wpSection]")?.value;
  return {
    identity: codeMirrorElement ?? textarea,
    createEditor: () => ({
      frame,
      section: parseSection(section),
      summaryField: createInputSummaryField(isMobile ? MOBILE_SUMMARY_SELECTOR : FORM_SUMMARY_SELECTOR),
      ...(codeMirrorElement
        ? createCodeMirrorAdapter(textarea, codeMirrorElement, wikiConfig)
        : createTextareaAdapter(textarea, wikiConfig)),
    }),
  };
}

const findTextarea = () =>
  document.querySelector<HTMLTextAreaElement>(`${MOBILE_TEXTAREA_SELECTOR}, ${FORM_TEXTAREA_SELECTOR}`);

function detectAnyEditor(wikiConfig: WikiConfig): DetectedEditor {
  return detectSurfaceEditor(wikiConfig) ?? detectTextareaEditor(findTextarea(), wikiConfig);
}

/** Returns the editor that is open now, unless it is loading or read-only. */
export function findActiveEditor(wikiConfig: WikiConfig): Editor | undefined {
  return detectAnyEditor(wikiConfig)?.createEditor();
}

/**
 * Calls `onEditorChange` with the open editor and after every switch. A read-only editor is reported as
 * `undefined`.
 */
export function observeActiveEditor(
  wikiConfig: WikiConfig,
  onEditorChange: (editor: Editor | undefined) => void,
  signal: AbortSignal,
): void {
  let identity: object | undefined;
  let observedElement: Element | undefined;
  // No hook fires when a textarea or a surface is shown or hidden, so observe its size.
  const resizeObserver = new ResizeObserver(detectEditor);

  function detectEditor() {
    const textarea = findTextarea();
    const detectedEditor = detectAnyEditor(wikiConfig);
    const element = pageGlobals.ve?.init?.target?.getSurface()?.$element[0] ?? textarea ?? undefined;
    if (element !== observedElement) {
      resizeObserver.disconnect();
      if (element) resizeObserver.observe(element);
      observedElement = element;
    }
    if (detectedEditor?.identity === identity) return;
    identity = detectedEditor?.identity;
    onEditorChange(detectedEditor?.createEditor());
  }

  signal.addEventListener("abort", () => resizeObserver.disconnect());
  // Defer the detection, because some hooks fire before the DOM changes.
  const scheduleDetection = () => setTimeout(() => signal.aborted || detectEditor());
  for (const name of EDITOR_HOOKS) addHookListener(name, scheduleDetection, signal);
  detectEditor();
}
