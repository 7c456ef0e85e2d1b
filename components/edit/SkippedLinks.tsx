import type { SkippedLink } from "../../lib/edits/plan";
import { buildPageUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import { message } from "./messages";
import css from "./skipped-links.css?inline";

const MAX_EXPANDED_COUNT = 5;

function SkipReasonText({ skippedLink: { reason, origin } }: { skippedLink: SkippedLink }) {
  const { home } = useMistok().api;
  if (!origin) return <>{message(`skipped-${reason}`)}</>;
  const { template, parameter } = origin;
  return (
    <>
      {parameter ? message("origin-parameter", parameter) : message("origin-template")}{" "}
      <a href={buildPageUrl(home, template)} target="_blank" rel="noopener">
        {template}
      </a>
    </>
  );
}

/** Lists `skippedLinks` with their skip reasons. */
export function SkippedLinks({ skippedLinks }: { skippedLinks: SkippedLink[] }) {
  if (skippedLinks.length === 0) return null;
  return (
    <details open={skippedLinks.length <= MAX_EXPANDED_COUNT} class="edit-skipped-links">
      <summary>{message("skipped-links", skippedLinks.length)}</summary>
      <style>{css}</style>
      <ul class="stack plain-list">
        {skippedLinks.map((skippedLink, index) => (
          <li key={index}>
            <code>{skippedLink.excerpt ?? `[[${skippedLink.title}]]`}</code>
            <p class="subtle">
              <SkipReasonText skippedLink={skippedLink} />
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
