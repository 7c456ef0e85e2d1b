import type { Api } from "../api/client";
import { fetchLatestRevision } from "../api/page-edits";
import type { MistokError } from "../base/errors";
import { yieldToMainThread } from "../base/yielding";
import { loadLocalePart } from "../locales/load-locale-part";
import type { WikiConfig } from "../wiki/wiki-config";
import { getEditConventions } from "../wikis/edit-conventions";
import { assertValidTitle } from "../wikitext/escape";
import { isRedirect } from "../wikitext/redirect";
import { scanWikitext } from "../wikitext/scan";
import type { Span } from "../wikitext/spans";
import type { Wikitext } from "../wikitext/types";
import type { AnchorPosition } from "./anchor-position";
import { createApiError } from "./api-errors";
import { formatChangesSummary } from "./edit-summary";
import { findLinkOrigins, type LinkOrigin } from "./link-origins";
import { type CheckedOccurrence, checkOccurrences } from "./occurrence-checks";
import type { PendingEdit } from "./pending-edit";
import { type LinkRewrite, type RewriteResult, rewriteLinks, type SkipReason } from "./rewrite";
import { type EditChoice, type EditTarget, resolveTargets, type TargetSkipReason } from "./targets";
import { findTitlesOverTemplateLimit } from "./template-limit";

/** A link that the edit does not change. */
export interface SkippedLink {
  title: string;
  reason: SkipReason | TargetSkipReason | "not-in-text" | "template-limit";
  /** The wikitext of the link. */
  excerpt?: string;
  origin?: LinkOrigin;
}

export interface EditPlan {
  /** The language of the wiki, in which the summary is written. */
  language: string;
  /** Undefined if nothing can be changed. */
  pendingEdit?: Omit<PendingEdit, "replacements"> & Pick<RewriteResult, "replacements">;
  /** One for each replacement of `pendingEdit`. */
  occurrences: CheckedOccurrence[];
  /** One entry for each title that `pendingEdit` changes. */
  changes: LinkRewrite[];
  targets: EditTarget[];
  skippedLinks: SkippedLink[];
  /** The page has an in-use notice, which asks other users not to edit it. */
  isInUse: boolean;
  restriction?: MistokError;
}

export interface PlanRequest {
  api: Api;
  wikiConfig: WikiConfig;
  title: string;
  user: string;
  choices: readonly EditChoice[];
  /** The user's languages, in order of preference. */
  languages: string[];
  /** The link whose card started the edit. */
  hovered?: AnchorPosition;
}

/** Rewrites the links of `targets` in `page`. `absentTitles` have an action but no link in the wikitext. */
function rewriteTargets(
  page: Wikitext,
  targets: readonly EditTarget[],
  canReplace?: (range: Span) => boolean,
) {
  const skippedLinks: SkippedLink[] = [];
  const changes: LinkRewrite[] = [];
  for (const { choice, result } of targets) {
    if (typeof result === "string") skippedLinks.push({ title: choice.title, reason: result });
    else changes.push({ title: choice.title, action: result, shouldRewriteTemplates: choice.templateTarget });
  }
  const { replacements: allReplacements, skipped } = rewriteLinks(page, changes, canReplace);
  const titlesOverLimit = findTitlesOverTemplateLimit(page, changes, allReplacements);
  for (const title of titlesOverLimit) skippedLinks.push({ title, reason: "template-limit" });
  for (const { title, skipReason, start, end } of skipped)
    skippedLinks.push({ title, reason: skipReason, excerpt: page.text.slice(start, end) });

  const replacements = allReplacements.filter(({ title }) => !titlesOverLimit.has(title));
  const changedTitles = new Set(replacements.map(({ title }) => title));
  const linkedTitles = new Set([...allReplacements, ...skipped].map(({ title }) => title));
  return {
    replacements,
    skipped,
    skippedLinks,
    changes: changes.filter(({ title }) => changedTitles.has(title)),
    absentTitles: changes.map(({ title }) => title).filter((title) => !linkedTitles.has(title)),
  };
}

