/** Writes `summary` into the edit form's summary field, unless there is no such field or it has text. */
export function fillEmptySummary(summary: string): void {
  const input = document.querySelector<HTMLInputElement>("input#wpSummary");
  if (input?.value.trim() !== "") return;
  input.value = summary;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
