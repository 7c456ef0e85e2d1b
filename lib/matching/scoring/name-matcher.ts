import { memoizeByKey } from "../../base/collections";
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { computeNetworkLogit } from "../../ml/network";
import { splitQualifier } from "../../wiki/titles";
import { alignWords, computePairWeight } from "../names/align-words";
import { createAnalogyIndex, type TitlePair } from "../names/analogy-index";
import { createLexicon } from "../names/lexicon";
import { extractNameFeatures } from "../names/name-features";
import type { NameModel } from "../names/name-model";
import { isMainToken, parseName } from "../names/parse-name";
import { toBaseNameKey } from "../names/same-name";
import { isRewording } from "../names/title-variants";
import { createTranslationLoader } from "../names/translation-loader";
import type { CandidateItem, CandidateName, RetrievalState } from "../retrieval/retrieval-state";
import type { RedLink } from "../types";
import { MIN_LOG_ODDS, removeQualifier } from "./candidate-checks";

interface ScoredName {
  logOdds: number;
  name: CandidateName;
  /** The text that `name` was compared with: the link's `title`, `text` or `foreignName`. */
  linkName: string;
}

/** The best match between the names of `candidate` and those of a link. */
export interface NameMatch extends ScoredName {
  candidate: CandidateItem;
  /** The best log-odds for the link's `title` alone. */
  titleLogOdds: number;
  logOddsByLanguage: Map<string, number>;
  /** The name that has the log-odds in `logOddsByLanguage`. */
  nameByLanguage: Map<string, CandidateName>;
  /** `name` and `linkName` have a rare word in common. Set for the matches of a shortlist only. */
  hasSharedWord?: boolean;
  /** The field of the link that equals a name of `candidate`, ignoring qualifiers. */
  exactField?: "title" | "foreignName";
  analogy?: TitlePair;
  /** The best match among the names that are not redirect titles. */
  directMatch?: ScoredName;
  /** The best match among the redirect titles. */
  redirectMatch?: ScoredName;
}

/** For a home-language name that is not a rewording: «Збірна Естонії» and «Збірна Японії» only look similar. */
export const DIFFERENT_NAME_LOG_ODDS = -7;
/** Subtracted from the log-odds of a link's `text`, which is often a paraphrase. */
const LINK_TEXT_PENALTY = 2;
const MIN_SHARED_WORD_WEIGHT = 5;

export type NameMatcher = ReturnType<typeof createNameMatcher>;

function recordScore(match: NameMatch, scoredName: ScoredName) {
  const { logOdds, name } = scoredName;
  const { logOddsByLanguage } = match;
  if (logOdds > (logOddsByLanguage.get(name.language) ?? -Infinity)) {
    logOddsByLanguage.set(name.language, logOdds);
    match.nameByLanguage.set(name.language, name);
  }
  // On a tie the redirect is kept, so that `isRedirectDependent` compares it with its target.
  if (logOdds > match.logOdds || (name.redirect && logOdds === match.logOdds))
    Object.assign(match, scoredName);
  const field = name.redirect ? "redirectMatch" : "directMatch";
  if (logOdds > (match[field]?.logOdds ?? MIN_LOG_ODDS)) match[field] = scoredName;
}

