import { once } from "node:events";
import { createServer } from "node:http";
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from "node:http2";
import type { AddressInfo, Server, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createBandwidthLimit } from "./bandwidth";
import { createCertificate } from "./certificate";
import {
  buildCorsHeaders,
  CONTENT_SECURITY_POLICY,
  createPreflightResponse,
  createRateLimit,
} from "./gateway";
import {
  createRequest,
  createTextResponse,
  type SandboxRequest,
  type SandboxResponse,
} from "./protocol/http";
import type { Sandbox } from "./sandbox";
import { handlePageRequest } from "./site/routes";
import { fetchUpstreamUser, forwardRequest, isSandboxOnlyRequest } from "./upstream";

const KNOWN_HOST = /^([a-z-]+\.(m\.)?wikipedia|www\.wikidata|(upload|commons)\.wikimedia)\.org$/;

export interface NetworkOptions {
  /** Added to every round trip, preflights too. */
  latencyMs?: number;
  /** The bandwidth in each direction, shared by all requests. Only bodies count, as they are sent. */
  bitsPerSecond?: number;
  /** Rate limit for API requests, shared by all wikis. */
  perMinute?: number;
  /** The loopback URL of a real MediaWiki that serves the home wiki. */
  upstream?: string;
  /** With `upstream`: the sandbox responds to all of Mistok's API requests, and MediaWiki only to its own pages'. */
  simulatesMistokRequests?: boolean;
}

function createHandler(sandbox: Sandbox, options: NetworkOptions) {
  const { latencyMs = 0, perMinute = 200, upstream, simulatesMistokRequests } = options;
  const checkRateLimit = createRateLimit(perMinute);

  async function handleApiCall(request: SandboxRequest, body: Buffer, upstreamUrl?: string) {
    const corsHeaders = buildCorsHeaders(request);
    if (!corsHeaders) return createTextResponse(403, "'origin' parameter does not match Origin header");
    const response =
      request.method === "OPTIONS"
        ? createPreflightResponse(request)
        : await sandbox.handleRequest(request, async () => {
            const rateLimitResponse = checkRateLimit(request);
            if (rateLimitResponse) return rateLimitResponse;
            if (upstreamUrl && !isSandboxOnlyRequest(request.params))
              return forwardRequest(upstreamUrl, request, body);
            const needsUser =
              upstreamUrl && (request.params.action === "centralauthtoken" || request.params.assertuser);
            return sandbox.executeRequest(
              needsUser ? { ...request, user: await fetchUpstreamUser(upstreamUrl, request) } : request,
            );
          });
    return response && { ...response, headers: { ...corsHeaders, ...response.headers } };
  }

  return async (request: SandboxRequest, body: Buffer): Promise<SandboxResponse | undefined> => {
    if (!KNOWN_HOST.test(request.url.hostname)) return undefined;
    if (latencyMs) await sleep(latencyMs);
    const isSimulated = simulatesMistokRequests && /mistok/i.test(request.headers["api-user-agent"] ?? "");
    const upstreamUrl = request.site === sandbox.dataset.home && !isSimulated ? upstream : undefined;
    const bypassesSandbox = simulatesMistokRequests && upstreamUrl;
    if (request.site && request.url.pathname === "/w/api.php" && !bypassesSandbox)
      return handleApiCall(request, body, upstreamUrl);
    const response = upstreamUrl
      ? await forwardRequest(upstreamUrl, request, body)
      : handlePageRequest(sandbox.sites, request);
    response.headers["content-security-policy"] = CONTENT_SECURITY_POLICY;
    return response;
  };
}

async function readRequest(incoming: Http2ServerRequest): Promise<[SandboxRequest, Buffer]> {
  const headers = incoming.headers as SandboxRequest["headers"];
  const body = await buffer(incoming);
  const isForm = headers["content-type"]?.startsWith("application/x-www-form-urlencoded");
  const url = new URL(`https://${headers[":authority"] ?? headers.host}${incoming.url}`);
  return [
    createRequest(incoming.method, url, headers, new URLSearchParams(isForm ? body.toString() : "")),
    body,
  ];
}

