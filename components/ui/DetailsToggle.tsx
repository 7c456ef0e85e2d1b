import { cdxIconCollapse, cdxIconExpand } from "@wikimedia/codex-icons";
import { Button } from "./Button";

interface DetailsToggleProps {
  label: string;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

/** The icon button that expands and collapses the details of a table row. */
export function DetailsToggle({ label, isOpen, onToggle }: DetailsToggleProps) {
  return (
    <Button
      weight="quiet"
      icon={isOpen ? cdxIconCollapse : cdxIconExpand}
      label={label}
      aria-expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
    />
  );
}
