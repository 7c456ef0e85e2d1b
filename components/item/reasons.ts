import { getInterfaceLanguage } from "../../lib/i18n/messages";
import type { Reason } from "../../lib/matching/types";
import { getLanguageName } from "../../lib/wiki/languages";
import { message } from "./messages";

/** The reasons that prevent a match from being selected by default. */
const SELECTION_BLOCKERS: Reason["kind"][] = [
  "template-mismatch",
  "name-conflict",
  "different-title",
  "competing-title",
  "redirect",
];
const WARNING_KINDS: Reason["kind"][] = ["search-only", "homonym", "evidence-missing", ...SELECTION_BLOCKERS];

function formatReason(reason: Reason): string {
  const key = `reason-${reason.kind}` as const;
  if ("home" in reason) return message(key, reason.home, reason.foreign);
  if ("name" in reason) return message(key, reason.name);
  if ("language" in reason) return message(key, getLanguageName(reason.language, getInterfaceLanguage()));
  if ("pages" in reason) return message(key, reason.pages);
  return message(key, "page" in reason ? reason.page : "");
}

/** Formats the first `maxSupportingCount` supporting reasons, followed by every warning. */
export function formatReasons(reasons: Reason[], maxSupportingCount = 2): string {
  const isWarning = (reason: Reason) => WARNING_KINDS.includes(reason.kind);
  const supportingReasons = reasons.filter((reason) => !isWarning(reason)).slice(0, maxSupportingCount);
  return [...supportingReasons, ...reasons.filter(isWarning)].map(formatReason).join(" ");
}

export function explainSelectionBlockers(reasons: Reason[]): string {
  return formatReasons(reasons.filter(({ kind }) => SELECTION_BLOCKERS.includes(kind)));
}
