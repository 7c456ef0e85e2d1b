import {
  cdxIconArticleRedirect,
  cdxIconCheck,
  cdxIconHelpNotice,
  cdxIconSuccess,
} from "@wikimedia/codex-icons";
import type { Proposal } from "../../lib/matching/types";
import { buildPageUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import { message as itemMessage } from "../item/messages";
import { formatReasons } from "../item/reasons";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { message } from "./messages";

const ICONS = { sure: cdxIconSuccess, likely: cdxIconCheck, unsure: cdxIconHelpNotice };

interface VerdictProps {
  proposal: Proposal;
  onReject?(): void;
}

export function Verdict({ proposal: { verdict, reasons, existing }, onReject }: VerdictProps) {
  const { home } = useMistok().api;
  return (
    <div class={`card-verdict card-${existing ? "existing" : verdict}`} role="status">
      <Icon icon={existing ? cdxIconArticleRedirect : ICONS[verdict]} />
      <div>
        {onReject && (
          <Button weight="link" onClick={onReject}>
            {message("reject")}
          </Button>
        )}
        {(!existing || verdict !== "sure") && (
          <b class="card-verdict-name">{itemMessage(`verdict-${verdict}`)}</b>
        )}
        {existing && (
          <p>
            {message(`existing-${existing.cause}`)}:{" "}
            <a href={buildPageUrl(home, existing.title)}>
              <b>{existing.title}</b>
            </a>
          </p>
        )}
        <p class="subtle">{formatReasons(reasons)}</p>
      </div>
    </div>
  );
}
