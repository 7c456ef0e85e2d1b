import * as v from "valibot";
import type { Api } from "../../lib/api/client";
import { fetchItems } from "../../lib/api/entities";
import { fetchSelectedPages } from "../../lib/api/item-pages";
import { splitIntoBatches } from "../../lib/api/query";
import { getOrInsert } from "../../lib/base/collections";
import { type CasesFile, CasesFileSchema } from "../../lib/settings/cases-file";
import { isItemId } from "../../lib/wiki/items";
import {
  type AuditCase,
  fetchPageLinks,
  type PageSource,
  type ProgressReporter,
  scorePages,
} from "./score-pages";

/** Throws an error that names the first invalid field of `text`. */
export function parseCasesFile(text: string): CasesFile {
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), CasesFileSchema), text);
  if (success) return output;
  throw new Error(
    `--cases is not a Mistok cases file: ${v.getDotPath(issues[0]) ?? "content"}: ${issues[0].message}`,
  );
}

/** Restores the page as it was before the edit. Drops a case whose title has become an article. */
async function fetchCasePage(api: Api, pageTitle: string, allCases: AuditCase[]) {
  const page = await fetchPageLinks(api, pageTitle);
  const answers = allCases.flatMap(({ answer = "" }) => (isItemId(answer) ? answer : []));
  const items = await fetchItems(api, answers, { languages: [api.home], wikis: [api.home] });
  const retargetTitles = new Set(Array.from(items.values(), ({ articles }) => articles[api.home]));
  const batches = splitIntoBatches(allCases.map(({ title }) => title));
  const titlePages = (
    await Promise.all(batches.map((titles) => fetchSelectedPages(api, api.home, { titles })))
  ).flat();
  const missingTitles = new Set(titlePages.flatMap(({ title, missing }) => (missing ? title : [])));
  const redTitles = new Set([...page.redLinks.map(({ title }) => title), ...missingTitles]);
  return {
    page: {
      ...page,
      redLinks: Array.from(redTitles, (title) => ({ title })),
      blueLinks: page.blueLinks.filter((title) => !retargetTitles.has(title)),
    },
    cases: allCases.filter(({ title }) => missingTitles.has(title)),
  };
}

/** A rejection stores no page, so it is scored on the first page that links to its title. */
async function fetchRejectionPage(api: Api, title: string, rejectedItems: string[]) {
  const [page] = await fetchSelectedPages(api, api.home, { linksTo: [title] }, { maxRequests: 1 });
  return page && fetchCasePage(api, page.title, [{ title, rejectedItems }]);
}

/** Scores the matcher against the accepted and rejected matches that an editor exported. It only reads. */
export async function auditCases(
  api: Api,
  { wiki, accepted, rejected }: CasesFile,
  reportProgress: ProgressReporter,
) {
  if (wiki !== api.home) throw new Error(`--cases is from the wiki "${wiki}", but --wiki is "${api.home}"`);
  const casesByPage = new Map<string, AuditCase[]>();
  for (const { page, title, item } of accepted)
    getOrInsert(casesByPage, page, () => []).push({ title, answer: item });
  // Skip the rejections of an accepted title: its `answer` already marks those items as incorrect.
  const acceptedTitles = new Set(accepted.map(({ title }) => title));
  const rejectedItemsByTitle = new Map<string, string[]>();
  for (const { title, item } of rejected)
    if (!acceptedTitles.has(title)) getOrInsert(rejectedItemsByTitle, title, () => []).push(item);
  const sources: PageSource[] = [
    ...Array.from(casesByPage, ([name, cases]) => ({
      name,
      fetchCases: () => fetchCasePage(api, name, cases),
    })),
    ...Array.from(rejectedItemsByTitle, ([name, items]) => ({
      name,
      fetchCases: () => fetchRejectionPage(api, name, items),
    })),
  ];
  const report = await scorePages(api, sources, reportProgress);
  if (report.cases === 0)
    throw new Error("No case in --cases could be scored: none is a red title with a readable page");
  return { ...report, unscoredCases: accepted.length + rejectedItemsByTitle.size - report.cases };
}
