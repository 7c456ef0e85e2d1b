import { computeSum } from "../../base/collections";
import { computeOverlap, computeRelatedness } from "../../ml/relatedness";
import { scanWikitext } from "../../wikitext/scan";
import { findSpanAt, mergeSpans, type Span } from "../../wikitext/spans";
import { isLinkable, resolveRedirect } from "./link-hint-data";
import type { LinkHint } from "./link-hints";
import type { ScoringContext } from "./scoring-context";

const MAX_TOPICS_PER_KIND = 7;
const MAX_EDGES_PER_TOPIC = 2;
const MIN_RELATEDNESS = 0.3;

/** An article that the text links to or mentions. The span is its link or phrase. */
export interface Topic extends Span {
  title: string;
  isLinked: boolean;
}

export interface TopicEdge {
  topics: [Topic, Topic];
  relatedness: number;
}

export interface TopicGraph {
  topics: Topic[];
  edges: TopicEdge[];
}

export interface TopicGraphInput {
  /** The text that the offsets of `hints` and `editableRange` refer to. */
  text: string;
  /** Best first. */
  hints: LinkHint[];
  editableRange: Span;
}

/** Returns the first link to each existing article in the prose of `editableRange`, without dates. */
function findLinkedTopics(
  { text, editableRange }: TopicGraphInput,
  { tokenizedText, hintData }: ScoringContext,
): Topic[] {
  const { links, regions } = scanWikitext(text, tokenizedText.page.wikiConfig);
  const nonProseSpans = mergeSpans([...regions.template, ...regions.ref]);
  const topics = links
    .filter(({ kind, title }) => kind === "article" && title && !hintData.locale.isDateTitle(title))
    .filter(({ title }) => isLinkable(hintData, title))
    .filter(
      ({ start, end }) =>
        start >= editableRange.start && end <= editableRange.end && !findSpanAt(nonProseSpans, start),
    )
    .map(({ title, start, end }) => ({
      title: resolveRedirect(hintData, title),
      start,
      end,
      isLinked: true,
    }));
  return [...new Map(topics.toReversed().map((topic) => [topic.title, topic])).values()].reverse();
}

/**
 * Builds the graph of the best hints and of the existing links that are most related to them and to the text.
 * Each topic contributes its strongest edges, by Milne and Witten's relatedness in the corpus. Makes no request.
 */
export function buildTopicGraph(input: TopicGraphInput, context: ScoringContext): TopicGraph {
  const { getBacklinks, getRelatedness, hintData } = context;
  const computePairRelatedness = (a: Topic, b: Topic) =>
    computeRelatedness(
      computeOverlap(getBacklinks(a.title), getBacklinks(b.title)),
      hintData.corpus.pages.length,
    );
  const missingTopics = input.hints
    .filter(({ disambiguationTitle }) => !disambiguationTitle)
    .slice(0, MAX_TOPICS_PER_KIND)
    .map(({ senses: [{ title }], start, end }) => ({ title, start, end, isLinked: false }));
  const linkedTopics = findLinkedTopics(input, context)
    .map((topic) => ({
      topic,
      score:
        getRelatedness(topic.title) +
        computeSum(missingTopics.map((otherTopic) => computePairRelatedness(topic, otherTopic))) /
          MAX_TOPICS_PER_KIND,
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_TOPICS_PER_KIND)
    .map(({ topic }) => topic);
  const topics = [...linkedTopics, ...missingTopics];
  const allEdges = topics
    .flatMap((topic, i) =>
      topics.slice(i + 1).map(
        (otherTopic): TopicEdge => ({
          topics: [topic, otherTopic],
          relatedness: computePairRelatedness(topic, otherTopic),
        }),
      ),
    )
    .filter(({ relatedness }) => relatedness >= MIN_RELATEDNESS)
    .sort((a, b) => b.relatedness - a.relatedness);
  const edges = topics.flatMap((topic) =>
    allEdges.filter((edge) => edge.topics.includes(topic)).slice(0, MAX_EDGES_PER_TOPIC),
  );
  return { topics, edges: [...new Set(edges)] };
}

export function getAdjacentTopics({ edges }: TopicGraph, topic: Topic): Topic[] {
  return edges.flatMap(({ topics }) =>
    topics.includes(topic) ? topics.filter((otherTopic) => otherTopic !== topic) : [],
  );
}
