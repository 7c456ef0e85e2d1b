import { groupPagesByTitle, type LabelEvidence } from "../../../lib/reports/labels/propose-labels";
import { ItemIntro } from "../../facts/ItemIntro";
import { PageLink } from "../../hints/sections/PageLink";
import { message } from "./messages";

const MAX_SHOWN_PAGES = 3;

/** The item, and each title that templates give it with the articles that contain them. */
export function LabelEvidenceView({ evidence }: { evidence: LabelEvidence }) {
  const { item, uses } = evidence;
  return (
    <div class="label-evidence">
      <ItemIntro item={item} />
      {Array.from(groupPagesByTitle(uses), ([title, pages]) => (
        <p key={title} class="subtle">
          {message("named-in", title, pages.size)}{" "}
          {[...pages]
            .slice(0, MAX_SHOWN_PAGES)
            .map((page, index) => [index > 0 && "; ", <PageLink key={page} title={page} />])}
          {pages.size > MAX_SHOWN_PAGES && "; …"}
        </p>
      ))}
    </div>
  );
}
