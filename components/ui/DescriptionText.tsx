import type { Term } from "../../lib/wiki/items";
import { TermText } from "./TermText";

interface DescriptionTextProps {
  description?: Term;
  home: string;
  lifeYears?: string;
}

/** An item's description, followed by `lifeYears` unless it has a year of its own. */
export function DescriptionText({ description, home, lifeYears }: DescriptionTextProps) {
  return (
    <p>
      {description && <TermText term={description} home={home} />}
      {description && lifeYears && !/\d{3}/.test(description.text) && <span lang={home}> ({lifeYears})</span>}
    </p>
  );
}
