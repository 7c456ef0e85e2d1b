import { cdxIconCopy } from "@wikimedia/codex-icons";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import css from "./copy-button.css?inline";
import { message } from "./messages";

/** Copies the result of `getText`. If the browser denies clipboard access, shows it in a read-only field. */
export function CopyButton({ label, getText }: { label: string; getText(): string }) {
  const [outcome, setOutcome] = useState<{ uncopiedText?: string }>();
  function copyText() {
    const text = getText();
    navigator.clipboard.writeText(text).then(
      () => setOutcome({}),
      () => setOutcome({ uncopiedText: text }),
    );
  }
  return (
    <div class="row copy-button">
      <style>{css}</style>
      <Button icon={cdxIconCopy} onClick={copyText}>
        {label}
      </Button>
      <span class="subtle" role="status">
        {outcome && message(outcome.uncopiedText ? "not-copied" : "copied")}
      </span>
      {outcome?.uncopiedText && (
        <textarea
          readOnly
          aria-label={label}
          value={outcome.uncopiedText}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}
