import { getOrInsert } from "../../lib/base/collections";
import { WORD_PATTERN } from "../../lib/hints/links/token-table";
import { createSeededRandom } from "../../lib/ml/logistic";
import type { Morphology } from "../../lib/wiki/locale/morphology";
import { normalizeTitle } from "../../lib/wiki/titles";
import { toComparisonKey } from "../../lib/wikis/text-folding";
import type { Dataset } from "../sandbox/dataset/dataset";

/**
 * Adds an article for every word that occurs at least twice, whatever its part of speech, so that titles are
 * denser than on a real wiki. With `share` below 1, only that fraction of the words get one.
 */
export function createDenseTitleDataset(dataset: Dataset, morphology: Morphology, share = 1): Dataset {
  const pages = dataset.pages.filter(({ wiki }) => wiki === dataset.home);
  const wordCounts = new Map<string, number>();
  for (const { wikitext = "" } of pages)
    for (const word of wikitext.match(WORD_PATTERN) ?? [])
      wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
  const formsByStem = new Map<string, Map<string, number>>();
  for (const [word, count] of wordCounts) {
    const form = toComparisonKey(word);
    if (!/^\p{L}{3,}$/u.test(form)) continue;
    const forms = getOrInsert(formsByStem, morphology.stemWord(form), () => new Map());
    forms.set(form, (forms.get(form) ?? 0) + count);
  }
  const existingTitles = new Set(pages.map(({ title }) => toComparisonKey(title)));
  const random = createSeededRandom(1);
  const addedPages = [...formsByStem.values()].flatMap((forms) => {
    const useCount = [...forms.values()].reduce((sum, count) => sum + count);
    if (useCount < 2 || [...forms.keys()].some((form) => existingTitles.has(form))) return [];
    // The title is the form that most uses of the word could be inflections of.
    const titleScores = new Map<string, number>();
    for (const [form, count] of forms)
      for (const title of new Set(morphology.getTitleForms(form)))
        if (forms.has(title) || existingTitles.has(title))
          titleScores.set(title, (titleScores.get(title) ?? 0) + count);
    const [title = ""] = [...titleScores].sort((a, b) => b[1] - a[1])[0] ?? [];
    return existingTitles.has(title) || random() >= share
      ? []
      : [{ wiki: dataset.home, title: normalizeTitle(title), links: [] }];
  });
  return { ...dataset, pages: [...dataset.pages, ...addedPages] };
}
