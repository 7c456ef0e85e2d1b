import { getNamespace, normalizeTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { decodeEntities } from "./entities";
import { LANGUAGE_PREFIXES } from "./language-prefixes";
import type { Link } from "./types";

const FILE_NAMESPACE = 6;
const CATEGORY_NAMESPACE = 14;

const PROJECT_PREFIX =
  /^(?:[bcdfmnqsvw]|wikt|voy|mw|meta|commons|species|incubator|outreach|foundation|wmf|wmua|toolforge|translatewiki|phab|bugzilla|doi|arxiv|rfc|imdb(?:title|name)|wiktionary|oldwikisource|wiki(?:books|data|functions|news|quote|source|species|versity|voyage|media|tech))$/i;

/** Fast path: about 90% of targets need only capitalisation, and `normalizeTitle` dominates the scan time. */
const PLAIN_TITLE = /^[\dA-Za-z\p{Script=Cyrillic}](?: ?[\dA-Za-z\p{Script=Cyrillic}'(),.—-]){0,255}$/u;

function decodePercentEncoding(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Parses the part of a link before its pipe. Returns undefined if MediaWiki would not render a link. */
export function parseLinkTarget(
  rawTarget: string,
  wikiConfig: WikiConfig,
): Pick<Link, "kind" | "title" | "fragment"> | undefined {
  if (PLAIN_TITLE.test(rawTarget))
    return { kind: "article", title: rawTarget.charAt(0).toUpperCase() + rawTarget.slice(1) };
  const decodedTarget = /[%&]/.test(rawTarget) ? decodeEntities(decodePercentEncoding(rawTarget)) : rawTarget;
  if (/[<>[\]{}|\p{Cc}\ufdd1]|^ *(?:(?:https?:|ftps?:|irc:)?\/\/|mailto:)/iu.test(decodedTarget))
    return undefined;
  const hashIndex = decodedTarget.indexOf("#");
  const fragment = hashIndex < 0 ? undefined : decodedTarget.slice(hashIndex + 1).trim();
  const title = normalizeTitle(decodedTarget);
  if (!title && !fragment) return undefined;
  const colonIndex = title.indexOf(":");
  if (colonIndex < 0) return { kind: "article", title, fragment };
  // MediaWiki strips one leading colon, and renders a target that has a second one as plain text.
  if (colonIndex === 0) return undefined;

  const hasLeadingColon = /^[\s_]*:/.test(decodedTarget);
  const namespace = getNamespace(title, wikiConfig);
  if (!hasLeadingColon && (namespace === FILE_NAMESPACE || namespace === CATEGORY_NAMESPACE)) {
    const kind = namespace === FILE_NAMESPACE ? "file" : "category";
    return { kind, title: normalizeTitle(title.slice(colonIndex + 1)) };
  }
  if (namespace !== 0) return { kind: "page", title, fragment };
  const prefix = title.slice(0, colonIndex).trim().toLowerCase();
  if (PROJECT_PREFIX.test(prefix)) return { kind: "interwiki", title, fragment };
  if (LANGUAGE_PREFIXES.has(prefix))
    return { kind: hasLeadingColon ? "interwiki" : "language", title, fragment };
  return { kind: "article", title, fragment };
}
