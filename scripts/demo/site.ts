import { normalizeTitle } from "../../lib/wiki/titles";
import { buildIndexUrl, buildPageUrl } from "../../lib/wiki/urls";
import { loadDataset } from "../datasets/dataset-files";
import type { Dataset } from "../sandbox/dataset/dataset";
import { demoDataset, START_PAGE } from "../sandbox/demo-dataset";
import { createSandbox } from "../sandbox/sandbox";
import { type NetworkOptions, serveSandbox } from "../sandbox/server";

const DEMO_USER = "Демо";

/** The wiki that the demo opens. */
export interface Site {
  home: string;
  startUrl: string;
  chromiumArgs: string[];
  close(): Promise<void>;
}

export function createLiveSite(title = START_PAGE): Site {
  return { home: "uk", startUrl: buildPageUrl("uk", title), chromiumArgs: [], close: async () => {} };
}

/** Returns `requestedTitle`, or by default the first page with a red link. */
function selectStartPage(dataset: Dataset, requestedTitle: string | undefined): string {
  const pages = dataset.pages.filter(({ wiki }) => wiki === dataset.home);
  const titles = new Set(pages.map(({ title }) => title));
  const title =
    requestedTitle === undefined
      ? (pages.find(({ links }) => links?.some((link) => !titles.has(link))) ?? pages[0])?.title
      : normalizeTitle(requestedTitle);
  if (title === undefined)
    throw new Error(`This dataset has no page in its home edition, "${dataset.home}".`);
  if (!titles.has(title)) throw new Error(`This dataset has no page "${requestedTitle}".`);
  return title;
}

/** Serves a dataset on loopback, signed in as `DEMO_USER`. Edits are kept in memory until `close`. */
export async function serveDataset(
  directory: string | undefined,
  title: string | undefined,
  network?: NetworkOptions,
): Promise<Site> {
  const dataset = directory === undefined ? demoDataset : loadDataset(directory);
  const returnto = selectStartPage(dataset, title ?? (directory === undefined ? START_PAGE : undefined));
  const { chromiumArgs, close } = await serveSandbox(createSandbox(dataset), network);
  const startUrl = buildIndexUrl(dataset.home, { title: "Special:UserLogin", wpName: DEMO_USER, returnto });
  // `--test-type` suppresses the warning bar about the flags that keep the browser offline.
  return { home: dataset.home, startUrl, chromiumArgs: [...chromiumArgs, "--test-type"], close };
}
