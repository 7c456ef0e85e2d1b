import { getOrInsert } from "../../base/collections";
import { runChunked, yieldToMainThread } from "../../base/yielding";
import type { Article } from "../../similar-articles/types";
import { splitQualifier } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { extractPlainText, getAnchorText } from "../../wikitext/plain-text";
import { scanWikitextInSteps } from "../../wikitext/scan";
import { findSpanAt, mergeSpans } from "../../wikitext/spans";
import type { LinkLocale } from "./link-locale";
import {
  createTokenTable,
  getPhraseForm,
  getPhraseKey,
  MAX_PHRASE_WORDS,
  type PhraseKey,
  type Token,
  type TokenTable,
  WORD_PATTERN,
} from "./token-table";

export interface SamplePage {
  title: string;
  /** The `stemId` of each rendered word. Empty for a list page, which would inflate link probabilities. */
  stemIds: Int32Array;
  /** The number of distinct link targets. */
  linkCount: number;
}

/** The uses of one phrase as the anchor of one target. Only the first use on each page counts. */
export interface AnchorStats {
  pageIndexes: number[];
  forms: string[];
  capitalizedCount: number;
  /** The uses in which the link directly follows an opening quotation mark. */
  quotedCount: number;
}

/** Link statistics of a sample of articles, which approximate those of the wiki. Redirects are not resolved. */
export interface Corpus {
  tokenTable: TokenTable;
  /** Every "page index" in link hints refers to this array. */
  pages: SamplePage[];
  /** Phrase → link title → statistics. */
  anchors: Map<PhraseKey, Map<string, AnchorStats>>;
  /** Phrase → the members of `knownTitles` that it can denote. */
  titlesByPhrase: Map<PhraseKey, Set<string>>;
  /** Link title → indexes of the pages that link to it. */
  backlinks: Map<string, number[]>;
  knownTitles: Set<string>;
}

/** A page with more links per word than this is a list page. */
const LIST_LINK_DENSITY = 0.2;

export function createCorpus(locale: LinkLocale, baseTable?: TokenTable): Corpus {
  return {
    tokenTable: createTokenTable(locale, baseTable),
    pages: [],
    anchors: new Map(),
    titlesByPhrase: new Map(),
    backlinks: new Map(),
    knownTitles: new Set(),
  };
}

/** Returns the names for `title` in running text: the title without its qualifier, and its name variants. */
export function getTitleMentionForms(title: string, locale: LinkLocale): string[] {
  const name = splitQualifier(title).name.replace(/, .*/, "");
  return [name, ...locale.generateNameVariants(name)];
}

function addTitle({ knownTitles, titlesByPhrase, tokenTable }: Corpus, title: string): void {
  if (knownTitles.has(title)) return;
  knownTitles.add(title);
  for (const name of getTitleMentionForms(title, tokenTable.locale))
    getOrInsert(titlesByPhrase, getPhraseKey(tokenTable.tokenize(name)), () => new Set()).add(title);
}

export async function addTitles(corpus: Corpus, titles: Iterable<string>): Promise<void> {
  for (const title of titles) {
    await yieldToMainThread();
    addTitle(corpus, title);
  }
}

function addAnchor(
  corpus: Corpus,
  pageIndex: number,
  words: Token[],
  linkTitle: string,
  isQuoted: boolean,
): void {
  if (words.length === 0 || words.length > MAX_PHRASE_WORDS) return;
  const statsByTitle = getOrInsert(corpus.anchors, getPhraseKey(words), () => new Map());
  const stats = getOrInsert(statsByTitle, linkTitle, () => ({
    pageIndexes: [],
    forms: [],
    capitalizedCount: 0,
    quotedCount: 0,
  }));
  if (stats.pageIndexes.at(-1) === pageIndex) return;
  stats.pageIndexes.push(pageIndex);
  stats.forms.push(getPhraseForm(words));
  if (words[0]?.isCapitalized) stats.capitalizedCount++;
  if (isQuoted) stats.quotedCount++;
}

export async function addArticle(corpus: Corpus, article: Article, wikiConfig: WikiConfig): Promise<void> {
  const { tokenTable } = corpus;
  await yieldToMainThread();
  const page = await runChunked(scanWikitextInSteps(article.wikitext, wikiConfig));
  await yieldToMainThread();
  const plainText = extractPlainText(page);
  await yieldToMainThread();
  const words: Token[] = [];
  for (const [i, spelling] of (plainText.match(WORD_PATTERN) ?? []).entries()) {
    if (i % 500 === 0) await yieldToMainThread();
    words.push(tokenTable.getToken(spelling));
  }
  await yieldToMainThread();
  const stemIds = new Int32Array(words.length);
  words.forEach((word, i) => {
    word.count++;
    stemIds[i] = word.stemId;
  });
  const links = page.links.filter(({ kind, title }) => kind === "article" && title);
  const nonProseSpans = mergeSpans([...page.regions.template, ...page.regions.ref, ...page.regions.file]);
  const proseLinkCount = links.filter(({ start }) => !findSpanAt(nonProseSpans, start)).length;
  const isListPage = proseLinkCount > LIST_LINK_DENSITY * words.length;
  const samplePage = { title: article.title, stemIds: isListPage ? new Int32Array() : stemIds, linkCount: 0 };
  const pageIndex = corpus.pages.push(samplePage) - 1;
  addTitle(corpus, article.title);
  for (const [i, link] of links.entries()) {
    if (i % 100 === 0) await yieldToMainThread();
    const backlinks = getOrInsert(corpus.backlinks, link.title, () => []);
    if (backlinks.at(-1) !== pageIndex) {
      backlinks.push(pageIndex);
      samplePage.linkCount++;
    }
    addTitle(corpus, link.title);
    const anchor = getAnchorText(page, link);
    const isQuoted = /[«„"]/.test(`${page.text[link.start - 1]}${anchor[0]}`);
    addAnchor(corpus, pageIndex, tokenTable.tokenize(anchor), link.title, isQuoted);
  }
}

interface TrieNode {
  children?: Map<number, TrieNode>;
  /** Set on a node that ends a phrase. */
  pageIndexes?: number[];
}

/** Maps each of `keys` to the indexes of the pages that contain the phrase, in one pass over `corpus`. */
export async function findMentioningPages(
  corpus: Corpus,
  keys: PhraseKey[],
): Promise<Map<PhraseKey, number[]>> {
  const roots: TrieNode[] = [];
  const pageIndexesByKey = new Map<PhraseKey, number[]>();
  for (const key of keys) {
    const [firstStemId = 0, ...remainingStemIds] = key.split(",").map(Number);
    let node = roots[firstStemId] ?? {};
    roots[firstStemId] = node;
    for (const stemId of remainingStemIds) {
      node.children ??= new Map();
      node = getOrInsert(node.children, stemId, () => ({}));
    }
    node.pageIndexes = [];
    pageIndexesByKey.set(key, node.pageIndexes);
  }
  for (const [pageIndex, { stemIds }] of corpus.pages.entries()) {
    await yieldToMainThread();
    for (let startIndex = 0; startIndex < stemIds.length; startIndex++) {
      let node = roots[stemIds[startIndex] ?? 0];
      for (let wordIndex = startIndex + 1; node; wordIndex++) {
        if (node.pageIndexes && node.pageIndexes.at(-1) !== pageIndex) node.pageIndexes.push(pageIndex);
        node = node.children?.get(stemIds[wordIndex] ?? 0);
      }
    }
  }
  return pageIndexesByKey;
}
