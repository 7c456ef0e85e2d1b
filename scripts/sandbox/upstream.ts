import { request as httpRequest, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import type { SandboxRequest, SandboxResponse } from "./protocol/http";

const CONNECTION_HEADERS =
  /^(:.*|connection|keep-alive|transfer-encoding|content-length|accept-encoding|host)$/;

function omitConnectionHeaders<Value>(headers: Record<string, Value | undefined>): Record<string, Value> {
  const entries = Object.entries(headers).filter(([name, value]) => value && !CONNECTION_HEADERS.test(name));
  return Object.fromEntries(entries) as Record<string, Value>;
}

/** Whether an API request needs an extension, or a version, that Debian's MediaWiki lacks. */
export function isSandboxOnlyRequest({
  action,
  list,
  generator,
  prop = "",
}: Record<string, string>): boolean {
  return (
    action === "centralauthtoken" ||
    [list, generator].some((name) => name === "search" || name === "prefixsearch") ||
    prop
      .split("|")
      .some((name) => /^(description|pageterms|pageimages|extracts|cirrusdoc|tocdata)$/.test(name))
  );
}

export async function forwardRequest(
  upstream: string,
  request: SandboxRequest,
  body: Buffer,
): Promise<SandboxResponse> {
  const { method, url } = request;
  const headers = {
    ...omitConnectionHeaders(request.headers),
    host: url.host,
    "x-forwarded-proto": "https",
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    httpRequest(upstream, { method, headers, path: url.pathname + url.search }, resolve)
      .on("error", reject)
      .end(body),
  );
  const status = response.statusCode ?? 502;
  return { status, headers: omitConnectionHeaders(response.headers), body: await buffer(response) };
}

/** Returns the user that the request's cookies authenticate on the real MediaWiki. */
export async function fetchUpstreamUser(
  upstream: string,
  { url, headers, site }: SandboxRequest,
): Promise<string | undefined> {
  const userInfoUrl = new URL("/w/api.php?action=query&meta=userinfo&format=json&formatversion=2", url);
  const userInfoRequest = {
    method: "GET",
    url: userInfoUrl,
    headers: { cookie: headers.cookie },
    site,
    params: {},
  };
  const { userinfo } = JSON.parse(
    (await forwardRequest(upstream, userInfoRequest, Buffer.alloc(0))).body.toString(),
  ).query;
  return userinfo.anon ? undefined : userinfo.name;
}
