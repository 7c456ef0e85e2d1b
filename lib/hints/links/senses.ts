import { getOrInsert } from "../../base/collections";
import { splitQualifier } from "../../wiki/titles";
import { getTitleMentionForms } from "./corpus";
import { isLinkable, type LinkHintData, resolveRedirect } from "./link-hint-data";
import { getPhraseForm, getPhraseKey, type Token, type TokenTable } from "./token-table";

/** An article that a phrase can denote. */
export interface Sense {
  title: string;
  /** The indexes of the corpus pages that link the phrase to `title`. */
  anchorPages: Set<number>;
  /** The number of those anchors that have the phrase's inflected form. */
  sameFormCount: number;
  /** The number of those anchors that are capitalized. */
  capitalizedCount: number;
  /** The number of those anchors that are in quotation marks. */
  quotedCount: number;
  /** How the phrase matches `title` or a redirect to it. Undefined if it only matches anchors. */
  titleMatch?: "exact" | "inflected" | "partial";
  /** Whether the phrase and the title agree in letter case, ignoring the first word unless it is an acronym. */
  hasMatchingCase: boolean;
  /** The qualifier or disambiguation entry that distinguishes the sense from its homonyms. */
  gloss: string;
}

type PhraseWords = readonly Omit<Token, "count">[];

/** In ascending order of strength. */
const TITLE_MATCHES = [undefined, "partial", "inflected", "exact"];

function isInflectionOfTitle(tokenTable: TokenTable, words: PhraseWords, titleWords: PhraseWords): boolean {
  return (
    words.length === titleWords.length &&
    words.every(({ form }, i) => tokenTable.getTitleForms(form).includes(titleWords[i]?.form ?? ""))
  );
}

function hasSameLemmas(tokenTable: TokenTable, words: PhraseWords, anchorForm: string): boolean {
  const anchorWords = anchorForm.split(" ");
  return words.every(({ form }, i) => {
    const anchorLemmas = tokenTable.getTitleForms(anchorWords[i] ?? "");
    return tokenTable.getTitleForms(form).some((lemma) => anchorLemmas.includes(lemma));
  });
}

export function createEmptySense(title: string): Sense {
  const gloss = splitQualifier(title).qualifier ?? "";
  return {
    title,
    anchorPages: new Set(),
    sameFormCount: 0,
    capitalizedCount: 0,
    quotedCount: 0,
    hasMatchingCase: true,
    gloss,
  };
}

function matchTitle(tokenTable: TokenTable, words: PhraseWords, title: string) {
  const name = getTitleMentionForms(title, tokenTable.locale).find((mentionForm) =>
    isInflectionOfTitle(tokenTable, words, tokenTable.tokenize(mentionForm)),
  );
  if (name === undefined) return undefined;
  const nameWords = tokenTable.tokenize(name);
  const fullMatch = getPhraseForm(nameWords) === getPhraseForm(words) ? "exact" : "inflected";
  const isAcronym = /^\p{Lu}{2}/u.test(name);
  const hasMatchingCase = nameWords.every(
    ({ isCapitalized }, i) => (i === 0 && !isAcronym) || isCapitalized === words[i]?.isCapitalized,
  );
  return { titleMatch: name === title ? fullMatch : "partial", hasMatchingCase } as const;
}

/** Collects the linkable senses of `words` from anchors, titles and the entries of disambiguation pages. */
export function findSenses(hintData: LinkHintData, words: PhraseWords) {
  const { tokenTable, anchors, titlesByPhrase } = hintData.corpus;
  const key = getPhraseKey(words);
  const form = getPhraseForm(words);
  const senses = new Map<string, Sense>();
  const getOrCreateSense = (linkTitle: string) => {
    const title = resolveRedirect(hintData, linkTitle);
    return getOrInsert(senses, title, () => createEmptySense(title));
  };
  for (const [title, stats] of anchors.get(key) ?? []) {
    if (!stats.forms.some((anchor) => anchor === form || hasSameLemmas(tokenTable, words, anchor))) continue;
    const sense = getOrCreateSense(title);
    for (const pageIndex of stats.pageIndexes) sense.anchorPages.add(pageIndex);
    sense.sameFormCount += stats.forms.filter((anchor) => anchor === form).length;
    sense.capitalizedCount += stats.capitalizedCount;
    sense.quotedCount += stats.quotedCount;
  }
  for (const title of titlesByPhrase.get(key) ?? []) {
    const match = matchTitle(tokenTable, words, title);
    if (!match) continue;
    const sense = getOrCreateSense(title);
    if (TITLE_MATCHES.indexOf(match.titleMatch) > TITLE_MATCHES.indexOf(sense.titleMatch))
      Object.assign(sense, match);
  }
  const disambiguationTitles = [...senses.keys()].filter(
    (title) => hintData.targets.get(title)?.isDisambiguation,
  );
  for (const pageTitle of disambiguationTitles) {
    if (!senses.get(pageTitle)?.titleMatch) continue;
    for (const { title, gloss } of hintData.listedSenses.get(pageTitle) ?? []) {
      const sense = getOrCreateSense(title);
      sense.titleMatch ??= "partial";
      sense.gloss = gloss;
    }
  }
  return {
    senses: [...senses.values()].filter(({ title }) => isLinkable(hintData, title)),
    disambiguationTitles,
  };
}
