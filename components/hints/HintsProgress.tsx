import { Progress } from "../ui/Progress";

/** Stands in for a hint list that has not rendered yet. */
export function HintsProgress({ label }: { label?: string }) {
  return (
    <div aria-busy>
      <Progress label={label} />
    </div>
  );
}
