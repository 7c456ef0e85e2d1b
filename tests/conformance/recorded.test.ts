import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { fetchItems, searchItems } from "../../lib/api/entities";
import { fetchPageImage } from "../../lib/api/page-images";
import { queryPages } from "../../lib/api/query";
import { isDisambiguation } from "../../lib/api/schemas";
import { searchPages } from "../../lib/api/search";
import { fetchClaims } from "../../lib/api/statements";
import { getSiteLanguage } from "../../lib/wiki/languages";
import { getDataDirectory } from "../../scripts/datasets/data-directory";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { API_ERRORS } from "../../scripts/sandbox/faults";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const DIRECTORY = getDataDirectory("reference/recorded");
const readRecording = (name) => JSON.parse(readFileSync(join(DIRECTORY, `${name}.json`), "utf8"));
const mapValues = (map, convert) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, convert(value)]));
const omitKeys = (keys, json) =>
  JSON.parse(JSON.stringify(json), (key, value) => (keys.includes(key) ? undefined : value));

/** Creates a client that receives the response of the recording `name` for every request. */
function createReplayClient(name) {
  const sandbox = createSandbox(defineDataset());
  sandbox.addFault({ response: readRecording(name).response });
  return createSandboxClient(sandbox);
}

/** Sends the request of the recording `name` to a sandbox and returns its response. */
async function fetchSandboxResponse(name, part, paramOverrides = {}) {
  const { endpoint, params } = readRecording(name).request;
  const body = new URLSearchParams({ ...params, ...paramOverrides, format: "json", formatversion: "2" });
  return (
    await createSandbox(defineDataset(part)).fetch(`${endpoint}?origin=*`, { method: "POST", body })
  ).json();
}

function toDatasetItems(entities) {
  return Object.values(entities).flatMap(
    ({ id, labels, descriptions, aliases, claims, sitelinks, redirects }) => {
      if (!labels) return [];
      const links = Object.values(sitelinks).map(({ site, title }) => [getSiteLanguage(site), title]);
      const item = {
        id,
        labels: mapValues(labels, (term) => term.value),
        descriptions: mapValues(descriptions, (term) => term.value),
        aliases: mapValues(aliases, (terms) => terms.map((term) => term.value)),
        claims,
        articles: Object.fromEntries(links.filter(([language]) => language)),
      };
      return redirects ? [item, { id: redirects.from, labels: {}, mergedInto: id }] : [item];
    },
  );
}

