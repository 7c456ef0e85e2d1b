import { version } from "../../package.json";
import { CONTENT_SELECTOR } from "../page/content";
import type { PageContext } from "../wiki/page-context";
import { type CheckResult, countResults } from "./run-self-test";

/** The browser's name and major version, without the rest of the user agent string. */
function getBrowserName(): string {
  const { userAgent } = navigator;
  const [, name = "Safari", majorVersion] =
    /(Firefox|Chrome)\/(\d+)/.exec(userAgent) ?? /(?:(Safari)|Version)\/(\d+)/.exec(userAgent) ?? [];
  return majorVersion ? `${name} ${majorVersion}` : "unknown browser";
}

function formatEnvironment(home: string, { skin, user }: PageContext): string[] {
  const isParsoid = document.querySelector(`${CONTENT_SELECTOR} a[rel~="mw:WikiLink"]`);
  const facts = [
    `${home}.wikipedia.org`,
    document.querySelector<HTMLMetaElement>("meta[name=generator]")?.content,
    skin,
    isParsoid && "Parsoid",
    user ? "signed in" : "signed out",
  ];
  return [
    `Mistok ${version} self-test (${document.documentElement.dataset.mistok}, ${getBrowserName()})`,
    facts.filter(Boolean).join(", "),
  ];
}

function formatResult({ group, id, outcome, durationMs }: CheckResult): string[] {
  if (!outcome) return [];
  const notes = [
    outcome.status !== "passed" && outcome.cause,
    outcome.detail,
    outcome.status !== "skipped" && `${durationMs} ms`,
  ];
  return [`${outcome.status.padEnd(7)} ${group}/${id}: ${notes.filter(Boolean).join("; ")}`];
}

/** Plain English text for a bug report. It names neither the user nor the page. */
export function formatReport(
  results: readonly CheckResult[],
  home: string,
  pageContext: PageContext,
): string {
  const totals = (["passed", "failed", "skipped"] as const).map(
    (status) => `${countResults(results, status)} ${status}`,
  );
  return [
    ...formatEnvironment(home, pageContext),
    totals.join(", "),
    "",
    ...results.flatMap(formatResult),
  ].join("\n");
}
