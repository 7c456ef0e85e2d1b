import { useEffect, useLayoutEffect } from "preact/hooks";
import { getActiveLinks } from "../../lib/hover/hover-state";
import type { HoverStore } from "../../lib/hover/hover-store";
import type { RedLink } from "../../lib/matching/types";
import {
  CardAnchorContext,
  useMatch,
  useMistok,
  usePreferences,
  useSubscription,
} from "../context/app-context";
import { useItems } from "../item/use-item";
import { Card } from "./Card";

/** Matches `link` from the start of the hover delay, and aborts the requests when its card closes. */
function LinkPrefetcher({ link }: { link: RedLink }) {
  const { matcher, pageContext } = useMistok();
  const { AcceptMatch, ArticleOpening, StartArticle, Summary } = useMistok().features;
  const { settings } = usePreferences();
  const topCandidate = useMatch(link.title)?.candidates[0];
  useItems(topCandidate ? [topCandidate.item] : []);
  useLayoutEffect(() => {
    const controller = new AbortController();
    // Errors are reported through the match.
    matcher.matchLink(link, controller.signal).catch(() => {});
    return () => controller.abort();
  }, []);
  // Load these chunks in parallel with the item request.
  useEffect(() => {
    if (!topCandidate) return;
    if (settings.summaries) Summary.preload();
    if (settings.summaries && !pageContext.user) ArticleOpening.preload();
    if (settings.editing) AcceptMatch.preload();
    if (settings.startArticle) StartArticle.preload();
  }, [topCandidate !== undefined]);
  return null;
}

interface HoverCardProps {
  hoverStore: HoverStore<HTMLAnchorElement>;
  describeAnchor(anchor: HTMLAnchorElement): RedLink;
}

export function HoverCard({ hoverStore, describeAnchor }: HoverCardProps) {
  const state = useSubscription(hoverStore.subscribe, hoverStore.get);
  // Dismiss on unmount, or the card would reopen over the settings dialog when the `card` setting is enabled again.
  useLayoutEffect(() => () => hoverStore.dispatch({ type: "dismiss" }), []);
  // The matcher keeps one match per title. The link of the open card takes precedence over others with its title.
  const linksByTitle = new Map(
    getActiveLinks(state)
      .reverse()
      .map(describeAnchor)
      .map((link) => [link.title, link]),
  );
  const { card } = state;
  return (
    <>
      {Array.from(linksByTitle.values(), (link) => (
        <LinkPrefetcher key={JSON.stringify([link.title, link.templateTarget])} link={link} />
      ))}
      {card && (
        <CardAnchorContext.Provider value={card.link}>
          <Card
            key={card.link}
            link={describeAnchor(card.link)}
            anchor={card.link}
            modality={card.modality}
            pointerX={card.pointerX}
            hoverStore={hoverStore}
          />
        </CardAnchorContext.Provider>
      )}
    </>
  );
}
