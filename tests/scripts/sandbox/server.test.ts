import { request } from "node:https";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { serveSandbox } from "../../../scripts/sandbox/server";

const dataset = defineDataset({
  pages: [
    {
      wiki: "uk",
      title: "Вежа",
      wikitext: "[[Сіра вежа#Дах|Сіро]]ї <script>alert(1)</script> {{нп|Брама||de|Tor}}",
    },
  ],
});
const QUERY = "/w/api.php?action=query&format=json&formatversion=2&titles=A";
const HOME_ORIGIN = "https://uk.wikipedia.org";
let server;

beforeAll(async () => {
  server = await serveSandbox(createSandbox(dataset));
});
beforeEach(() => server.use(createSandbox(dataset)));
afterAll(() => server.close());

async function sendRequest(host, path, headers = {}, method = "GET") {
  const options = { host: "127.0.0.1", port: server.port, servername: "uk.wikipedia.org", ca: server.pem };
  const response = await new Promise((resolve, reject) =>
    request({ ...options, method, path: encodeURI(path), headers: { host, ...headers } }, resolve)
      .on("error", reject)
      .end(),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("CORS headers follow the `origin` parameter", async () => {
  const sendQuery = (query, origin = HOME_ORIGIN) =>
    sendRequest("en.wikipedia.org", QUERY + query, { origin });
  expect((await sendQuery("")).headers["access-control-allow-origin"]).toBeUndefined();
  expect((await sendQuery("&origin=*")).headers).toMatchObject({
    "access-control-allow-origin": "*",
    "access-control-allow-credentials": "false",
  });
  expect((await sendQuery(`&origin=${HOME_ORIGIN}`)).headers["access-control-allow-credentials"]).toBe(
    "true",
  );
  expect((await sendQuery(`&origin=${HOME_ORIGIN}`, "https://pl.wikipedia.org")).status).toBe(403);
});

test("all wikis share one rate limit, which preflights do not count towards", async () => {
  server.use(createSandbox(dataset), { perMinute: 2 });
  const preflightHeaders = {
    origin: HOME_ORIGIN,
    "access-control-request-headers": "api-user-agent,x-other",
  };
  const preflight = await sendRequest("www.wikidata.org", `${QUERY}&origin=*`, preflightHeaders, "OPTIONS");
  expect(preflight.headers["access-control-allow-headers"]).toBe("api-user-agent");
  expect(preflight.headers["access-control-max-age"]).toBeUndefined();
  expect((await sendRequest("uk.wikipedia.org", QUERY)).status).toBe(200);
  expect((await sendRequest("www.wikidata.org", QUERY)).status).toBe(200);
  const rateLimitedResponse = await sendRequest("en.wikipedia.org", QUERY, { origin: HOME_ORIGIN });
  expect(rateLimitedResponse).toMatchObject({
    status: 429,
    headers: { "access-control-allow-origin": HOME_ORIGIN },
  });
  expect(Number(rateLimitedResponse.headers["retry-after"])).toBeGreaterThan(30);
});

test("pages render as Parsoid and legacy HTML, with a CSP and escaped script tags", async () => {
  const parsoid = await sendRequest("uk.wikipedia.org", "/wiki/Вежа");
  const legacyResponse = await sendRequest("uk.wikipedia.org", "/wiki/Вежа?useparsoid=0");
  const title = encodeURI("Сіра_вежа");
  expect(parsoid.body).toContain(
    `/wiki/${title}?action=edit&#38;redlink=1#${encodeURI("Дах")}" rel="mw:WikiLink"`,
  );
  expect(legacyResponse.body).toContain(
    `href="/w/index.php?title=${title}&#38;action=edit&#38;redlink=1" class="new"`,
  );
  expect(legacyResponse.body).toContain(">Сірої</a>");
  expect(legacyResponse.body).toContain('<sup class="noprint"><a href="https://de.wikipedia.org/wiki/Tor"');
  expect(legacyResponse.body).not.toContain("<script>alert");
  expect(legacyResponse.headers["content-security-policy"]).toContain("default-src");
});

test("only standard thumbnails and Wikimedia's hosts are served", async () => {
  const fetchThumbnail = (width) =>
    sendRequest("upload.wikimedia.org", `/wikipedia/commons/thumb/0/00/A.jpg/${width}px-A.jpg`);
  expect((await fetchThumbnail(330)).status).toBe(200);
  expect((await fetchThumbnail(320)).status).toBe(400);
  await expect(sendRequest("elsewhere.test", "/")).rejects.toThrow();
});
