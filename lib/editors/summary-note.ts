import { MAX_SUMMARY_LENGTH } from "../edits/edit-summary";
import { getEditConventions } from "../wikis/edit-conventions";
import type { Editor, EditorChange } from "./editor";

/** Appends `note` to `summary`, before its `signature`. Returns `summary` if it has the note or no room for it. */
export function appendSummaryNote(summary: string, note: string, signature: string): string {
  if (summary.includes(note) && summary.includes(signature)) return summary;
  const trimmedSummary = summary.trimEnd();
  const text = trimmedSummary.endsWith(signature)
    ? trimmedSummary.slice(0, -signature.length).trimEnd()
    : trimmedSummary;
  // No comma follows a section autocomment or the user's own punctuation.
  const separator = /(?:^|\*\/|[.,;:!?])$/.test(text) ? " " : ", ";
  const newSummary = `${text}${separator}${note} ${signature}`.trimStart();
  return [...newSummary].length > MAX_SUMMARY_LENGTH ? summary : newSummary;
}

/** The notes already written in each editor. A note that the user deleted or reworded is not written again. */
const writtenNotesByEditor = new WeakMap<Editor, Set<string>>();

function listNotes(change: EditorChange, language: string): string[] {
  const { linkHintNote, sectionHintNote, templateAction, retargetAction } =
    getEditConventions(language).summaries;
  if (change.kind !== "red-links") return [change.kind === "link" ? linkHintNote : sectionHintNote];
  return change.replacements.map(({ text }) => (text.startsWith("[[") ? retargetAction : templateAction));
}

/** Adds the notes for an applied `change` to the editor's own summary field, where the user can edit them. */
export function addSummaryNote(editor: Editor, change: EditorChange, language: string): void {
  const { signature } = getEditConventions(language).summaries;
  const writtenNotes = writtenNotesByEditor.get(editor) ?? new Set();
  const { summaryField, section } = editor;
  // For a new section, the summary field holds its heading.
  if (!summaryField || section === "new") return;
  for (const note of listNotes(change, language)) {
    if (writtenNotes.has(note)) continue;
    writtenNotesByEditor.set(editor, writtenNotes.add(note));
    summaryField.setText(appendSummaryNote(summaryField.getText(), note, signature));
  }
}