function compressResponse(response: SandboxResponse, request: SandboxRequest): SandboxResponse {
  const { headers, body } = response;
  const acceptsGzip = /gzip/.test(request.headers["accept-encoding"] ?? "");
  if (!acceptsGzip || body.length === 0 || headers["content-encoding"]) return response;
  return { ...response, headers: { ...headers, "content-encoding": "gzip" }, body: gzipSync(body) };
}

function sendResponse(outgoing: Http2ServerResponse, { status, headers, body }: SandboxResponse): void {
  outgoing.writeHead(status, headers);
  outgoing.end(body);
}

function createListener(sandbox: Sandbox, options: NetworkOptions) {
  const handleRequest = createHandler(sandbox, options);
  const { bitsPerSecond } = options;
  const [upload, download] = bitsPerSecond ? [bitsPerSecond, bitsPerSecond].map(createBandwidthLimit) : [];

  return async (incoming: Http2ServerRequest, outgoing: Http2ServerResponse) => {
    const isAborted = () => incoming.aborted;
    try {
      const [request, body] = await readRequest(incoming);
      await upload?.(body.length, isAborted);
      const response = await handleRequest(request, body);
      if (!response) return void outgoing.destroy(new Error("Dropped"));
      const compressedResponse = compressResponse(response, request);
      await download?.(Buffer.byteLength(compressedResponse.body), isAborted);
      sendResponse(outgoing, compressedResponse);
    } catch (error) {
      if (!isAborted()) sendResponse(outgoing, createTextResponse(500, (error as Error).stack ?? ""));
    }
  };
}

async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export type SandboxServer = Awaited<ReturnType<typeof serveSandbox>>;

/** Serves all Wikimedia hosts on one loopback port over HTTP/2. No request is forwarded to the real hosts. */
export async function serveSandbox(sandbox: Sandbox, options: NetworkOptions = {}) {
  const { pem, keyHash } = createCertificate();
  let requestListener = createListener(sandbox, options);
  let pendingRequestCount = 0;

  const server = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, (incoming, outgoing) => {
    pendingRequestCount++;
    outgoing.once("close", () => pendingRequestCount--);
    requestListener(incoming, outgoing);
  });

  // Firefox cannot remap host names, so it uses a proxy that tunnels every connection to `server`.
  const proxy = createServer((_, response) => response.writeHead(403).end());
  proxy.on("connect", ({ url = "" }, socket) => {
    socket.on("error", () => socket.destroy());
    if (!KNOWN_HOST.test(url.replace(/:443$/, ""))) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    server.emit("connection", socket);
  });

  const sockets = new Set<Socket>();
  for (const listener of [server, proxy] as Server[])
    listener.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  const [port, proxyPort] = [await listenOnLoopback(server), await listenOnLoopback(proxy)];

  return {
    port,
    proxyPort,
    /** The certificate, for a client in Node to trust. */
    pem,
    chromiumArgs: [
      `--host-resolver-rules=MAP * 127.0.0.1:${port}`,
      `--ignore-certificate-errors-spki-list=${keyHash}`,
      "--no-proxy-server",
      "--disable-quic",
    ],
    /** Switches to `nextSandbox` and resets the rate limit. */
    use(nextSandbox: Sandbox, nextOptions: NetworkOptions = {}): void {
      requestListener = createListener(nextSandbox, nextOptions);
    },
    hasPendingRequests: () => pendingRequestCount > 0,
    async close(): Promise<void> {
      const closePromises = [server, proxy].map(
        (listener) => new Promise((resolve) => listener.close(resolve)),
      );
      for (const socket of sockets) socket.destroy();
      await Promise.all(closePromises);
    },
  };
}
