import { isLikelyUnselected } from "../../lib/edits/review-rows";
import { selectRows } from "../../lib/edits/review-selections";
import { FirstMentionCheckbox } from "../item/FirstMentionCheckbox";
import { Button } from "../ui/Button";
import { message } from "./messages";
import type { Review } from "./use-review";

export function SelectionTools({ review }: { review: Review }) {
  const likelyRows = review.unsavedRows.filter(isLikelyUnselected);
  return (
    <>
      {/* `aria-disabled`, because `disabled` would drop the focus after the click. */}
      <Button aria-disabled={likelyRows.length === 0} onClick={() => selectRows(likelyRows)}>
        {message("select-likely", likelyRows.length)}
      </Button>
      <FirstMentionCheckbox />
    </>
  );
}
