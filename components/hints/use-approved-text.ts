import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type ApprovedText, isSameText } from "../../lib/hints/unsaved-text";
import { usePreferences } from "../context/app-context";

/**
 * The only source of `ApprovedText`. `text` is undefined while nothing can be approved; `savedText` is undefined
 * if it was not fetched. `approveText` is set while the editor holds text that is neither saved nor approved.
 */
export function useApprovedText(text: string | undefined, savedText: string | undefined) {
  const { sendUnsavedText } = usePreferences().settings;
  const [approved, setApproved] = useState<ApprovedText>();
  const unsentText = useMemo(
    () =>
      text?.trim() && !isSameText(text, savedText) && !isSameText(text, approved?.text) ? text : undefined,
    [text, savedText, approved],
  );
  useLayoutEffect(() => {
    if (sendUnsavedText && unsentText) setApproved({ text: unsentText, source: "opt-in" });
    else if (!sendUnsavedText) setApproved((current) => (current?.source === "opt-in" ? undefined : current));
  }, [sendUnsavedText, unsentText]);
  const approveText =
    unsentText && !sendUnsavedText ? () => setApproved({ text: unsentText, source: "click" }) : undefined;
  return { approved, approveText };
}
