import { useState } from "preact/hooks";
import type { Api } from "../../lib/api/client";
import type { ProgressListener } from "../../lib/reports/map-articles";
import { type AsyncData, useAsyncData } from "../context/use-async-data";

export interface ReportTask<Data = unknown> extends AsyncData<Data> {
  progress: { done?: number; total?: number };
  isCancelled: boolean;
  /** Aborts the running requests, or runs `loadData` again, which finds the completed ones in the cache. */
  toggleCancelled(): void;
}

/**
 * `useAsyncData` with progress and cancellation. It does not reload after a write, because the edit queue would
 * repeat a report's requests on each save. A cancellation lasts until the identity of `input` changes.
 */
export function useReportData<Data>(
  input: object | string,
  loadData: (api: Api, onProgress: ProgressListener) => Promise<Data>,
): ReportTask<Data> {
  const [progress, setProgress] = useState<ReportTask["progress"]>({});
  const [cancelledInput, setCancelledInput] = useState<object | string>();
  const isCancelled = cancelledInput === input;
  const result = useAsyncData({
    key: [input],
    isEnabled: !isCancelled,
    reloadsAfterWrite: false,
    loadData(api, signal) {
      setProgress({});
      return loadData(api, (done, total) => !signal.aborted && setProgress({ done, total }));
    },
  });
  const toggleCancelled = () => setCancelledInput(isCancelled ? undefined : input);
  return { ...result, progress, isCancelled, toggleCancelled };
}
