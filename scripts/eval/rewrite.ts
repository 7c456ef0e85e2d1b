import { scanWikitext } from "../../lib/wikitext/scan";
import { createEvaluationContext } from "../datasets/harness";
import type { Dataset } from "../sandbox/dataset/dataset";
import { convertAllLinks, getConversionConfig } from "./rewrite-checks/convert-all";
import { findDamage } from "./rewrite-checks/damage";

export function evaluateRewrite(dataset: Dataset, reportLine: (line: string) => void) {
  const wikiConfig = getConversionConfig(dataset.home);
  const totals = { links: 0, converted: 0, damaged: 0 };
  const skipCounts: Record<string, number> = {};
  for (const { wiki, title, wikitext, redirect } of dataset.pages) {
    if (wiki !== dataset.home || !wikitext || redirect) continue;
    const conversion = convertAllLinks(wikitext, wikiConfig);
    const unintendedChanges = findDamage(conversion);
    totals.links += conversion.links.length;
    totals.converted += conversion.replacements.length;
    totals.damaged += unintendedChanges.length;
    for (const description of unintendedChanges) reportLine(`${title}: ${description}`);
    for (const { skipReason } of conversion.skipped)
      skipCounts[skipReason] = (skipCounts[skipReason] ?? 0) + 1;
  }
  reportLine(`Left alone: ${JSON.stringify(skipCounts)}`);
  return totals;
}

/** CPU time of one scan, the first included, scaled to 300 KB of the dataset's text. */
function measureScanTime({ home, pages }: Dataset): string {
  const wikiConfig = getConversionConfig(home);
  const texts = pages.flatMap(({ wikitext }) => wikitext ?? []);
  const byteCount = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  const startUsage = process.cpuUsage();
  for (const text of texts) scanWikitext(text, wikiConfig);
  const { user, system } = process.cpuUsage(startUsage);
  return `Scanning: ${(((user + system) / 1000 / byteCount) * 300_000).toFixed(1)} ms of CPU for 300 KB`;
}

export default async function runRewriteTask([directory]: string[]): Promise<void> {
  const { dataset } = createEvaluationContext(directory);
  if (dataset.pages.some(({ wikitext }) => wikitext)) console.error(measureScanTime(dataset));
  const { links, converted, damaged } = evaluateRewrite(dataset, console.error);
  console.log(`{"links": ${links}, "converted": ${converted}, "damaged": ${damaged}}`);
}
