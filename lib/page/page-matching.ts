import type { Api } from "../api/client";
import { runChunked, runToCompletion } from "../base/yielding";
import { createPageMatcher } from "../matching/page-matcher";
import type { PageLinks, RedLink } from "../matching/types";
import { isRejected, type PreferenceStore } from "../settings/preferences";
import type { WikiConfig } from "../wiki/wiki-config";
import { readLinkContext } from "./link-context";
import { getLinkTitle } from "./link-title";
import { readPageLinks } from "./page-links";

const queryRedAnchors = () => new Set(document.querySelectorAll("a.new"));

/** Creates a matcher for the live DOM that follows the user's rejections. It sends no request until it is used. */
export async function createLivePageMatcher(
  api: Api,
  wikiConfig: WikiConfig,
  title: string,
  store: PreferenceStore,
) {
  let anchors = queryRedAnchors();
  let page = await runChunked(readPageLinks(title, wikiConfig));
  let { rejections } = store.get();
  const matcher = createPageMatcher({
    api,
    wikiConfig: wikiConfig,
    page,
    languages: store.get().settings.languages,
    isRejected: (scope, target) => isRejected(store.get(), { kind: "match", scope, target }),
  });
  store.subscribe(() => {
    if (store.get().rejections === rejections) return;
    rejections = store.get().rejections;
    matcher.rescore();
  });

  function readPage(): PageLinks {
    const currentAnchors = queryRedAnchors();
    if (currentAnchors.size === anchors.size && [...currentAnchors].every((anchor) => anchors.has(anchor)))
      return page;
    const knownTitles = new Set(page.redLinks.map((link) => link.title));
    page = runToCompletion(readPageLinks(title, wikiConfig));
    anchors = currentAnchors;
    const addedLinks = page.redLinks.filter((link) => !knownTitles.has(link.title));
    if (addedLinks.length > 0) matcher.addLinks(addedLinks);
    return page;
  }

  /** An unknown `anchor` means that the content changed, as after a VisualEditor save, so the page is read again. */
  function describeAnchor(anchor: HTMLAnchorElement): RedLink {
    const target = getLinkTitle(anchor, wikiConfig) ?? "";
    if (anchor.isConnected && !anchors.has(anchor)) readPage();
    const anchorLink = readLinkContext(anchor, target, wikiConfig);
    const pageLink = page.redLinks.find((link) => link.title === target) ?? anchorLink;
    // Homonyms can share a red title with different templates, so `templateTarget` comes from this anchor
    // only.
    return {
      ...pageLink,
      templateTarget: anchorLink.templateTarget,
      hasHomonyms: anchorLink.templateTarget ? undefined : pageLink.hasHomonyms,
    };
  }

  return { matcher, readPage, describeAnchor };
}
