import type { SandboxRequest } from "../protocol/http";
import type { Sites } from "../store/sites";
import { parseTitle, type Title } from "../store/titles";
import type { Wiki } from "../store/wiki";
import { getSkinMessages, type SkinMessages } from "./skin-messages";

/** The requested page and its display options. */
export interface RenderContext extends Title {
  sites: Sites;
  wiki: Wiki;
  request: SandboxRequest;
  language: string;
  messages: SkinMessages;
  skin: string;
  isParsoid: boolean;
  theme: "day" | "night" | "os";
}

export function createRenderContext(sites: Sites, request: SandboxRequest, name: string): RenderContext {
  const { params, site, url, headers } = request;
  const wiki = sites.getWiki(site);
  const language = params.uselang ?? (site === "wikidata" ? "en" : site);
  const isMobile = url.hostname.includes(".m.") || /Mobile/.test(headers["user-agent"] ?? "");
  const nightMode = params.vectornightmode ?? params.minervanightmode;
  return {
    ...parseTitle(name, wiki.wikiConfig),
    sites,
    wiki,
    request,
    language,
    messages: getSkinMessages(language),
    skin: params.useskin ?? (isMobile ? "minerva" : "vector-2022"),
    isParsoid: params.useparsoid !== "0",
    theme: nightMode === undefined ? "os" : nightMode === "0" ? "day" : "night",
  };
}
