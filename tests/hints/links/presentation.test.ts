import { expect, test } from "vitest";
import { buildLinkHints } from "../../../lib/hints/links/link-hints";
import { buildTopicGraph, getAdjacentTopics } from "../../../lib/hints/links/topic-graph";
import { filterVisibleHints, getHintWord } from "../../../lib/hints/links/visible-hints";
import { getRejectionKey, isValidEntry } from "../../../lib/settings/entries";
import { ALL_PAGES_SCOPE } from "../../../lib/settings/preferences";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import {
  computeHints,
  createPage,
  createSandboxFinder,
  dataset,
  TITLE,
  zeroThresholdModel,
} from "./fixtures";

const editableRange = { start: 0, end: Infinity };

async function scoreText(text, sandbox, model = zeroThresholdModel) {
  const finder = createSandboxFinder(sandbox, model);
  await finder.fetchLinkData(text);
  return finder.scoreText(text);
}

test("the threshold rises with the links that the text has, and hints below it have low confidence", async () => {
  const model = {
    ...zeroThresholdModel,
    // Every candidate has a probability of 0.5.
    detection: { hidden: [], output: { bias: 0, weights: [] } },
    thresholds: { unlinked: 0.4, linked: 0.8, linkedCoverage: 0.5 },
  };
  const getConfidence = async (text) => {
    const hints = await buildLinkHints(await scoreText(text, createSandbox(dataset), model), model);
    return hints.find(({ label }) => label === "Києві").confidence;
  };
  expect(await getConfidence("Жив у Києві, Львові, Польщі.")).toBe("medium");
  expect(await getConfidence("Жив у Києві, [[Львів|Львові]], [[Польща|Польщі]].")).toBe("low");
});

test("a word rejected for all pages is a valid stored entry and hides every form of it", async () => {
  const [hint] = await computeHints("Жив у Києві.");
  const rejection = { kind: "link", scope: ALL_PAGES_SCOPE, target: getHintWord(hint), label: "Київ" };
  expect(isValidEntry(getRejectionKey(rejection), { ...rejection, at: 1 })).toBe(true);
  const hints = await computeHints("З Києва до Львова.", { title: "Інша стаття" });
  const visibleHints = filterVisibleHints(hints, {
    editableRange,
    rejections: [rejection],
    includeCountries: true,
  });
  expect(visibleHints.map(({ label }) => label)).toEqual(["Львова"]);
});

test.each([
  [
    "Дюркгайм ({{lang-fr|Émile Durkheim}}; {{Невідомий}}; {{ДН|15|4|1858}}) жив у Києві.",
    "Дюркгайм (Émile Durkheim; 15.4.1858) жив у ",
  ],
  ["Дюркгайм ({{Невідомий}}; {{Невідомий}}; 15 квітня) жив у Києві.", "Дюркгайм (15 квітня) жив у "],
  ["Він {{nowrap|{{comment|довго|20 років}}}}{{efn|Примітка}} жив у Києві.", "Він довго жив у "],
])("the sentence of %j shows what templates display", async (text, expected) => {
  const [hint] = await computeHints(text);
  expect(hint.getSentence().before).toBe(expected);
});

test("the topic graph connects the topics that the same articles link to, without a request", async () => {
  const category = "[[Категорія:Приклади]]";
  const corpusTexts = ["[[Київ]], [[Львів]]", "[[Київ]], [[Львів]]", "[[Сонце]]", "[[Сонце]]"];
  const text = `З [[Київ|Києва]] до Львова їхав у [[1998]] під [[Сонце]]м. ${category}`;
  const sandbox = createSandbox(
    defineDataset({
      pages: [
        ...["Київ", "Львів", "Сонце", "1998"].map((title) => createPage(title)),
        ...corpusTexts.map((links, i) => createPage(`Приклад ${i}`, { wikitext: `${links} ${category}` })),
        createPage(TITLE, { wikitext: text }),
      ],
    }),
  );
  const scoredText = await scoreText(text, sandbox);
  const requestCount = sandbox.log.length;
  const hints = await buildLinkHints(scoredText, zeroThresholdModel);
  const graph = buildTopicGraph({ text, hints, editableRange }, scoredText);
  expect(
    graph.topics.map((topic) => [
      text.slice(topic.start, topic.end),
      topic.isLinked,
      getAdjacentTopics(graph, topic).map(({ title }) => title),
    ]),
  ).toEqual([
    ["[[Київ|Києва]]", true, ["Львів"]],
    ["[[Сонце]]", true, []],
    ["Львова", false, ["Київ"]],
  ]);
  expect(sandbox.log).toHaveLength(requestCount);
});
