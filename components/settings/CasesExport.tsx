import { readAcceptedMatches } from "../../lib/settings/accepted-matches";
import { buildCasesFile } from "../../lib/settings/cases-file";
import { useMistok, usePreferences } from "../context/app-context";
import { Button } from "../ui/Button";
import { downloadFile } from "../ui/download-file";
import { message } from "./messages";

/** Downloads the user's accepted and rejected matches. It needs the storage of the wiki's origin. */
export function CasesExport() {
  const {
    api: { home },
    pageContext,
  } = useMistok();
  const cases = buildCasesFile(
    home,
    readAcceptedMatches(pageContext.user ?? ""),
    usePreferences().rejections,
  );
  const { accepted, rejected } = cases;
  const downloadCases = () =>
    downloadFile(`mistok-cases-${home}.json`, "application/json", JSON.stringify(cases, null, 2));
  return (
    <fieldset>
      <legend>{message("cases")}</legend>
      <p class="subtle">{message("cases-help", accepted.length, rejected.length)}</p>
      <div class="row">
        <Button disabled={accepted.length + rejected.length === 0} onClick={downloadCases}>
          {message("cases-export")}
        </Button>
      </div>
    </fieldset>
  );
}
