import { type BuiltPage, parseVersion } from "./built-pages";
import type { DeployTarget } from "./options";
import type { RemotePage, WikiClient } from "./wiki-client";

export interface PlannedPage extends RemotePage {
  builtText: string;
  action: "create" | "update" | "unchanged";
}

export interface DeployPlan {
  /** In the order of saving. */
  pages: PlannedPage[];
  /** Pages of an earlier version that this build does not have. */
  unusedTitles: string[];
  /** One message for each page that cannot be saved. */
  errors: string[];
}

function getTitleParts(target: DeployTarget, user: string) {
  return target === "site"
    ? { namespace: 8, namespaceName: "MediaWiki", prefix: "Gadget-" }
    : { namespace: 2, namespaceName: "User", prefix: `${user}/` };
}

/** Compares `builtPages` with the wiki, and checks the rights and the size limit. Saves nothing. */
export async function createPlan(
  wiki: WikiClient,
  target: DeployTarget,
  builtPages: BuiltPage[],
): Promise<DeployPlan> {
  const { namespace, namespaceName, prefix } = getTitleParts(target, wiki.user);
  const maxPageBytes = await wiki.fetchMaxPageBytes();
  const pages: PlannedPage[] = [];
  const errors: string[] = [];
  for (const { name, text } of builtPages) {
    const page = await wiki.fetchPage(`${namespaceName}:${prefix}${name}`);
    const action = !page.revision ? "create" : page.revision.text === text ? "unchanged" : "update";
    pages.push({ ...page, builtText: text, action });
    if (action === "unchanged") continue;
    if (page.restriction) errors.push(`${page.title}: ${page.restriction}`);
    if (Buffer.byteLength(text) > maxPageBytes)
      errors.push(`${page.title}: the page is too large. The wiki's limit is ${maxPageBytes} bytes.`);
  }
  const unusedTitles = (await wiki.fetchPagesByPrefix(namespace, `${prefix}mistok-`))
    .filter(({ title }) => !pages.some((page) => page.title === title))
    .filter(({ revision }) => parseVersion(revision?.text ?? ""))
    .map(({ title }) => title);
  return { pages, unusedTitles, errors };
}

function formatTextSummary(text: string): string {
  const version = parseVersion(text);
  return `${version ? `${version}, ` : ""}${Buffer.byteLength(text)} bytes`;
}

function formatPlannedPage({ action, title, revision, builtText }: PlannedPage): string {
  const oldSummary =
    action === "update" && revision
      ? `${formatTextSummary(revision.text)}, by ${revision.user ?? "a hidden user"} -> `
      : "";
  return `${action.padEnd(9)} ${title} (${oldSummary}${formatTextSummary(builtText)})`;
}

export function formatPlan({ pages, unusedTitles }: DeployPlan): string[] {
  return [
    ...pages.map(formatPlannedPage),
    ...unusedTitles.map(
      (title) => `unused    ${title} (from an older version; it can be deleted afterwards)`,
    ),
  ];
}
