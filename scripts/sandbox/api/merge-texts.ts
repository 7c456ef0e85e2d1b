import { diff3Merge } from "node-diff3";

/** Three-way merge by lines, as in MediaWiki. Returns undefined if the two changes conflict. */
export function mergeTexts(baseText: string, submittedText: string, currentText: string): string | undefined {
  const regions = diff3Merge(submittedText.split("\n"), baseText.split("\n"), currentText.split("\n"));
  return regions.some((region) => region.conflict)
    ? undefined
    : regions.flatMap((region) => region.ok).join("\n");
}
