import { exportQuickStatements, type LabelAddition } from "../../../lib/reports/labels/quick-statements";
import { useAsyncData } from "../../context/use-async-data";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { Progress } from "../../ui/Progress";
import { message } from "./messages";

export function QuickStatementsDialog({
  additions,
  onClose,
}: {
  additions: LabelAddition[];
  onClose(): void;
}) {
  const { data, error, refetch } = useAsyncData({
    key: [],
    loadData: (api) => exportQuickStatements(api, additions),
  });
  return (
    <Dialog title={message("export")} onClose={onClose}>
      {error && <ErrorNotice error={error} onRetry={refetch} />}
      {!error && !data && <Progress label={message("rechecking")} />}
      {data && data.omittedCount > 0 && (
        <Notice>
          <p>{message("omitted", data.omittedCount)}</p>
        </Notice>
      )}
      {data?.commands && (
        <>
          <p>{message("export-instructions")}</p>
          <textarea readOnly rows={8} aria-label={message("commands")} value={data.commands} />
          <CopyButton label={message("copy")} getText={() => data.commands} />
        </>
      )}
    </Dialog>
  );
}
