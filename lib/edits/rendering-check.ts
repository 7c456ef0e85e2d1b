import type { Api } from "../api/client";
import { getOrInsert } from "../base/collections";
import { isMistokError } from "../base/errors";
import { applyReplacements, findSpanAt, type Replacement, type Span } from "../wikitext/spans";
import type { Wikitext } from "../wikitext/types";
import { fetchRendering, type Rendering } from "./rendering";

export type RenderingWarning = { kind: "rendering-differs" | "rendering-unverified" };

export const MAX_PARSE_REQUESTS = 10;
/** Replacements beyond either limit are not verified. The length is that of their template calls. */
const MAX_REPLACEMENT_COUNT = 400;
const MAX_WIKITEXT_LENGTH = 200_000;

/** Group `replacements` by the outermost template call that has them in an argument. Others are omitted. */
function groupByTemplateCall(page: Wikitext, replacements: readonly Replacement[]): Map<Span, Replacement[]> {
  const groups = new Map<Span, Replacement[]>();
  for (const replacement of replacements) {
    const call = findSpanAt(page.regions.template, replacement.start);
    if (!call || call.start === replacement.start) continue;
    getOrInsert(groups, call, () => []).push(replacement);
  }
  return groups;
}

/** Returns a "rendering-unverified" warning for each of `replacements` that is in a template argument. */
export function markUnverified(
  page: Wikitext,
  replacements: readonly Replacement[],
): Map<Replacement, RenderingWarning> {
  const groups = groupByTemplateCall(page, replacements);
  return new Map(
    [...groups.values()].flat().map((replacement) => [replacement, { kind: "rendering-unverified" }]),
  );
}

function applyLimits(groups: Map<Span, Replacement[]>): Map<Span, Replacement[]> {
  const limitedGroups = new Map<Span, Replacement[]>();
  let remainingLength = MAX_WIKITEXT_LENGTH;
  let remainingCount = MAX_REPLACEMENT_COUNT;
  for (const [call, group] of groups) {
    if (remainingCount <= 0 || call.end - call.start > remainingLength) continue;
    limitedGroups.set(call, group.slice(0, remainingCount));
    remainingLength -= call.end - call.start;
    remainingCount -= group.length;
  }
  return limitedGroups;
}

/**
 * Returns a function that renders the template calls with a subset of their replacements applied, and maps the
 * HTML of each new link back to that of the old one. Every request also renders both forms of each link
 * separately, so nothing is assumed about the HTML or the tracking categories of {{нп}}.
 */
function createRenderer(api: Api, title: string, { text }: Wikitext, groups: Map<Span, Replacement[]>) {
  const replacements = [...groups.values()].flat();
  const probes = replacements.flatMap((link) => [text.slice(link.start, link.end), link.text]);

  function restoreLinks({ html, probes: probeHtml }: Rendering): string {
    return replacements.reduce((result, _, index) => {
      const [oldHtml = "", newHtml] = probeHtml.slice(2 * index, 2 * index + 2);
      return newHtml ? result.replaceAll(newHtml, () => oldHtml) : result;
    }, html);
  }

  return async (appliedReplacements: ReadonlySet<Replacement>): Promise<string> => {
    const calls = Array.from(groups, ([call, group]) => {
      const relativeReplacements = group
        .filter((link) => appliedReplacements.has(link))
        .map((link) => ({ ...link, start: link.start - call.start, end: link.end - call.start }));
      return applyReplacements(text.slice(call.start, call.end), relativeReplacements);
    });
    const rendering = await fetchRendering(api, title, calls.join("\n\n"), probes);
    return restoreLinks(rendering) + rendering.metadata;
  };
}

/**
 * Warn about each replacement in a template argument, unless the wiki renders the template identically apart
 * from the link. The first two requests test the default selection; a difference is located by bisection.
 * Replacements that start at `deselectedOffsets` are tested last, because a template may compare two arguments.
 */
export async function checkRendering(
  api: Api,
  title: string,
  page: Wikitext,
  replacements: readonly Replacement[],
  deselectedOffsets: ReadonlySet<number>,
): Promise<Map<Replacement, RenderingWarning>> {
  const warnings = markUnverified(page, replacements);
  const groups = applyLimits(groupByTemplateCall(page, replacements));
  if (groups.size === 0) return warnings;
  const renderCalls = createRenderer(api, title, page, groups);
  const verifiedReplacements: Replacement[] = [];
  let requestCount = 1;

  /** Returns whether all of `batch` passed. Each test includes `verifiedReplacements`, so the final set was rendered together. */
  async function verifyBatch(
    batch: Replacement[],
    baseline: string,
    isKnownToDiffer = false,
  ): Promise<boolean> {
    if (batch.length === 0) return true;
    if (!isKnownToDiffer) {
      if (requestCount++ >= MAX_PARSE_REQUESTS) return false;
      if ((await renderCalls(new Set([...verifiedReplacements, ...batch]))) === baseline) {
        verifiedReplacements.push(...batch);
        return true;
      }
    }
    if (batch.length === 1) warnings.set(batch[0] as Replacement, { kind: "rendering-differs" });
    else {
      const middleIndex = batch.length >> 1;
      const hasFirstHalfPassed = await verifyBatch(batch.slice(0, middleIndex), baseline);
      await verifyBatch(batch.slice(middleIndex), baseline, hasFirstHalfPassed);
    }
    return false;
  }

  try {
    const baseline = await renderCalls(new Set());
    const candidates = [...groups.values()].flat();
    await verifyBatch(
      candidates.filter(({ start }) => !deselectedOffsets.has(start)),
      baseline,
    );
    await verifyBatch(
      candidates.filter(({ start }) => deselectedOffsets.has(start)),
      baseline,
    );
  } catch (error) {
    // After a failed request, the remaining replacements keep their "rendering-unverified" warning.
    if (!isMistokError(error) || error.kind === "aborted") throw error;
  }
  for (const replacement of verifiedReplacements) warnings.delete(replacement);
  return warnings;
}
