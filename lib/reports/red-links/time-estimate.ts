import { BATCH_SIZE } from "../../api/query";
import type { ReportLimits, ReportProgress } from "./build-report";
import { REQUESTS_PER_BATCH, TITLES_PER_BATCH } from "./match-titles";

/** One request for the wikitext of 50 pages, and about one for their link targets. */
const REQUESTS_PER_PAGE = 2 / BATCH_SIZE;
const MIN_SAMPLE_REQUEST_COUNT = 3;

/** Extrapolates the time per request so far. Undefined while the scope's size or the request rate is unknown. */
export function estimateRemainingMs(
  { phase, doneCount, totalCount }: ReportProgress,
  limits: ReportLimits,
  { requestCount, elapsedMs }: { requestCount: number; elapsedMs: number },
): number | undefined {
  if (totalCount === undefined || requestCount < MIN_SAMPLE_REQUEST_COUNT) return undefined;
  const remainingCount = totalCount - doneCount;
  const titleCount = phase === "matching" ? remainingCount : limits.matchCount;
  const pageCount = phase === "matching" ? 0 : remainingCount;
  const remainingRequestCount =
    pageCount * REQUESTS_PER_PAGE + (titleCount * REQUESTS_PER_BATCH) / TITLES_PER_BATCH;
  return (remainingRequestCount * elapsedMs) / requestCount;
}
