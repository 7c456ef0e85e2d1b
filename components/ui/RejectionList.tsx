import type { ComponentChildren } from "preact";
import { getRejectionKey } from "../../lib/settings/entries";
import type { Rejection } from "../../lib/settings/preferences";
import { Button } from "./Button";
import { message } from "./messages";

interface RestoreButtonProps {
  rejection: Rejection;
  onRestore(rejection: Rejection): void;
}

export function RestoreButton({ rejection, onRestore }: RestoreButtonProps) {
  return (
    <Button
      weight="link"
      aria-label={message("restore-label", rejection.label)}
      onClick={() => onRestore(rejection)}
    >
      {message("restore")}
    </Button>
  );
}

interface RejectionListProps {
  rejections: Rejection[];
  onRestore(rejection: Rejection): void;
  /** Renders the text of a row. Defaults to `rejection.label`. */
  renderLabel?(rejection: Rejection): ComponentChildren;
  className?: string;
}

export function RejectionList({ rejections, onRestore, renderLabel, className = "" }: RejectionListProps) {
  if (rejections.length === 0) return null;
  return (
    <ul class={`plain-list ${className}`}>
      {rejections.map((rejection) => (
        <li key={getRejectionKey(rejection)}>
          {renderLabel?.(rejection) ?? rejection.label}{" "}
          <RestoreButton rejection={rejection} onRestore={onRestore} />
        </li>
      ))}
    </ul>
  );
}
