import type { PageContext } from "../wiki/page-context";
import type { WikiConfig } from "../wiki/wiki-config";

export type EditRestriction = "other-wiki" | "not-current" | "other-namespace" | "editor-open" | "signed-out";

const USER_NAMESPACE = 2;
/** Articles, templates and portals. In other namespaces a link is usually part of a signed comment. */
const CONTENT_NAMESPACES = [0, 10, 100];

/** Returns the reason why the page of `pageContext` cannot be edited, or undefined if it can. */
export function getEditRestriction(
  pageContext: PageContext,
  wikiConfig: WikiConfig,
  isEditorOpen: boolean,
): EditRestriction | undefined {
  const { namespace, title, user } = pageContext;
  if (wikiConfig.interlanguageTemplates.length === 0) return "other-wiki";
  if (pageContext.action !== "view" || !pageContext.exists || !pageContext.isCurrent) return "not-current";
  const isOwnUserPage = namespace === USER_NAMESPACE && /:([^/]+)/.exec(title)?.[1] === user;
  if (!CONTENT_NAMESPACES.includes(namespace) && !isOwnUserPage) return "other-namespace";
  if (isEditorOpen) return "editor-open";
  return user ? undefined : "signed-out";
}
