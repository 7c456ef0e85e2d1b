import { join } from "node:path";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { extractPlainText } from "../../lib/wikitext/plain-text";
import { scanWikitext } from "../../lib/wikitext/scan";
import { loadDataset } from "../datasets/dataset-files";
import { assertRequestsImplemented } from "../datasets/harness";
import { createSandboxClient } from "../sandbox/client";
import { type DatasetItem, defineDataset } from "../sandbox/dataset/dataset";
import { createSandbox } from "../sandbox/sandbox";
import { fetchItemDraft } from "./draft";
import { readInfoboxFields } from "./draft-fields";
import { readLines, readValueLabels } from "./summary";

const USAGE = "Usage: npm run -s eval -- draft-articles DATASET DATA_DIRECTORY";

interface RawEntity {
  id: string;
  labels?: Record<string, { value: string }>;
  claims?: DatasetItem["claims"];
}

function loadItems(dataDirectory: string): DatasetItem[] {
  const entities = readLines(join(dataDirectory, "entities.jsonl.gz"))
    .filter((line) => line.trim())
    .map((line): RawEntity => JSON.parse(line));
  return [
    ...readValueLabels(join(dataDirectory, "value-labels-uk.tsv")).map(({ id, uk, en }) => ({
      id,
      labels: { uk, en },
    })),
    ...entities.map(({ id, labels = {}, claims }) => ({
      id,
      claims,
      labels: Object.fromEntries(Object.entries(labels).map(([language, { value }]) => [language, value])),
    })),
  ];
}

/** Drafts each real article whose title is the label of a real entity, without that article, and prints both. */
export default async function evalDraftArticles([directory, dataDirectory]: string[]): Promise<void> {
  if (!directory || !dataDirectory) throw new Error(USAGE);
  const { home, pages } = loadDataset(directory);
  const { items } = defineDataset({ items: loadItems(dataDirectory) });
  const itemsByLabel = new Map(
    items.toSorted((a, b) => countClaims(a) - countClaims(b)).map((item) => [item.labels[home], item]),
  );
  const linkedPages = pages.map((page) => ({
    ...page,
    item: page.redirect ? undefined : itemsByLabel.get(page.title)?.id,
  }));
  const sandbox = createSandbox(defineDataset({ home, pages: linkedPages, items }));
  for (const { title, item: id, wikitext } of linkedPages) {
    const item = itemsByLabel.get(title);
    if (!id || !item || !wikitext || countClaims(item) === 0) continue;
    sandbox.log.length = 0;
    const { text, error } = await fetchItemDraft(createSandboxClient(sandbox), title, id);
    assertRequestsImplemented(sandbox);
    const page = scanWikitext(text, getWikiConfig(home));
    const prose = extractPlainText(page).replace(/\s+/g, " ").trim();
    console.log([title, id, `${sandbox.log.length - 1} requests`, error?.message ?? prose].join("\t"));
    const infobox = page.templates.find(({ start }) => start === 0)?.name;
    if (!infobox) continue;
    const articleFields = readInfoboxFields(wikitext, infobox);
    for (const [name, value] of readInfoboxFields(text, infobox))
      console.log(["", name, value, articleFields.get(name) ?? ""].join("\t"));
  }
}

function countClaims({ claims = {} }: DatasetItem): number {
  return Object.keys(claims).length;
}
