import { Notice } from "../ui/Notice";
import { RejectionList } from "../ui/RejectionList";
import { message } from "./messages";
import type { useRejections } from "./use-rejections";

/** Lists the rejected candidates of one link. */
export function LinkRejections({
  rejections,
  restoreCandidate,
  hasStoreFailed,
}: ReturnType<typeof useRejections>) {
  return (
    <>
      <RejectionList
        className="subtle"
        rejections={rejections}
        onRestore={restoreCandidate}
        renderLabel={({ label }) => message("rejected", label)}
      />
      {hasStoreFailed && <Notice kind="warning">{message("not-stored")}</Notice>}
    </>
  );
}
