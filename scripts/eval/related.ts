import { searchRelatedArticles } from "../../lib/reports/relations/search-related";
import { createEvaluationContext, runCases } from "../datasets/harness";

const WITHOUT_OPTION = "--without";

/** Prints the articles of one category that link to a page of another or, with `--without`, that link to none. */
export default async function evaluateRelated(args: string[]): Promise<void> {
  const [directory, sourceCategory, targetCategory, ...extraArgs] = args.filter(
    (arg) => arg !== WITHOUT_OPTION,
  );
  if (!sourceCategory || !targetCategory || extraArgs.length > 0)
    throw new Error(`Usage: npm run -s eval -- related DATASET CATEGORY_A CATEGORY_B [${WITHOUT_OPTION}]`);
  const context = createEvaluationContext(directory);
  await runCases(context, [{ sourceCategory, targetCategory }], async (query, api) => {
    const { linked, unlinked } = await searchRelatedArticles(api, context.wikiConfig, query);
    return (args.includes(WITHOUT_OPTION) ? unlinked : linked).map(({ title }) => [title]);
  });
}
