import { createSeededRandom, shuffleValues } from "../../lib/ml/logistic";
import { createEvaluationContext } from "../datasets/harness";
import type { Dataset } from "../sandbox/dataset/dataset";
import { startMediaWiki } from "../sandbox/mediawiki/mediawiki";
import { convertAllLinks, getConversionConfig } from "./rewrite-checks/convert-all";
import { compareRendering, seedStubTemplates } from "./rewrite-checks/rendering";

const DEFAULT_PAGE_COUNT = 60;
const SEED = 1;

/** Converts every link of a seeded sample of pages, and counts those that real MediaWiki renders differently. */
export async function evaluateRendering(
  dataset: Dataset,
  pageCount: number,
  reportLine: (line: string) => void,
) {
  const wikiConfig = getConversionConfig("uk");
  const articles = dataset.pages.filter(
    (page) => page.wiki === dataset.home && page.wikitext?.includes("[["),
  );
  const sample = shuffleValues(articles, createSeededRandom(SEED))
    .slice(0, pageCount)
    .map(({ title, wikitext = "" }) => ({ title, ...convertAllLinks(wikitext, wikiConfig) }));
  const totals = { pages: sample.length, converted: 0, rendered: 0, different: 0 };
  const wiki = await startMediaWiki();
  try {
    await seedStubTemplates(wiki, sample);
    for (const conversion of sample) {
      const { markerCount, difference } = await compareRendering(wiki, conversion);
      totals.converted += conversion.replacements.length;
      totals.rendered += markerCount;
      if (!difference) continue;
      totals.different++;
      reportLine(`${conversion.title}: ${difference}`);
    }
  } finally {
    await wiki.stop();
  }
  return totals;
}

export default async function runRenderingTask([
  directory,
  pages = String(DEFAULT_PAGE_COUNT),
]: string[]): Promise<void> {
  if (!/^[1-9]\d*$/.test(pages))
    throw new Error(`The number of pages must be a whole number above 0, not "${pages}"`);
  console.log(
    JSON.stringify(
      await evaluateRendering(createEvaluationContext(directory).dataset, Number(pages), console.error),
    ),
  );
}
