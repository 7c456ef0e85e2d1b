import { getSelfTestSample } from "../wikis/self-test-sample";
import { type Check, type CheckContext, type CheckOutcome, convertErrorToOutcome } from "./check";
import { EDITOR_CHECKS } from "./checks/editor";
import { HOME_WIKI_CHECKS } from "./checks/home-wiki";
import { OTHER_EDITION_CHECKS } from "./checks/other-editions";
import { RECOGNITION_CHECKS } from "./checks/recognition";
import { SEARCH_CHECKS } from "./checks/search";
import { WIKIDATA_CHECKS } from "./checks/wikidata";
import { createReadOnlyApi } from "./read-only-api";

const CHECKS_BY_GROUP = {
  page: { ...RECOGNITION_CHECKS, ...EDITOR_CHECKS },
  home: HOME_WIKI_CHECKS,
  search: SEARCH_CHECKS,
  editions: OTHER_EDITION_CHECKS,
  wikidata: WIKIDATA_CHECKS,
};

export type CheckGroup = keyof typeof CHECKS_BY_GROUP;
export type CheckId = { [Group in CheckGroup]: keyof (typeof CHECKS_BY_GROUP)[Group] }[CheckGroup];

export interface CheckResult {
  group: CheckGroup;
  id: CheckId;
  /** Undefined until the check ends. */
  outcome?: CheckOutcome;
  durationMs?: number;
}

export const CHECK_GROUPS = Object.keys(CHECKS_BY_GROUP) as CheckGroup[];
const TIME_LIMIT_MS = 60_000;

export function countResults(results: readonly CheckResult[], status: CheckOutcome["status"]): number {
  return results.filter(({ outcome }) => outcome?.status === status).length;
}

interface RunOptions {
  signal: AbortSignal;
  /** Receives all results at the start and after each check. */
  onProgress?(results: CheckResult[]): void;
  /** Receives the time until which requests wait for the rate limit, and `undefined` when they resume. */
  onRateLimit?(endTime?: number): void;
  timeLimitMs?: number;
}

/**
 * Runs the groups concurrently and the checks of a group in sequence. Never rejects: after `signal` or the time
 * limit, the unfinished checks are skipped.
 */
export async function runSelfTest(
  { api, wikiConfig, pageContext }: Omit<CheckContext, "sample">,
  { signal, onProgress, onRateLimit, timeLimitMs = TIME_LIMIT_MS }: RunOptions,
): Promise<CheckResult[]> {
  const timeoutSignal = AbortSignal.timeout(timeLimitMs);
  const runSignal = AbortSignal.any([signal, timeoutSignal]);
  const context: CheckContext = {
    api: createReadOnlyApi(api, runSignal, onRateLimit),
    wikiConfig,
    pageContext,
    sample: getSelfTestSample(wikiConfig.language),
  };
  const getChecks = (group: CheckGroup) => Object.entries(CHECKS_BY_GROUP[group]) as [CheckId, Check][];
  let results = CHECK_GROUPS.flatMap((group) => getChecks(group).map(([id]): CheckResult => ({ group, id })));

  async function runCheck(check: Check): Promise<CheckOutcome> {
    try {
      runSignal.throwIfAborted();
      return { status: "passed", detail: (await check(context)) ?? undefined };
    } catch (error) {
      if (!runSignal.aborted) return convertErrorToOutcome(error);
      return { status: "skipped", cause: timeoutSignal.aborted ? "time-limit" : "cancelled" };
    }
  }

  async function runGroup(group: CheckGroup): Promise<void> {
    for (const [id, check] of getChecks(group)) {
      const startTime = performance.now();
      const outcome = await runCheck(check);
      const durationMs = Math.round(performance.now() - startTime);
      results = results.map((result) => (result.id === id ? { group, id, outcome, durationMs } : result));
      onProgress?.(results);
    }
  }

  onProgress?.(results);
  await Promise.all(CHECK_GROUPS.map(runGroup));
  return results;
}
