/** The page and the user, from `mw.config`. */
export interface PageContext {
  /** With its namespace, and spaces for underscores. */
  title: string;
  namespace: number;
  /** "view", "edit", "submit", … */
  action: string;
  exists: boolean;
  /** The displayed revision id, or 0 if there is none. */
  revision: number;
  /** False on old revisions and diffs. */
  isCurrent: boolean;
  /** Set for a named account only: not for a temporary one. */
  user?: string;
  userLanguage: string;
  skin: string;
}

export interface MediaWikiConfig {
  get(key: string): unknown;
}

/** Uses getters, because a VisualEditor save changes these values without a page load. */
export function createPageContext(config: MediaWikiConfig): PageContext {
  const readString = (key: string) => String(config.get(key) ?? "");
  const readNumber = (key: string) => Number(config.get(key) ?? 0);
  const userName = readString("wgUserName");
  return {
    title: readString("wgPageName").replaceAll("_", " "),
    namespace: readNumber("wgNamespaceNumber"),
    get action() {
      return readString("wgAction");
    },
    get exists() {
      return readNumber("wgArticleId") > 0;
    },
    get revision() {
      return readNumber("wgRevisionId");
    },
    get isCurrent() {
      return !config.get("wgDiffNewId") && readNumber("wgRevisionId") === readNumber("wgCurRevisionId");
    },
    user: userName && !config.get("wgUserIsTemp") && !userName.startsWith("~2") ? userName : undefined,
    userLanguage: readString("wgUserLanguage") || "uk",
    skin: readString("skin"),
  };
}
