import { sortLanguagesByPreference } from "../../wiki/languages";
import type { CandidateItem } from "../retrieval/retrieval-state";
import { isConnected, isInPool } from "../scoring/candidate-checks";
import type { LinkFacts, ScoredCandidate } from "../scoring/rank-candidates";
import type { MatchCandidate, Reason } from "../types";

export interface ReaderLanguages {
  home: string;
  /** In the reader's order of preference. */
  languages: string[];
}

/** The minimum name log-odds for a reason that reports the names as corresponding. */
const MIN_SIMILAR_NAME_LOG_ODDS = 0;
/** These hold for many unrelated items, so they justify only a candidate that is more probable than not. */
const UNSPECIFIC_REASON_KINDS: Reason["kind"][] = [
  "counterpart-links",
  "shared-neighbours",
  "same-type",
  "anchor",
  "qualifier",
];

/** Whether `scoredCandidate` is probable enough to be displayed, and `reasons` holds evidence for it. */
export function isDisplayable(
  { probability, logOdds, pointwiseScore }: ScoredCandidate,
  reasons: Reason[],
): boolean {
  const hasEvidence = reasons.some(
    ({ kind }) => kind !== "search-only" && (probability >= 0.5 || !UNSPECIFIC_REASON_KINDS.includes(kind)),
  );
  return hasEvidence && (probability > (logOdds > -2.5 ? 0.03 : 0.3) || (logOdds > 0 && pointwiseScore > -6));
}

/** Sorts `languages` by preference. Russian is omitted unless it is one of the languages of `reader`. */
function getDisplayLanguages(languages: Iterable<string>, reader: ReaderLanguages): string[] {
  const preferredLanguages = [reader.home, ...reader.languages];
  return sortLanguagesByPreference([...languages], preferredLanguages).filter(
    (language) => language !== "ru" || preferredLanguages.includes("ru"),
  );
}

/** `redTitle` is the fallback name if `candidate` has none in a displayable language. */
export function buildMatchCandidate(
  candidate: CandidateItem,
  redTitle: string,
  reader: ReaderLanguages,
  probability: number,
  reasons: Reason[],
): MatchCandidate {
  const { item, articles, names, isDisambiguation } = candidate;
  const [nameLanguage] = getDisplayLanguages(
    names.map(({ language }) => language),
    reader,
  );
  const language = getDisplayLanguages(Object.keys(articles), reader).find((code) => code !== reader.home);
  return {
    item,
    name: names.find((name) => name.language === nameLanguage)?.text ?? redTitle,
    article: language ? { language, title: articles[language] ?? "" } : undefined,
    homeTitle: articles[reader.home],
    disambiguation: isDisambiguation || undefined,
    probability,
    reasons,
  };
}

function getNameReason(
  scoredCandidate: ScoredCandidate,
  { link, existingArticle, homeLanguage }: LinkFacts,
  reader: ReaderLanguages,
): Reason | undefined {
  const { exactField, logOddsByLanguage, nameByLanguage, name, conflict } = scoredCandidate;
  if (exactField === "foreignName") return { kind: "bracketed-name", name: link.foreignName ?? "" };
  if (exactField) return { kind: "same-name", name: name.text, language: name.language };
  // Each name is checked by its own log-odds: `scoredCandidate.logOdds` may come from an analogy or another language.
  const similarLanguages = [...logOddsByLanguage].flatMap(([language, logOdds]) =>
    logOdds > MIN_SIMILAR_NAME_LOG_ODDS && conflict !== "hard" ? language : [],
  );
  const [language = ""] = [...getDisplayLanguages(similarLanguages, reader), ...similarLanguages];
  const similarName = nameByLanguage.get(language);
  if (similarName) return { kind: "similar-name", name: similarName.text, language };
  if (existingArticle?.candidate === scoredCandidate.candidate) {
    const kind = existingArticle.cause === "spelling" ? "similar-name" : "partial-name";
    return { kind, name: existingArticle.title, language: homeLanguage };
  }
  return scoredCandidate.hasSharedWord
    ? { kind: "partial-name", name: name.text, language: name.language }
    : undefined;
}

/** Lists the evidence for `scoredCandidate`, strongest first. */
export function buildReasons(
  scoredCandidate: ScoredCandidate,
  facts: LinkFacts,
  reader: ReaderLanguages,
): Reason[] {
  const { candidate, analogy, sharedBacklinkCount } = scoredCandidate;
  const { anchorTitle, contextEdgeCount } = scoredCandidate;
  const { backlinkTemplateTarget, positionalCandidates, existingArticle } = facts;
  const isBacklinkTarget = backlinkTemplateTarget?.candidate === candidate;
  const nameReason = getNameReason(scoredCandidate, facts, reader);
  const [linkingLanguage] = sortLanguagesByPreference([...candidate.linkingLanguages], reader.languages);
  const reasons: Reason[] = [];
  if (isBacklinkTarget) reasons.push({ kind: "backlink-template", page: backlinkTemplateTarget.page });
  if (nameReason) reasons.push(nameReason);
  if (anchorTitle) reasons.push({ kind: "anchor", page: anchorTitle });
  if (linkingLanguage) reasons.push({ kind: "counterpart-links", language: linkingLanguage });
  if (analogy) reasons.push({ kind: "analogy", home: analogy.home.text, foreign: analogy.foreign.text });
  if (sharedBacklinkCount > 0)
    reasons.push({ kind: "shared-inlinks", pages: sharedBacklinkCount + Number(isInPool(scoredCandidate)) });
  if (scoredCandidate.typeMatch)
    reasons.push({ kind: scoredCandidate.typeMatch === "qualifier" ? "qualifier" : "same-type" });
  const hasContextEdge = contextEdgeCount > 0 || candidate.hasLinkToPage;
  if (positionalCandidates?.has(candidate) || (hasContextEdge && !anchorTitle))
    reasons.push({ kind: "shared-neighbours" });
  if (
    !isConnected(scoredCandidate) &&
    !candidate.hasLinkToPage &&
    existingArticle?.candidate !== candidate &&
    !isBacklinkTarget
  )
    reasons.push({ kind: "search-only" });
  return reasons;
}

const MAX_RULED_OUT_COUNT = 2;

/** Names the articles among `competitors` that have the same name as `first`, if there are any. */
export function buildRuledOutReasons(
  first: ScoredCandidate,
  competitors: ScoredCandidate[],
  reader: ReaderLanguages,
): Reason[] {
  const titles = competitors.flatMap(({ candidate, nameKey, isEponymous }) => {
    const [language] = getDisplayLanguages(Object.keys(candidate.articles), reader);
    const isHomonym = nameKey === first.nameKey && !isEponymous && !candidate.isDisambiguation;
    return (isHomonym && candidate.articles[language ?? ""]) || [];
  });
  return titles.length > 0
    ? [{ kind: "ruled-out", name: titles.slice(0, MAX_RULED_OUT_COUNT).join("; ") }]
    : [];
}
