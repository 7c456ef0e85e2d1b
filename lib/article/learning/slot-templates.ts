import { findMode, getOrInsert, memoizeByKey } from "../../base/collections";
import { findPatternSpans, type Span } from "../../wikitext/spans";
import { removeUnsupportedCountries } from "./life-places";
import { normalizeCharacters } from "./normalize-wikitext";
import { createSubstringFinder } from "./substring-index";
import type { AnalyzedEntity, Example, FilledText, Slot, SlotScope } from "./types";
import { formatOptionalLink } from "./value-formats";

/** Text becomes a template only if this many articles share it. */
export const MIN_EXAMPLE_COUNT = 3;
/** The share of a template's observations that a source must explain at its position. */
const MIN_SOURCE_SHARE = 0.6;
/** The format of a link whose label is a word form that only the examples attest. */
const ATTESTED_FORMAT = "attested";
const LINK = /\[\[[^[\]]*\]\]/g;

/** A text of `example`, split at the occurrences of its values. */
export interface Observation {
  example: Example;
  segments: string[];
  /** For each gap between `segments`, the slots whose wikitext equals the text in that gap. */
  candidates: Slot[][];
}

type Aligner = (text: string) => Observation;

const alignersByScope = { field: new WeakMap<Example, Aligner>(), prose: new WeakMap<Example, Aligner>() };

function getScopedSlots(slots: Slot[], scope: SlotScope): Slot[] {
  return slots.filter((slot) => (slot.scope ?? scope) === scope);
}

