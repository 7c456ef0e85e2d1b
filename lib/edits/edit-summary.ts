import { getEditConventions } from "../wikis/edit-conventions";
import type { LinkRewrite } from "./rewrite";

const MAX_LISTED_CHANGE_COUNT = 3;
/** About two lines of a page history. */
const MAX_GENERATED_LENGTH = 200;
export const MAX_SUMMARY_LENGTH = 500;

/** Normalizes `text` as MediaWiki does, so that it can be compared with summaries in the page history. */
export function normalizeEditSummary(text: string): string {
  const line = text.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ");
  return [...line.trim()].slice(0, MAX_SUMMARY_LENGTH).join("").trimEnd();
}

function describeChange({ title, action }: LinkRewrite): string {
  if (action.kind === "retarget") return `${title} → [[${action.target}]]`;
  return `[[${title}]] = [[:${action.source.language}:${action.source.title}]]`;
}

export function formatChangesSummary(changes: readonly LinkRewrite[], language: string): string {
  if (changes.length === 0) return "";
  const { signature, templateAction, retargetAction, truncationSuffix } =
    getEditConventions(language).summaries;
  const retargetCount = changes.filter(({ action }) => action.kind === "retarget").length;
  const prefix = Object.entries({
    [templateAction]: changes.length - retargetCount,
    [retargetAction]: retargetCount,
  })
    .filter(([, count]) => count > 0)
    .map(([actionName, count]) => (changes.length > 1 ? `${actionName} (${count})` : actionName))
    .join(", ");
  const descriptions = changes.map(describeChange);
  // Drop whole descriptions, because a truncated link would be displayed as broken markup.
  for (let listedCount = Math.min(changes.length, MAX_LISTED_CHANGE_COUNT); listedCount > 0; listedCount--) {
    const suffix = listedCount < changes.length ? truncationSuffix : "";
    const summary = `${prefix}: ${descriptions.slice(0, listedCount).join("; ")}${suffix} ${signature}`;
    if (summary.length <= MAX_GENERATED_LENGTH) return summary;
  }
  return `${prefix} ${signature}`;
}
