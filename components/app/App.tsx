import { Fragment } from "preact";
import type { HoverStore } from "../../lib/hover/hover-store";
import type { RedLink } from "../../lib/matching/types";
import { HoverCard } from "../card/HoverCard";
import { useMistok, usePreferences, useSubscription } from "../context/app-context";
import { RateLimitEndContext } from "../ui/Progress";
import type { Layers } from "./layers";

interface AppProps {
  hoverStore: HoverStore<HTMLAnchorElement>;
  layers: Layers;
  describeAnchor(anchor: HTMLAnchorElement): RedLink;
}

export function App({ hoverStore, layers, describeAnchor }: AppProps) {
  const { enabled, card } = usePreferences().settings;
  const openLayers = useSubscription(layers.subscribe, layers.get);
  const { scheduler } = useMistok().api;
  const rateLimitEndTime = useSubscription(scheduler.subscribe, scheduler.getResumeTime);
  return (
    <RateLimitEndContext.Provider value={rateLimitEndTime}>
      {enabled && card && <HoverCard hoverStore={hoverStore} describeAnchor={describeAnchor} />}
      {openLayers.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
    </RateLimitEndContext.Provider>
  );
}
