import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { parseDeployOptions } from "../../../scripts/deploy/options";
import { signIn } from "../../../scripts/deploy/wiki-client";

const PASSWORD = "test-bot-password";
const ENVIRONMENT = { MISTOK_BOT_USER: "Olena@deploy", MISTOK_BOT_PASSWORD: PASSWORD };
const parseWiki = (wiki) => parseDeployOptions(["--wiki", wiki, "--target", "user"], ENVIRONMENT);

test.each([
  ["https://wiki.invalid", "https://wiki.invalid/w/api.php"],
  ["https://wiki.invalid/mw/api.php", "https://wiki.invalid/mw/api.php"],
  ["http://127.0.0.1:8080/", "http://127.0.0.1:8080/w/api.php"],
])("parses --wiki %s, unconfirmed by default", (wiki, expected) => {
  expect(parseWiki(wiki)).toMatchObject({ apiUrl: new URL(expected), isConfirmed: false });
});

test.each([
  ["http://wiki.invalid", /must use https/],
  ["http://127.0.0.1.wiki.invalid", /must use https/],
  ["wiki.invalid", /not a URL/],
  [`https://Olena:${PASSWORD}@wiki.invalid`, /without credentials\.$/],
])("rejects --wiki %s", (wiki, expected) => {
  expect(() => parseWiki(wiki)).toThrow(expected);
});

test("has no default wiki or target, and requires a bot password", () => {
  const args = ["--wiki", "https://wiki.invalid", "--target", "site"];
  for (const invalidArgs of [args.slice(2), args.slice(0, 2), [...args, PASSWORD]])
    expect(() => parseDeployOptions(invalidArgs, ENVIRONMENT)).toThrow(/^Usage/);
  for (const override of [{ MISTOK_BOT_USER: "Olena" }, { MISTOK_BOT_PASSWORD: "" }])
    expect(() => parseDeployOptions(args, { ...ENVIRONMENT, ...override })).toThrow(/Special:BotPasswords/);
});

test.each([
  [307, { location: "/moved" }, "", /redirect is not followed/],
  [429, { "retry-after": "1" }, "", /rate limit.*Wait a minute/],
  [200, {}, JSON.stringify({ errors: [{ code: "ratelimited" }] }), /ratelimited.*Wait a minute/],
  [200, {}, `${PASSWORD} is not JSON`, /Unexpected response from the API\.$/],
  [200, {}, JSON.stringify({ errors: [{ code: "failed", text: PASSWORD }] }), /\[failed\] \*\*\*$/],
])("sends the password once and never reports it: HTTP %i %j %s", async (status, headers, body, expected) => {
  const postedUrls = [];
  const server = createServer((request, response) => {
    if (request.method === "GET") return response.end('{"query":{"tokens":{"logintoken":"token"}}}');
    postedUrls.push(request.url);
    response.writeHead(status, headers).end(body);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { apiUrl, credentials } = parseWiki(`http://127.0.0.1:${server.address().port}`);
  await expect(signIn(apiUrl, credentials)).rejects.toThrow(expected);
  expect(postedUrls).toEqual(["/w/api.php?action=login"]);
});
