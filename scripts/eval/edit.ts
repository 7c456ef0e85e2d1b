import { getEditRestriction } from "../../lib/edits/edit-restriction";
import { applyEdit } from "../../lib/edits/pending-edit";
import { planEdit } from "../../lib/edits/plan";
import { buildReviewRow, type ReviewRow, toEditChoice } from "../../lib/edits/review-rows";
import { applySelection } from "../../lib/edits/selection";
import { createLivePageMatcher } from "../../lib/page/page-matching";
import { openPreferences } from "../../lib/settings/preference-store";
import {
  assertRequestsImplemented,
  createEvaluationContext,
  type EvaluationContext,
} from "../datasets/harness";
import { createSandboxClient } from "../sandbox/client";
import { createMemoryStorage } from "../sandbox/memory-storage";
import type { Sandbox } from "../sandbox/sandbox";
import { EVALUATION_USER, runOnRenderedPage } from "./rendered-page";

function formatRow({ link, proposal, isSelected: selectedFlags }: ReviewRow): string {
  const columns = [proposal?.candidate?.item, proposal?.existing?.title, proposal?.verdict];
  return [selectedFlags ? "[x]" : "[ ]", link.title, ...columns.map((column) => column ?? "-")].join("\t");
}

/**
 * The wikitext of `title` after opening the page panel with default settings, previewing and saving.
 * Writes nothing to the sandbox. `reportLine` receives the panel's rows and each reason for leaving a link unchanged.
 */
export function computeDefaultEdit(
  { sandbox, wikiConfig }: Pick<EvaluationContext, "sandbox" | "wikiConfig">,
  title: string,
  reportLine: (line: string) => void,
): Promise<string> {
  return runOnRenderedPage(sandbox, title, async (pageContext) => {
    const api = createSandboxClient(sandbox, EVALUATION_USER);
    const store = await openPreferences(createMemoryStorage());
    const { matcher, readPage } = await createLivePageMatcher(api, wikiConfig, pageContext.title, store);
    await matcher.matchPage();
    assertRequestsImplemented(sandbox);
    const rows = readPage().redLinks.map((link) => buildReviewRow(link, matcher.getMatch(link.title)));
    for (const row of rows) {
      if (row.match?.error) throw new Error(`«${row.link.title}»: ${row.match.error.message}`);
      reportLine(formatRow(row));
    }

    const originalText = getPageText(sandbox, pageContext.title);
    const restriction = getEditRestriction(pageContext, wikiConfig, false);
    if (restriction) reportLine(`The panel offers no edit on this page: ${restriction}`);
    const choices = rows.filter((row) => row.isSelected).map(toEditChoice);
    if (restriction || choices.length === 0) return originalText;

    const { languages } = store.get().settings;
    const request = {
      api,
      wikiConfig,
      title: pageContext.title,
      user: EVALUATION_USER,
      languages,
      choices,
    };
    const plan = await planEdit(request);
    assertRequestsImplemented(sandbox);
    for (const { title, reason } of plan.skippedLinks) reportLine(`Skipped «${title}»: ${reason}`);
    if (plan.restriction) reportLine(`The page cannot be saved: ${plan.restriction.message}`);
    const selection = plan.restriction ? undefined : applySelection(plan, new Map());
    for (const { title, label, sentence, warning } of plan.occurrences)
      if (warning)
        reportLine(`Deselected «${title}» in «${sentence.before}${label}${sentence.after}»: ${warning.kind}`);
    return selection ? applyEdit(selection.pendingEdit) : originalText;
  });
}

function getPageText(sandbox: Sandbox, title: string): string {
  return sandbox.getWiki(sandbox.dataset.home).getText(title) ?? "";
}

export default async function evaluateEdit([directory, title, ...extraArguments]: string[]): Promise<void> {
  if (!title || extraArguments.length > 0)
    throw new Error('Usage: npm run -s eval -- edit DATASET "PAGE TITLE"');
  const text = await computeDefaultEdit(
    createEvaluationContext(directory, { countBytes: false }),
    title,
    console.error,
  );
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}
