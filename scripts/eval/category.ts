import { buildReport, DEFAULT_LIMITS } from "../../lib/reports/red-links/build-report";
import { parseScope } from "../../lib/reports/scope";
import {
  assertRequestsImplemented,
  createEvaluationContext,
  type EvaluationContext,
} from "../datasets/harness";

/** Returns one row for each red title of the category `name`: title, article count, item id, verdict. */
export async function reportCategory(context: EvaluationContext, name: string) {
  const { sandbox, wikiConfig } = context;
  const scope = parseScope({ kind: "category", source: name }, wikiConfig);
  if (!scope)
    throw new Error(`Invalid category name «${name}». Usage: npm run -s eval -- category DATASET NAME`);
  sandbox.log.length = 0;
  let countingRequestCount: number | undefined;
  const { index, matchByTitle } = await buildReport({
    api: context.createUncachedClient(),
    wikiConfig,
    scope,
    limits: DEFAULT_LIMITS,
    languages: ["en"],
    isRejected: () => false,
    runStep: (_key, computeResult) => computeResult(),
    onProgress({ phase }) {
      if (phase === "templates") countingRequestCount ??= sandbox.log.length;
    },
  });
  assertRequestsImplemented(sandbox);
  const rows = index.listUsages().map(({ title, pages }) => {
    const match = matchByTitle.get(title);
    return [title, String(pages.length), match?.firstItem ?? "", match?.firstItem ? match.verdict : ""];
  });
  const matchingRequestCount = sandbox.log.length - (countingRequestCount ?? 0);
  return { rows, articleCount: index.articleByTitle.size, countingRequestCount, matchingRequestCount };
}

export default async function evaluateCategory([directory, name = ""]: string[]): Promise<void> {
  const report = await reportCategory(createEvaluationContext(directory), name);
  process.stdout.write(report.rows.map((row) => `${row.join("\t")}\n`).join(""));
  console.error(
    `${report.articleCount} articles, ${report.rows.length} red titles: ${report.countingRequestCount} requests to list and count, ${report.matchingRequestCount} to match`,
  );
}
