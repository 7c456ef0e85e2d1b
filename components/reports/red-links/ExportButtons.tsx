import { cdxIconDownload } from "@wikimedia/codex-icons";
import {
  type ExportOptions,
  formatCsv,
  formatReportWikitable,
} from "../../../lib/reports/red-links/export-rows";
import type { ReportRow } from "../../../lib/reports/red-links/report-rows";
import { useMistok } from "../../context/app-context";
import { useLanguages } from "../../item/use-item";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { downloadFile } from "../../ui/download-file";
import { message } from "./messages";

export function ExportButtons({ rows }: { rows: ReportRow[] }) {
  const options: ExportOptions = {
    home: useMistok().api.home,
    languages: useLanguages(),
    formatColumn: (column) => message(`column-${column}`),
    formatVerdict: (verdict) => message(`verdict-${verdict}`),
    formatFault: (fault) => message(`fault-${fault}`),
  };

  const downloadCsv = () =>
    downloadFile("mistok-report.csv", "text/csv;charset=utf-8", formatCsv(rows, options));

  return (
    <>
      <Button icon={cdxIconDownload} onClick={downloadCsv}>
        {message("download-csv")}
      </Button>
      <CopyButton label={message("copy-wikitable")} getText={() => formatReportWikitable(rows, options)} />
    </>
  );
}
