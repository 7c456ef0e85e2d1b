import type { Dataset } from "../sandbox/dataset/dataset";
import { createSandbox, type Sandbox } from "../sandbox/sandbox";
import { Corpus } from "../sandbox/search/corpus";

/** Creates a sandbox with its lazy indexes built, whose cost would otherwise be added to the first measured requests. */
export async function createIndexedSandbox(dataset: Dataset): Promise<Sandbox> {
  const sandbox = createSandbox(dataset);
  for (const site of ["uk", "en", "wikidata"]) {
    const wiki = sandbox.getWiki(site);
    for (const field of ["names", "text"] as const) Corpus.getOrCreate(sandbox.sites, wiki).getIndex(field);
    for (const table of ["links", "categories", "templates"] as const) wiki.getSourcePages(table, "");
  }
  const apiPath = "w/api.php?origin=*&format=json&formatversion=2";
  await sandbox.fetch(`https://www.wikidata.org/${apiPath}&action=wbsearchentities&search=a&language=en`);
  await sandbox.fetch(`/${apiPath}&action=query&list=prefixsearch&pssearch=a`);
  return sandbox;
}
