import type { Warning } from "../../lib/article/warnings";
import { createMessages, getInterfaceLanguage } from "../../lib/i18n/messages";
import { buildIndexUrl, buildPageUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import { Notice } from "../ui/Notice";
import en from "./i18n/title-warnings/en.json";
import uk from "./i18n/title-warnings/uk.json";

const message = createMessages({ uk, en });

function formatTimestamp(timestamp: string): string {
  return new Date(timestamp).toLocaleDateString(getInterfaceLanguage(), { dateStyle: "long" });
}

function formatWarning(warning: Warning): string {
  if (warning.kind === "deleted") {
    const { timestamp, comment } = warning;
    return message(comment ? "deleted-because" : "deleted", formatTimestamp(timestamp), comment);
  }
  if (warning.kind !== "protected") return message(warning.kind);
  const { level, expiry } = warning;
  const userGroup = message(
    level === "sysop" || level === "autoconfirmed" ? `group-${level}` : "group-other",
  );
  const hasExpiry = /^\d/.test(expiry);
  return hasExpiry
    ? message("protected-until", userGroup, formatTimestamp(expiry))
    : message("protected", userGroup);
}

/** Links to the existing article, or to the deletion or protection log of `title`. */
function buildWarningLink(warning: Warning, title: string, home: string): { label: string; url: string } {
  if (warning.kind === "exists") return { label: title, url: buildPageUrl(home, title) };
  if (warning.kind === "has-article") return { label: warning.title, url: buildPageUrl(home, warning.title) };
  const type = warning.kind === "deleted" ? "delete" : "protect";
  return { label: message("see-log"), url: buildIndexUrl(home, { title: "Special:Log", type, page: title }) };
}

export function TitleWarningList({ warnings, title }: { warnings: Warning[]; title: string }) {
  const { home } = useMistok().api;
  return warnings.map((warning) => {
    const { label, url } = buildWarningLink(warning, title, home);
    return (
      <Notice key={warning.kind} kind="warning">
        <p>
          {formatWarning(warning)}{" "}
          <a href={url} target="_blank" rel="noopener">
            {label}
          </a>
        </p>
      </Notice>
    );
  });
}