function isWholeToken(text: string, { start, end }: Span): boolean {
  return (
    !/(?:[\p{L}\p{N}]|\p{L}['-]|\d[.,])$/u.test(text.slice(Math.max(0, start - 2), start)) &&
    !/^(?:[\p{L}\p{N}]|['-]\p{L}|[.,]\d)/u.test(text.slice(end, end + 2))
  );
}

/** Returns a function that aligns a normalized text of `example` with its values, longest match first. */
function createAligner(example: Example, scope: SlotScope): Aligner {
  const slotsByText = new Map<string, Slot[]>();
  const slotsByTarget = new Map<string, Map<string, Slot>>();
  const normalizeSlotText = memoizeByKey(normalizeCharacters);
  for (const slot of getScopedSlots(example.slots, scope)) {
    for (const slotText of new Set([slot.wikitext, ...(slot.variants ?? [])].map(normalizeSlotText)))
      getOrInsert(slotsByText, slotText, () => []).push(slot);
    if (slot.linkTarget) getOrInsert(slotsByTarget, slot.linkTarget, () => new Map()).set(slot.source, slot);
  }
  const findSlotTexts = createSubstringFinder(slotsByText.keys());
  return (text) => {
    const links = findPatternSpans(text, LINK);
    const matches = findSlotTexts(text).map(({ pattern, start }) => ({
      start,
      end: start + pattern.length,
      slots: slotsByText.get(pattern) ?? [],
    }));
    for (const link of links) {
      const wikitext = text.slice(link.start, link.end);
      const slots = [...(slotsByTarget.get(wikitext.slice(2, -2).split("|")[0] ?? "")?.values() ?? [])];
      const attestedSlots = slots.map((slot) => ({ ...slot, format: ATTESTED_FORMAT, wikitext }));
      // Inserted first, so that the stable sort selects it instead of an exact match of the same link.
      if (slots.length > 0)
        matches.unshift({ ...link, slots: [...(slotsByText.get(wikitext) ?? []), ...attestedSlots] });
    }
    const selectedMatches: typeof matches = [];
    for (const match of matches.sort((a, b) => b.end - b.start - (a.end - a.start))) {
      const overlaps = ({ start, end }: Span) => start < match.end && match.start < end;
      const splitsLink = links.some(
        (link) => overlaps(link) && (link.start < match.start || link.end > match.end),
      );
      if (!splitsLink && isWholeToken(text, match) && !selectedMatches.some(overlaps))
        selectedMatches.push(match);
    }
    selectedMatches.sort((a, b) => a.start - b.start);
    return {
      example,
      segments: [0, ...selectedMatches.map(({ end }) => end)].map((start, index) =>
        text.slice(start, selectedMatches[index]?.start),
      ),
      candidates: selectedMatches.map(({ slots }) => slots),
    };
  };
}

/** Returns the result of `createAligner`, which sentences, categories and closing templates share. */
export function getAligner(example: Example, scope: SlotScope): Aligner {
  const aligner = alignersByScope[scope].get(example) ?? createAligner(example, scope);
  alignersByScope[scope].set(example, aligner);
  return aligner;
}

/** Groups `observations` by their fixed text, with one per example. Returns the shared groups, largest first. */
export function groupObservations<Entry extends Observation>(observations: readonly Entry[]): Entry[][] {
  const groups = new Map<string, Map<Example, Entry>>();
  for (const observation of observations) {
    const group = getOrInsert(groups, JSON.stringify(observation.segments), () => new Map());
    if (!group.has(observation.example)) group.set(observation.example, observation);
  }
  return [...groups.values()]
    .map((group) => [...group.values()])
    .filter((group) => group.length >= MIN_EXAMPLE_COUNT)
    .sort((a, b) => b.length - a.length);
}

/** One gap of a template in one example. */
interface Gap {
  example: Example;
  slots: Slot[];
}

/** A source that explains a gap, with the formats in which it most often does. */
interface Explanation {
  source: string;
  formats: string[];
  matchCount: number;
  /** The number of examples that have the source and another value in the gap. */
  contradictionCount: number;
}

function getGaps(group: readonly Observation[], index: number, isAttested: boolean): Gap[] {
  return group.map(({ example, candidates }) => ({
    example,
    slots: (candidates[index] ?? []).filter(({ format }) => (format === ATTESTED_FORMAT) === isAttested),
  }));
}

/** Returns the common sources of `gaps` that are contradicted least often, most frequent first. */
function explainGaps(gaps: Gap[]): Explanation[] {
  const slots = gaps.flatMap((gap) => gap.slots);
  const explanations = [...new Set(slots.map(({ source }) => source))].flatMap((source) => {
    const hasSource = (gap: Gap) => gap.slots.some((slot) => slot.source === source);
    const formatCounts = new Map<string, number>();
    for (const slot of slots)
      if (slot.source === source) formatCounts.set(slot.format, (formatCounts.get(slot.format) ?? 0) + 1);
    const maxFormatCount = Math.max(...formatCounts.values());
    const matchCount = gaps.filter(hasSource).length;
    if (matchCount < Math.max(MIN_EXAMPLE_COUNT, MIN_SOURCE_SHARE * gaps.length)) return [];
    return {
      source,
      formats: [...formatCounts].flatMap(([format, count]) => (count === maxFormatCount ? format : [])),
      matchCount,
      contradictionCount: gaps.filter((gap) => gap.example.slotsBySource.has(source) && !hasSource(gap))
        .length,
    };
  });
  const minCount = Math.min(...explanations.map(({ contradictionCount }) => contradictionCount));
  return explanations
    .filter(({ contradictionCount }) => contradictionCount === minCount)
    .sort((a, b) => b.matchCount - a.matchCount);
}

/** Returns the link to the subject's value with the label that at least two examples give that same value. */
function findAttestedSlot(source: string, subjectSlots: Slot[], gaps: Gap[]): Slot | undefined {
  const slot = subjectSlots.find(({ linkTarget }) => linkTarget);
  const links = gaps.flatMap(
    ({ slots }) =>
      slots.find((candidate) => candidate.source === source && candidate.linkTarget === slot?.linkTarget)
        ?.wikitext ?? [],
  );
  const link = findMode(links);
  const label = link?.slice(2, -2).split("|").at(-1);
  if (!slot || !label || links.filter((otherLink) => otherLink === link).length < 2) return undefined;
  // A label with more words than the name may say more than the statement does.
  if (label.split(" ").length > slot.wikitext.split(" ").length) return undefined;
  return {
    ...slot,
    format: ATTESTED_FORMAT,
    isNominative: false,
    wikitext: formatOptionalLink(label, slot.linkTarget),
  };
}

/**
 * The examples cannot tell `explanations` apart, so the subject must have the most frequent ones, and all that
 * it has must give the same text.
 */
function selectUnanimousSlot(
  explanations: Explanation[],
  findSlot: (explanation: Explanation) => Slot | undefined,
) {
  const slots = explanations.map(findSlot);
  const isUnanimous = slots.every((slot, index) =>
    slot
      ? slot.wikitext === slots[0]?.wikitext
      : explanations[index]?.matchCount !== explanations[0]?.matchCount,
  );
  return isUnanimous ? slots[0] : undefined;
}

/** If `acceptsAnyLabel` is true, a link needs no attested label, because no grammar constrains it. */
function fillGap(
  group: readonly Observation[],
  index: number,
  getSubjectSlots: (source: string) => Slot[],
  acceptsAnyLabel: boolean,
): Slot | undefined {
  const findPlainLink = (source: string) =>
    getSubjectSlots(source).find(({ format }) => acceptsAnyLabel && format.startsWith("name-link"));
  const attestedGaps = getGaps(group, index, true);
  return (
    selectUnanimousSlot(explainGaps(getGaps(group, index, false)), ({ source, formats }) =>
      getSubjectSlots(source).find(({ format }) => formats.includes(format)),
    ) ??
    selectUnanimousSlot(
      explainGaps(attestedGaps),
      ({ source }) =>
        findAttestedSlot(source, getSubjectSlots(source), attestedGaps) ?? findPlainLink(source),
    )
  );
}

/** Returns the source that best explains each gap of `group`, or "" if none does. */
export function getGroupSources(group: readonly Observation[]): string[] {
  return (group[0]?.candidates ?? []).map(
    (_, index) =>
      [false, true].flatMap((isAttested) => explainGaps(getGaps(group, index, isAttested)))[0]?.source ?? "",
  );
}

/** Fills the template of `group` with the values of `subject`. Returns `undefined` if any gap stays empty. */
export function fillTemplate(
  group: readonly Observation[],
  subject: AnalyzedEntity,
  scope: SlotScope,
): FilledText | undefined {
  const { segments = [], candidates = [] } = group[0] ?? {};
  const getSubjectSlots = (source: string) => getScopedSlots(subject.slotsBySource.get(source) ?? [], scope);
  const isBareField = scope === "field" && segments.join("") === "";
  const slots = candidates.flatMap((_, index) => fillGap(group, index, getSubjectSlots, isBareField) ?? []);
  if (slots.length < candidates.length) return undefined;
  // In a positional argument, the «=» of a URL or a file name would start a named argument.
  const escapedSlots = slots.map((slot, index) =>
    isInsideTemplate(segments, index) ? { ...slot, wikitext: slot.wikitext.replaceAll("=", "&#61;") } : slot,
  );
  return removeUnsupportedCountries({ segments, slots: escapedSlots }, subject);
}

/** Whether the end of `segments[index]` is inside a template. */
export function isInsideTemplate(segments: readonly string[], index: number): boolean {
  const text = segments.slice(0, index + 1).join(" ");
  return text.split("{{").length > text.split("}}").length;
}

export function joinFilledText({ segments, slots }: FilledText): string {
  return segments.map((segment, index) => segment + (slots[index]?.wikitext ?? "")).join("");
}
