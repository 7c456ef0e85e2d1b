import { INTERLANGUAGE_CODE_MAP } from "./language-codes";

export interface SandboxRequest {
  method: string;
  url: URL;
  /** Lower-case names. */
  headers: Record<string, string | undefined>;
  /** A language code or "wikidata"; empty for any other host. */
  site: string;
  /** Parameters from both the URL and the body. */
  params: Record<string, string>;
  /** The user that the cookies authenticate. */
  user?: string;
}

export interface SandboxResponse {
  status: number;
  headers: Record<string, string | string[]>;
  body: string | Buffer;
}

export const USER_COOKIE = "sandboxUser";

export function createTextResponse(
  status: number,
  body: string,
  contentType = "text/plain",
): SandboxResponse {
  return { status, headers: { "content-type": `${contentType}; charset=utf-8` }, body };
}

function getSiteFromUrl({ hostname }: URL): string {
  if (hostname === "www.wikidata.org") return "wikidata";
  const subdomain = /^(?!www\.)([a-z-]+)\.(?:m\.)?wikipedia\.org$/.exec(hostname)?.[1] ?? "";
  // No wiki is served under a mapped code such as `nb`.
  return Object.values(INTERLANGUAGE_CODE_MAP).includes(subdomain) ? "" : subdomain;
}

export function getCookie(headers: SandboxRequest["headers"], name: string): string | undefined {
  const value = new RegExp(`(?:^|; )${name}=([^;]+)`).exec(headers.cookie ?? "")?.[1];
  return value && decodeURIComponent(value);
}

export function createRequest(
  method: string,
  url: URL,
  headers: SandboxRequest["headers"],
  form: URLSearchParams,
): SandboxRequest {
  const params = Object.fromEntries([...url.searchParams, ...form]);
  return { method, url, headers, site: getSiteFromUrl(url), params, user: getCookie(headers, USER_COOKIE) };
}

export function createRedirectResponse(location: string, cookie?: string): SandboxResponse {
  return { status: 302, headers: { location, ...(cookie && { "set-cookie": cookie }) }, body: "" };
}
