import { useEffect, useState } from "preact/hooks";
import { createCheckpointStore } from "../../../lib/api/cache/checkpoint-store";
import { getQueueStore } from "../../../lib/edits/queue/queue-store";
import { createReportStore } from "../../../lib/reports/red-links/report-store";
import { getScopeKey, type Scope } from "../../../lib/reports/scope";
import { isRejected } from "../../../lib/settings/preferences";
import { useMistok, usePreferences, useSubscription } from "../../context/app-context";
import { useLanguages } from "../../item/use-item";
import { useQueueLog } from "../use-queue-log";

/** Runs the report of `scope` while the component is mounted. */
export function useReport(scope: Scope) {
  const { api, wikiConfig, pageContext, store } = useMistok();
  const { settings, rejections } = usePreferences();
  const languages = useLanguages();
  const queue = getQueueStore(pageContext.user ?? "");
  const queueLog = useQueueLog();
  const [report] = useState(() =>
    createReportStore({
      api,
      wikiConfig,
      scope,
      languages,
      isRejected: (title, item) => isRejected(store.get(), { kind: "match", scope: title, target: item }),
      getQueueLog: () => queue.get().log,
      checkpoints: createCheckpointStore({
        account: pageContext.user ?? "",
        taskKey: getScopeKey(scope),
        clearedAt: settings.cacheClearedAt,
      }),
    }),
  );
  useEffect(() => {
    report.start();
    return report.cancel;
  }, [report]);
  useEffect(() => {
    report.updateRows();
  }, [report, rejections, queueLog]);
  return { report, state: useSubscription(report.subscribe, report.get) };
}
