import { type BuiltPage, parseVersion } from "./built-pages";
import type { DeployTarget } from "./options";
import { createPlan, formatPlan, type PlannedPage } from "./plan";
import type { WikiClient } from "./wiki-client";

interface Deployment {
  wiki: WikiClient;
  target: DeployTarget;
  /** In the order of saving: the loader is last. */
  pages: BuiltPage[];
  confirmPlan(question: string): Promise<boolean>;
  printLine(line: string): void;
}

const getErrorMessage = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The prompt can stay open for long, and a conflict that is found now leaves the wiki untouched. */
async function assertUnchanged(wiki: WikiClient, pages: PlannedPage[]): Promise<void> {
  for (const { title, revision } of pages)
    if ((await wiki.fetchPage(title)).revision?.id !== revision?.id)
      throw new Error(`${title} changed after the plan was made. Nothing was saved.`);
}

async function savePage(wiki: WikiClient, page: PlannedPage, summary: string): Promise<void> {
  const { title, revision, builtText } = page;
  // No `basetimestamp`: with it, MediaWiki overwrites an edit by the same account.
  await wiki.editPage(title, summary, {
    text: builtText,
    ...(revision ? { baserevid: revision.id, nocreate: true } : { createonly: true }),
  });
  // MediaWiki transforms text on saving, and merges it with a concurrent edit of other lines.
  if ((await wiki.fetchPage(title)).revision?.text !== builtText)
    throw new Error("The saved text differs from the built text.");
}

/**
 * Undoes this run's updates of `pages`, because pages of different builds refuse to run together. The
 * revisions are read from the wiki: a save whose response was lost may have been applied. The last of
 * `pages` is the one whose save failed. Rejects, after undoing the others, if a saved page has a later edit.
 */
async function rollBackUpdates(wiki: WikiClient, pages: PlannedPage[], summary: string): Promise<void> {
  const editedTitles: string[] = [];
  for (const { title, revision: baseRevision } of pages.toReversed()) {
    if (!baseRevision) continue;
    const { revision } = await wiki.fetchPage(title);
    if (revision?.user === wiki.user && revision.summary === summary && revision.id !== baseRevision.id)
      await wiki.editPage(title, `Undo the incomplete update to ${summary}`, { undo: revision.id });
    else if (title !== pages.at(-1)?.title) editedTitles.push(title);
  }
  if (editedTitles.length > 0)
    throw new Error(
      `Pages edited after this run saved them were left unchanged: ${editedTitles.join(", ")}.`,
    );
}

/** Prints the plan and, once it is confirmed, saves the changed pages. Rejects unless the wiki then has the build. */
export async function deployGadget({ wiki, target, pages, confirmPlan, printLine }: Deployment) {
  const plan = await createPlan(wiki, target, pages);
  for (const line of formatPlan(plan)) printLine(line);
  if (plan.errors.length > 0) throw new Error([...plan.errors, "Nothing was saved."].join("\n"));
  const changedPages = plan.pages.filter(({ action }) => action !== "unchanged");
  if (changedPages.length === 0) return printLine(`${wiki.host} is up to date.`);
  if (!(await confirmPlan(`Save ${changedPages.length} of these pages on ${wiki.host} as ${wiki.user}?`)))
    throw new Error("Not confirmed. Nothing was saved.");
  await assertUnchanged(wiki, plan.pages);

  const summary = `Mistok ${parseVersion(pages.at(-1)?.text ?? "") ?? ""}`.trim();
  for (const [index, page] of changedPages.entries()) {
    try {
      await savePage(wiki, page, summary);
    } catch (error) {
      const outcome = await rollBackUpdates(wiki, changedPages.slice(0, index + 1), summary).then(
        () => "This run's updates were undone. Pages that it created remain.",
        (rollbackError) =>
          `This run's updates could not be undone, so the gadget may not start until the command succeeds. ${getErrorMessage(rollbackError)}`,
      );
      throw new Error(`Stopped at ${page.title}. ${getErrorMessage(error)}\n${outcome}`);
    }
    printLine(`saved     ${page.title}`);
  }
  printLine(`${wiki.host} has ${summary}.`);
  if (plan.pages.at(-1)?.action === "create")
    printLine("The gadget is not loaded yet: see the remaining steps in docs/guide/install.md.");
}