describe.skipIf(!existsSync(DIRECTORY))("responses recorded from the live sites", () => {
  describe("the sandbox reproduces them", () => {
    test.each(["by-title-claims", "deleted-id", "missing-title", "person-dates", "redirect", "ten-ids"])(
      "wbgetentities: %s",
      async (kind) => {
        const { response } = readRecording(`wbgetentities-${kind}`);
        // The "person-dates" recording contains aliases that its request did not include.
        const ignoredKeys = [
          "pageid",
          "lastrevid",
          "modified",
          "badges",
          "commonswiki",
          kind === "person-dates" && "aliases",
        ];
        const actual = await fetchSandboxResponse(`wbgetentities-${kind}`, {
          items: toDatasetItems(response.entities),
        });
        expect(omitKeys(ignoredKeys, actual)).toEqual(omitKeys(ignoredKeys, response));
      },
    );

    test.each(["alias-and-label", "empty"])("wbsearchentities: %s", async (kind) => {
      const { response } = readRecording(`wbsearchentities-${kind}`);
      const items = response.search.map(({ id, label, description, aliases }) => ({
        id,
        labels: { en: label },
        descriptions: { en: description },
        aliases: { en: aliases ?? [] },
      }));
      const actual = await fetchSandboxResponse(`wbsearchentities-${kind}`, { items });
      // The recordings predate `display` and lack the data that determines the ranking.
      const normalizeHits = ({ search }) =>
        omitKeys(["pageid", "display"], search).sort((a, b) => a.id.localeCompare(b.id));
      expect(normalizeHits(actual)).toEqual(normalizeHits(response));
      expect(actual.searchinfo).toEqual(response.searchinfo);
    });

    test("search on Wikidata", async () => {
      const { query, continue: continuation } = readRecording("search-wikidata").response;
      const hits = [...query.search, { title: "Q1", snippet: "" }];
      const items = hits.map(({ title, snippet }) => ({
        id: title,
        labels: { en: title === "Q1" ? "Los Angeles of the second page" : "Los Angeles" },
        descriptions: { en: snippet },
      }));
      const actual = await fetchSandboxResponse("search-wikidata", { items });
      expect(actual.continue).toEqual(continuation);
      const { pageid, timestamp, ...first } = query.search[0];
      expect(actual.query.search).toContainEqual({
        ...first,
        pageid: expect.any(Number),
        timestamp: expect.any(String),
      });
    });

    test.each(["search-empty", "query-generator-empty"])("%s", async (name) => {
      const actual = await fetchSandboxResponse(name, {}, name === "search-empty" ? {} : { rvslots: "main" });
      expect(actual).toEqual({ ...readRecording(name).response, batchcomplete: true });
    });

    test("page images and descriptions", async () => {
      const { query } = readRecording("query-description-pageimages").response;
      const pages = query.pages.map(({ title, description }) => ({
        wiki: "en",
        title,
        description,
        image: title,
      }));
      const files = query.pages.map(({ title, thumbnail }) => ({
        name: title,
        width: thumbnail.width * 4,
        height: thumbnail.height * 4,
      }));
      const actual = await fetchSandboxResponse(
        "query-description-pageimages",
        { pages, files },
        { piprop: "thumbnail", pithumbsize: "320" },
      );
      const ignoredKeys = ["pageid", "source", "descriptionsource"];
      expect(omitKeys(ignoredKeys, actual.query)).toEqual(omitKeys(ignoredKeys, query));
    });

    test.each([
      "error-no-such-entity",
      "error-assertuserfailed",
      "error-wbsetlabel-badvalue-commons",
      "error-wbsetlabel-too-long-commons",
    ])("%s", async (name) => {
      const { request, response } = readRecording(name);
      // Commons identifies entities by `site` and `title`; Wikidata needs `id`.
      const itemParams = request.params.action === "wbsetlabel" ? { id: "Q1", token: "+\\" } : {};
      const { site, title, ...params } = {
        ...request.params,
        ...itemParams,
        format: "json",
        formatversion: "2",
      };
      const sandbox = createSandbox(defineDataset({ items: [{ id: "Q1", labels: {} }] }));
      const sandboxResponse = await sandbox.fetch("https://www.wikidata.org/w/api.php?origin=*", {
        method: "POST",
        body: new URLSearchParams(params),
      });
      const getErrorCodes = ({ error }) => [error.code, error.messages?.map((message) => message.name)];
      expect(getErrorCodes(await sandboxResponse.json())).toEqual(getErrorCodes(response));
    });

    test("a captcha", () => {
      const ignoredKeys = ["id", "url"];
      expect(omitKeys(ignoredKeys, API_ERRORS.captcha.response)).toEqual(
        omitKeys(ignoredKeys, readRecording("edit-captcha").response),
      );
    });
  });

  describe("Mistok parses them", () => {
    const replayItems = (name, ids) => fetchItems(createReplayClient(name), ids, { languages: ["uk"] });
    const replayPages = (name) => queryPages(createReplayClient(name), "en", {}, { maxRequests: 1 });

    test("merged and deleted items", async () => {
      const mergedItem = (await replayItems("wbgetentities-redirect", ["Q32063953"])).get("Q32063953");
      expect(mergedItem).toMatchObject({ id: "Q1040", labels: { uk: "Карлсруе" } });
      expect(Object.keys(mergedItem.articles)).toEqual(["en", "pl", "ru", "uk"]);
      expect((await replayItems("wbgetentities-deleted-id", ["Q10908976"])).size).toBe(0);
      expect((await replayItems("wbgetentities-ten-ids", ["Q65"])).size).toBe(10);
    });

    test.each([
      ["wbgetentities-person-dates", "Q42"],
      ["wbgetentities-by-title-claims", "Q65"],
    ])("claims: %s", async (name, id) => {
      const claims = await fetchClaims(createReplayClient(name), id);
      const recordedClaims = Object.entries(readRecording(name).response.entities[id].claims);
      const expectedClaims = recordedClaims.filter(
        ([, [firstStatement]]) => firstStatement.mainsnak.datatype !== "external-id",
      );
      expect(Object.keys(claims)).toEqual(expectedClaims.map(([property]) => property));
    });

    test("searches", async () => {
      const [firstStatement] = await searchItems(
        createReplayClient("wbsearchentities-alias-and-label"),
        "abc",
        "en",
      );
      expect(firstStatement).toMatchObject({ id: "Q169889", match: { type: "alias", text: "ABC" } });
      expect(await searchItems(createReplayClient("wbsearchentities-empty"), "abc", "en")).toEqual([]);
      expect(await searchPages(createReplayClient("search-wikidata"), "wikidata", "a", 10)).toMatchObject({
        total: 41617,
      });
      expect(await searchPages(createReplayClient("search-empty"), "wikidata", "a", 10)).toEqual({
        titles: [],
        total: 0,
      });
    });

    test("pages", async () => {
      expect((await replayPages("query-disambiguation")).pages.map(isDisambiguation)).toEqual([true]);
      expect(
        (await replayPages("query-extracts-pageimages-pageprops-pageterms")).pages[0].pageprops.wikibase_item,
      ).toBe("Q42");
      expect((await replayPages("query-generator-search")).pages[0]).toMatchObject({
        title: "Queens",
        index: 3,
      });
      expect((await replayPages("query-langlinks-categories-backlinks")).isComplete).toBe(false);
      expect((await replayPages("query-description-pageimages")).getPage("Joe_Biden").pageid).toBe(145422);
    });

    test("a page image", async () => {
      const image = await fetchPageImage(
        createReplayClient("query-extracts-pageimages-pageprops-pageterms"),
        "en",
        "Douglas Adams",
      );
      expect(JSON.stringify(image)).toContain("https://upload.wikimedia.org/");
    });

    test.each(["assertuserfailed", "failed-save-wikidata", "maxlag-wikidata", "no-such-entity"])(
      "error: %s",
      async (kind) => {
        const { code } = readRecording(`error-${kind}`).response.error;
        await expect(
          createReplayClient(`error-${kind}`).read("wikidata", {}, v.unknown()),
        ).rejects.toMatchObject({
          kind: "api-error",
          details: { code },
        });
      },
    );
  });
});
