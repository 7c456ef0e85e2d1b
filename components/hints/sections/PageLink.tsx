import type { ComponentChildren } from "preact";
import { toLanguageCode } from "../../../lib/wiki/languages";
import { buildPageUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";

interface PageLinkProps {
  title: string;
  section?: string;
  /** Defaults to the home wiki. */
  language?: string;
  children?: ComponentChildren;
}

/** Opens in a new tab, because the current tab may contain unsaved text. */
export function PageLink({ title, section, language, children }: PageLinkProps) {
  const { home } = useMistok().api;
  const site = language ?? home;
  return (
    <a href={buildPageUrl(site, title, section)} lang={toLanguageCode(site)} target="_blank" rel="noopener">
      {children ?? title}
    </a>
  );
}
