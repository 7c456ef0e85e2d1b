import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { yieldToMainThread } from "../../lib/base/yielding";
import { fetchBacklinkCounts } from "../../lib/edits/backlink-counts";
import { searchPendingLinks } from "../../lib/matching/search-pending-links";
import { useMistok } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";

/** All verdicts arrive together, and rendering hundreds of rows in one frame would block the page. */
const CHANGES_PER_FRAME = 15;

/** Runs the page pass and returns the matches as they arrive. */
export function usePageMatches() {
  const { matcher, readPage } = useMistok();
  const [{ redLinks: links }] = useState(readPage);
  const getMatches = useCallback(() => links.map(({ title }) => matcher.getMatch(title)), [matcher, links]);
  const [latestMatches, setLatestMatches] = useState(getMatches);
  const [pagePassState, setPagePassState] = useState<{ isRunning: boolean; error?: unknown }>({
    isRunning: links.length > 0,
  });

  const runPagePass = useCallback(async () => {
    setPagePassState({ isRunning: true });
    // The first requests must not share a task with rendering rows.
    await yieldToMainThread();
    matcher.addLinks(links);
    const error = await matcher
      .matchPage({ isBatchSearchPlanned: true })
      .catch((passError: unknown) => passError);
    setPagePassState({ isRunning: false, error });
  }, [matcher, links]);

  useEffect(() => {
    setLatestMatches(getMatches());
    if (links.length > 0) runPagePass();
    return matcher.subscribe(() => setLatestMatches(getMatches()));
  }, [matcher, links, getMatches, runPagePass]);

  useEffect(() => {
    if (pagePassState.isRunning) return;
    const controller = new AbortController();
    searchPendingLinks(matcher, links, controller.signal);
    return () => controller.abort();
  }, [matcher, links, pagePassState.isRunning]);

  const [matches, setMatches] = useState(latestMatches);
  const hasPendingChanges = latestMatches.some((match, index) => match !== matches[index]);
  const isRunning = pagePassState.isRunning || hasPendingChanges;
  useEffect(() => {
    if (!hasPendingChanges) return;
    let remainingChanges = CHANGES_PER_FRAME;
    setMatches(
      matches.map((match, index) =>
        match !== latestMatches[index] && remainingChanges-- > 0 ? latestMatches[index] : match,
      ),
    );
  }, [latestMatches, matches, hasPendingChanges]);

  // The search of a pending row reads its backlinks.
  const uncountedTitles = links
    .filter((_, index) => !matches[index]?.linkingPages && !matches[index]?.isSearchPending)
    .map(({ title }) => title);
  const { data: backlinkCounts } = useAsyncData({
    key: uncountedTitles,
    loadData: (api) => fetchBacklinkCounts(api, uncountedTitles),
    isEnabled: !isRunning && uncountedTitles.length > 0,
    keepsPreviousData: true,
    // The backlink counts of the other rows are in their matches, which a write does not refresh either.
    reloadsAfterWrite: false,
  });
  const matchesWithCounts = useMemo(
    () =>
      matches.map((match) => {
        const linkingPages = match && !match.linkingPages && backlinkCounts?.get(match.title);
        return linkingPages ? { ...match, linkingPages } : match;
      }),
    [matches, backlinkCounts],
  );

  const error = pagePassState.error ?? matches.find((match) => match?.error)?.error;
  return { links, matches: matchesWithCounts, isRunning, error, retryMatching: runPagePass };
}
