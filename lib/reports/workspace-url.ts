import type { MediaWikiConfig } from "../wiki/page-context";
import type { WikiConfig } from "../wiki/wiki-config";
import { CATEGORY_NAMESPACE, parseScope, type Scope } from "./scope";

/** `lib/platform/loader.ts` recognises this page. */
const WORKSPACE_PATH = "/wiki/Special:BlankPage/Mistok";

/** The state of the workspace that its URL holds. */
export interface WorkspaceLocation {
  scope?: Scope;
  tab?: string;
}

/** A URL relative to the home wiki's origin. */
export function buildWorkspaceUrl({ scope, tab }: WorkspaceLocation): string {
  const params = new URLSearchParams(scope && { kind: scope.kind, source: scope.source });
  if (scope?.depth) params.set("depth", String(scope.depth));
  if (tab) params.set("tab", tab);
  return `${WORKSPACE_PATH}?${params}`.replace(/\?$/, "");
}

export function parseWorkspaceQuery(queryString: string, wikiConfig: WikiConfig): WorkspaceLocation {
  const { kind = "", source = "", depth, tab } = Object.fromEntries(new URLSearchParams(queryString));
  return { scope: parseScope({ kind, source, depth }, wikiConfig), tab };
}

export function isWorkspacePage(config: MediaWikiConfig): boolean {
  return (
    config.get("wgCanonicalSpecialPageName") === "Blankpage" &&
    String(config.get("wgPageName")).endsWith("/Mistok")
  );
}

/** The scope that the Tools menu of the current page opens. */
export function getPageScope(config: MediaWikiConfig, wikiConfig: WikiConfig): Scope | undefined {
  const source = String(config.get("wgRelevantPageName") ?? "");
  const namespace = Number(config.get("wgNamespaceNumber"));
  if (namespace >= 0)
    return parseScope({ kind: namespace === CATEGORY_NAMESPACE ? "category" : "links", source }, wikiConfig);
  const hasTarget = source !== config.get("wgPageName");
  return config.get("wgCanonicalSpecialPageName") === "Whatlinkshere" && hasTarget
    ? parseScope({ kind: "backlinks", source }, wikiConfig)
    : undefined;
}