/** Scores links against candidates with the name network. Each pair of names is scored once. */
export function createNameMatcher(state: RetrievalState, model: NameModel) {
  const homeLanguage = state.wikiConfig.language;
  const lexicon = createLexicon(model.lexicon);
  const getParsedName = memoizeByKey(parseName);
  const getBaseNameKey = memoizeByKey(toBaseNameKey);
  const createScoreCache = () =>
    memoizeByKey((homeText) =>
      memoizeByKey((foreignText) =>
        computeNetworkLogit(
          model.network,
          extractNameFeatures(lexicon, getParsedName(homeText), getParsedName(foreignText)),
        ),
      ),
    );
  let getScorer = createScoreCache();
  const analogyIndex = createAnalogyIndex((homeText, foreignText) => getScorer(homeText)(foreignText));

  function getLinkNames({ title, text, foreignName }: RedLink) {
    const linkNames = [title, foreignName].flatMap((linkName) => (linkName ? { linkName, penalty: 0 } : []));
    if (!text || text === title) return linkNames;
    const minWordCount = Math.max(2, getParsedName(getBaseNameKey(title)).words.length);
    const isFullName = !isCyrillic(text) || getParsedName(text).words.length >= minWordCount;
    return isFullName ? [...linkNames, { linkName: text, penalty: LINK_TEXT_PENALTY }] : linkNames;
  }

  const translationLoader = createTranslationLoader({
    lexicon,
    loadShard: model.loadTranslations,
    getNames: (link) => getLinkNames(link).map(({ linkName }) => getParsedName(linkName)),
    onChange() {
      getScorer = createScoreCache();
    },
  });

  function scoreName(linkName: string, { text, language }: CandidateName): number {
    const isDifferentName =
      language === homeLanguage && !isRewording(getParsedName(linkName), getParsedName(text));
    if (isDifferentName) return DIFFERENT_NAME_LOG_ODDS;
    const [baseLinkName, baseText] = [splitQualifier(linkName).name, removeQualifier(text)];
    // Two qualifiers are left to `compareQualifier`: their agreement must not compensate for different names.
    const hasTwoQualifiers = baseLinkName !== linkName && baseText !== text;
    return Math.max(
      getScorer(baseLinkName)(baseText),
      hasTwoQualifiers ? getScorer(baseLinkName)(splitQualifier(text).name) : getScorer(linkName)(text),
    );
  }

  const hasSharedWord = ({ linkName, name }: ScoredName) =>
    alignWords(lexicon, getParsedName(linkName).words, getParsedName(name.text).words).pairs.some(
      (pair) => isMainToken(pair.home) && computePairWeight(lexicon, pair) > MIN_SHARED_WORD_WEIGHT,
    );

  function applyAnalogies(match: NameMatch, title: string, analogies: TitlePair[]) {
    const { articles } = match.candidate;
    const foreignTitle = articles[state.referenceLanguage];
    if (!foreignTitle || articles[homeLanguage]) return;
    for (const analogy of analogies) {
      const logOdds = analogyIndex.scoreAnalogy(analogy, getParsedName(title), getParsedName(foreignTitle));
      if (logOdds > 0 && logOdds > match.logOdds - 3)
        Object.assign(match, { analogy, logOdds: Math.max(logOdds, match.logOdds) });
    }
  }

  /** Returns `undefined` if `candidate` has no names. */
  function matchNames(
    link: RedLink,
    candidate: CandidateItem,
    analogies: TitlePair[] = [],
  ): NameMatch | undefined {
    const { title, foreignName } = link;
    const [firstName] = candidate.names;
    if (!firstName) return undefined;
    const match: NameMatch = {
      candidate,
      name: firstName,
      linkName: title,
      logOdds: MIN_LOG_ODDS,
      titleLogOdds: MIN_LOG_ODDS,
      logOddsByLanguage: new Map(),
      nameByLanguage: new Map(),
    };
    for (const { linkName, penalty } of getLinkNames(link))
      for (const name of candidate.names) {
        const logOdds = scoreName(linkName, name) - penalty;
        recordScore(match, { logOdds, name, linkName });
        if (linkName === title) match.titleLogOdds = Math.max(match.titleLogOdds, logOdds);
        const hasKeyOf = (text: string) => getBaseNameKey(name.text) === getBaseNameKey(text);
        if (foreignName && hasKeyOf(foreignName)) match.exactField = "foreignName";
        else if (logOdds > -3 && hasKeyOf(title)) match.exactField ??= "title";
      }
    applyAnalogies(match, title, analogies);
    return match;
  }

  return {
    lexicon,
    analogyIndex,
    getParsedName,
    getLinkNames,
    ...translationLoader,
    hasSharedWord,
    matchNames,
  };
}
