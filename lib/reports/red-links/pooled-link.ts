import { getTemplateTarget } from "../../matching/retrieval/wikitext";
import type { RedLink } from "../../matching/types";
import type { LinkIndex } from "./link-index";
import { findSyntaxFault, getCallKey } from "./template-checks";
import type { TemplateCall, TemplateCheck, TitleUsage } from "./types";

export interface PooledLink {
  link: RedLink;
  /**
   * The scope's linking pages that have a counterpart on the reference wiki, with the counterpart's title.
   * Undefined if the link's template names its item.
   */
  pages?: [title: string, counterpart: string][];
}

/** The matcher makes no request for this target. It searches for the link, and limits the verdict to "likely". */
const UNUSABLE_TARGET = { language: "", title: "" };

/** The title's {{нп}} calls name its item, unless they name different items or none that exists. */
export function toPooledLink(
  { title, pages, calls }: TitleUsage,
  { articleByTitle }: LinkIndex,
  checkByCallKey: ReadonlyMap<string, TemplateCheck>,
): PooledLink {
  const callByTarget = new Map<string, TemplateCall>();
  for (const call of calls.filter((call) => !findSyntaxFault(call))) {
    const check = checkByCallKey.get(getCallKey(call));
    const target = check ? check.item : getCallKey(call);
    if (target && !callByTarget.has(target)) callByTarget.set(target, call);
  }
  const [call, otherCall] = callByTarget.values();
  if (call && !otherCall) return { link: { title, templateTarget: getTemplateTarget(call) } };
  return {
    link: otherCall ? { title, hasHomonyms: true } : { title, templateTarget: calls[0] && UNUSABLE_TARGET },
    pages: pages.flatMap((page) => {
      const counterpart = articleByTitle.get(page)?.counterpart;
      return counterpart ? [[page, counterpart]] : [];
    }),
  };
}