interface PlanInput extends Pick<PlanRequest, "api" | "title" | "hovered"> {
  page: Wikitext;
  targets: EditTarget[];
  base?: PendingEdit["base"];
  canSendText: boolean;
  canReplace?(range: Span): boolean;
}

async function buildPlan({ base, canReplace, ...input }: PlanInput): Promise<EditPlan> {
  const { api, title, page, targets } = input;
  const { language, templateNames } = page.wikiConfig;
  await yieldToMainThread();
  const { replacements, skipped, skippedLinks, changes, absentTitles } = rewriteTargets(
    page,
    targets,
    canReplace,
  );
  const entityTypes = await loadLocalePart(language, "entityTypes");
  const [origins, occurrences] = await Promise.all([
    // `origins` only annotates skipped links, so a failed request does not invalidate the plan.
    base && findLinkOrigins(api, title, page, absentTitles).catch(() => undefined),
    checkOccurrences({ ...input, revision: base?.revision, replacements, skipped, entityTypes }),
  ]);
  for (const title of absentTitles)
    skippedLinks.push({ title, reason: "not-in-text", origin: origins?.get(title) });

  const summary = formatChangesSummary(changes, language);
  return {
    language,
    pendingEdit:
      replacements.length > 0 ? { title, before: page.text, replacements, summary, base } : undefined,
    occurrences,
    changes,
    targets,
    skippedLinks,
    isInUse: page.templates.some(({ name }) => templateNames.inUse.test(name)),
  };
}

/** Fetches the latest revision and item data, and computes one edit for all `choices`. Writes nothing. */
export async function planEdit(request: PlanRequest): Promise<EditPlan> {
  const { wikiConfig, title, user, choices, languages, hovered } = request;
  const api = request.api.with({ bypassCache: true });
  const [latestRevision, targets] = await Promise.all([
    fetchLatestRevision(api, title, user),
    resolveTargets(api, title, choices, languages),
    // Load the chunk for `buildPlan` in parallel with the requests.
    loadLocalePart(wikiConfig.language, "entityTypes"),
  ]);
  const page = scanWikitext(latestRevision?.text ?? "", wikiConfig);
  if (!latestRevision || isRedirect(page)) throw createApiError("missingtitle", api.home);
  const { revision, fetchedAt, restriction } = latestRevision;
  const base = { revision, fetchedAt };
  return {
    ...(await buildPlan({ api, title, page, targets, base, hovered, canSendText: true })),
    restriction,
  };
}

export interface UnsavedPlanRequest extends Omit<PlanRequest, "user" | "hovered"> {
  text: string;
  /** If false, the requests contain only `choices`, and nothing from `text`. */
  canSendText: boolean;
  /** Whether the editor can change `range` of `text`. */
  canReplace(range: Span): boolean;
}

/** Like `planEdit`, but for the `text` of an open editor. The result must not be passed to `saveEdit`. */
export async function planUnsavedEdit(request: UnsavedPlanRequest): Promise<EditPlan> {
  const { wikiConfig, title, choices, languages, text, canSendText, canReplace } = request;
  const api = request.api.with({ bypassCache: true });
  const targets = await resolveTargets(api, title, choices, languages);
  return buildPlan({ api, title, page: scanWikitext(text, wikiConfig), targets, canSendText, canReplace });
}

/** Creates `title` as a redirect to `target`, as an alternative to changing the links. */
export function createRedirectEdit(title: string, target: string, wikiConfig: WikiConfig): PendingEdit {
  const text = `${wikiConfig.redirectWords[0]} [[${assertValidTitle(target)}]]`;
  return {
    title,
    before: "",
    replacements: [{ start: 0, end: 0, text }],
    summary: getEditConventions(wikiConfig.language).summaries.formatRedirect(target),
    redirectTarget: target,
  };
}
