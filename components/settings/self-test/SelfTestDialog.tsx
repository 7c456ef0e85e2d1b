import { useEffect, useState } from "preact/hooks";
import { formatReport } from "../../../lib/self-test/report";
import {
  CHECK_GROUPS,
  type CheckResult,
  countResults,
  runSelfTest,
} from "../../../lib/self-test/run-self-test";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Progress, RateLimitEndContext } from "../../ui/Progress";
import { CheckList } from "./CheckList";
import { message } from "./messages";
import css from "./self-test.css?inline";

function ResultSummary({ results }: { results: CheckResult[] }) {
  const { api, pageContext } = useMistok();
  const failedCount = countResults(results, "failed");
  const skippedCount = countResults(results, "skipped");
  const report = formatReport(results, api.home, pageContext);
  return (
    <>
      <Notice kind={failedCount > 0 ? "error" : skippedCount > 0 ? "info" : "success"}>
        <p>{message("totals", countResults(results, "passed"), failedCount, skippedCount)}</p>
      </Notice>
      <CopyButton label={message("copy")} getText={() => report} />
      <details>
        <summary>{message("report")}</summary>
        <p class="subtle">{message("report-help")}</p>
        <pre class="self-test-report" lang="en">
          {report}
        </pre>
      </details>
    </>
  );
}

/** Runs the self-test when it mounts, and cancels it when it unmounts. */
export function SelfTestDialog({ onClose }: { onClose(): void }) {
  const { api, wikiConfig, pageContext } = useMistok();
  const [controller, setController] = useState(() => new AbortController());
  const [results, setResults] = useState<CheckResult[]>([]);
  const [rateLimitEndTime, setRateLimitEndTime] = useState<number>();
  useEffect(() => {
    void runSelfTest(
      { api, wikiConfig, pageContext },
      { signal: controller.signal, onProgress: setResults, onRateLimit: setRateLimitEndTime },
    );
    return () => controller.abort();
  }, [api, wikiConfig, pageContext, controller]);

  const doneCount = results.filter(({ outcome }) => outcome).length;
  const isDone = doneCount > 0 && doneCount === results.length;
  return (
    <Dialog
      title={message("title")}
      onClose={onClose}
      footer={
        <Button onClick={() => (isDone ? setController(new AbortController()) : controller.abort())}>
          {message(isDone ? "run-again" : "cancel")}
        </Button>
      }
    >
      <style>{css}</style>
      {isDone ? (
        <ResultSummary results={results} />
      ) : (
        <RateLimitEndContext.Provider value={rateLimitEndTime}>
          <Progress label={message("running")} done={doneCount} total={results.length} />
        </RateLimitEndContext.Provider>
      )}
      {CHECK_GROUPS.map((group) => (
        <CheckList key={group} group={group} results={results.filter((result) => result.group === group)} />
      ))}
    </Dialog>
  );
}
