import { expect, test } from "vitest";
import { getDisplayTerm } from "../../lib/facts/display-term";
import { fetchFactTable } from "../../lib/facts/fact-table";
import { fetchSummary } from "../../lib/facts/fetch-summary";
import { joinSummaryParts } from "../../lib/wiki/locale/summaries";
import { createSandboxClient } from "../../scripts/sandbox/client";
import {
  createClaim,
  createClaims,
  createDateValue,
  createQualifiedClaim,
  createQuantityValue,
} from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { createQualifiedClaims, createTimeValue } from "./statements";

const createItem = (id, uk, fields = {}) => ({ id, labels: { uk }, ...fields });
const VALUE_ITEMS = [
  createItem("Q36", "Польща"),
  createItem("Q212", "Україна"),
  createItem("Q532", "село"),
  createItem("Q10", "тенісист"),
  createItem("Q11", "коваль", {
    claims: createClaims({ P2521: { type: "monolingualtext", value: { text: "ковалиха", language: "uk" } } }),
  }),
  createItem("P569", "дата народження"),
];

function createFixture(values, extraClaims = {}) {
  const sandbox = createSandbox(
    defineDataset({
      items: [
        ...VALUE_ITEMS,
        { id: "Q1", labels: {}, claims: { ...createQualifiedClaims(values), ...extraClaims } },
      ],
    }),
  );
  return { sandbox, api: createSandboxClient(sandbox) };
}

const fetchRows = (values, scope, extraClaims?) =>
  fetchFactTable(createFixture(values, extraClaims).api, "Q1", ["en"], scope);

test.each(["key", "full"])(
  "formats a birth date at century precision and omits a deprecated date (%s)",
  async (scope) => {
    const rows = await fetchRows(
      {
        P31: "Q5",
        P569: [createTimeValue("+2000-00-00", 7), [createDateValue("1954-07-11"), { rank: "deprecated" }]],
      },
      scope,
    );
    const birth = rows.find(({ property }) => property === "P569");
    expect(birth.label).toEqual({ text: "Дата народження", language: "uk" });
    expect(birth.facts.map(({ formattedValue }) => formattedValue)).toEqual(["XX століття"]);
  },
);

const village = {
  P31: "Q532",
  P17: [
    ["Q36", { P580: createDateValue("1919"), P582: createDateValue("1939") }],
    ["Q212", { P580: createDateValue("1991") }],
  ],
  P1082: [1990, 2011, 2001].map((year) => [
    createQuantityValue(year - 1900),
    { P585: createDateValue(String(year)) },
  ]),
  P131: "somevalue",
  P576: "novalue",
  P2044: createQuantityValue(200, "Q11573"),
  P373: "Village",
};
const serializeRows = (rows) =>
  Object.fromEntries(
    rows.map(({ property, facts }) => [
      property,
      facts.map(({ value, qualifierText }) =>
        `${value.id ?? value.amount ?? value.type} ${qualifierText}`.trim(),
      ),
    ]),
  );

test("the key scope has five rows with only the current and latest values", async () => {
  expect(serializeRows(await fetchRows(village, "key"))).toEqual({
    P17: ["Q212 з 1991"],
    P131: ["unknown"],
    P1082: ["111 2011"],
    P576: ["none"],
    P2044: ["200"],
  });
});

test("the full scope includes ended statements with their years and excludes external identifiers", async () => {
  const identifier = createClaim("P214", "123");
  Object.assign(identifier.mainsnak, { datatype: "external-id" });
  const rows = serializeRows(await fetchRows(village, "full", { P214: [identifier] }));
  expect(rows).toMatchObject({
    P17: ["Q212 з 1991", "Q36 1919—1939"],
    P1082: ["111 2011", "101 2001", "90 1990"],
    P373: ["text"],
  });
  expect(rows.P214).toBeUndefined();
});

test("limits a row of 1000 values to 12, in 4 requests", async () => {
  const { api, sandbox } = createFixture({ P50: Array.from({ length: 1000 }, (_, i) => `Q${1000 + i}`) });
  const [authors] = await fetchFactTable(api, "Q1", ["en"], "full");
  expect([authors.facts.length, authors.omittedCount, sandbox.log.length]).toEqual([12, 988, 4]);
});

test("getDisplayTerm prefers the home language, then `mul`, then the fallback languages", () => {
  const getTerm = (labels, articles = {}) => getDisplayTerm({ labels, articles }, "uk", ["pl"]);
  expect(getTerm({ pl: "Lwów" }, { uk: "Львів" })).toEqual({ text: "Львів", language: "uk" });
  expect(getTerm({ mul: "Lviv", pl: "Lwów" })).toEqual({ text: "Lviv", language: "mul" });
  expect(getTerm({ ru: "Львов" })).toBeUndefined();
});

const fetchSummaryText = async (api) =>
  joinSummaryParts((await fetchSummary(api, "Q1", "Ева")).sentences.flat());
const woman = { P31: "Q5", P21: "Q6581072", P27: "Q36" };

test("a summary makes one request for claims and one for labels", async () => {
  const { api, sandbox } = createFixture({ ...woman, P106: "Q10" });
  expect(await fetchSummaryText(api)).toBe("Ева — польська тенісистка.");
  expect(sandbox.log.map(({ params }) => [params.props, params.props === "claims" && params.ids])).toEqual([
    ["claims", "Q1"],
    ["labels|descriptions|sitelinks", false],
  ]);
});

test("fetches a missing female form, and uses another pattern if that request fails", async () => {
  expect(await fetchSummaryText(createFixture({ ...woman, P106: "Q11" }).api)).toBe(
    "Ева — польська ковалиха.",
  );
  const { api, sandbox } = createFixture({ ...woman, P106: "Q11" });
  sandbox.addFault({ when: ({ params }) => params.action === "wbgetclaims", html: true });
  expect(await fetchSummaryText(api)).toContain("Ева — громадянка Польщі.");
});

test("includes an ended citizenship in the key facts and in the summary", async () => {
  const P27 = [["Q36", { P582: createDateValue("1939") }], "Q212"];
  const person = { P31: "Q5", P21: "Q6581097", P106: "Q10", P27, P570: createDateValue("1990") };
  const { facts } = (await fetchRows(person, "key")).find(({ property }) => property === "P27");
  expect(facts.map(({ item, qualifierText }) => [item.labels.uk, qualifierText])).toEqual([
    ["Україна", ""],
    ["Польща", "до 1939"],
  ]);
  const [lead] = (await fetchSummary(createFixture(person).api, "Q1", "Ян")).sentences;
  expect(joinSummaryParts(lead)).toContain("польський та український тенісист");
});

test("links only the sources outside Wikimedia, and only on request", async () => {
  const references = [
    { P143: "Q36" },
    { P854: "https://en.wikipedia.org/wiki/A" },
    { P854: "javascript:alert(1)" },
    { P854: "https://example.org/a" },
  ];
  const { api } = createFixture(
    {},
    { P571: [createQualifiedClaim("P571", createDateValue("1900"), {}, references)] },
  );
  const getLinks = async (includesSources) =>
    (await fetchFactTable(api, "Q1", ["en"], "key", { includesSources }))[0].facts[0].sourceLinks;
  expect(await getLinks(true)).toEqual([{ text: "example.org", url: "https://example.org/a" }]);
  expect(await getLinks(false)).toEqual([]);
});
