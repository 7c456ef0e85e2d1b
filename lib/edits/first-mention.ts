import { isUnconfirmedMatch } from "./occurrence-checks";
import type { EditPlan } from "./plan";

/**
 * Deselects each new {{нп}} call after the first for its title. An occurrence with a warning does not count as the
 * first. Retargeted links are all kept, since a remaining one would stay red.
 */
export function deselectRepeatedMentions(plan: EditPlan): EditPlan {
  const templateTitles = new Set(
    plan.changes.flatMap(({ title, action }) => (action.kind === "template" ? title : [])),
  );
  const seenTitles = new Set<string>();
  const occurrences = plan.occurrences.map((occurrence) => {
    const { title, warning, start } = occurrence;
    const isLink = plan.pendingEdit?.before.startsWith("[[", start);
    // An unconfirmed match applies to all occurrences of the title equally.
    const isEligible = !warning || isUnconfirmedMatch(warning);
    if (!isEligible || !isLink || !templateTitles.has(title)) return occurrence;
    if (seenTitles.has(title)) return { ...occurrence, warning: { kind: "repeated-mention" as const } };
    seenTitles.add(title);
    return occurrence;
  });
  return { ...plan, occurrences };
}
