import { normalizeTitle } from "../../wiki/titles";
import { areContradictingHomonyms } from "../names/contradictions";
import { parseName } from "../names/parse-name";
import { isOrthographicVariant, isSameName, toBaseNameKey } from "../names/same-name";
import type { CandidateItem } from "../retrieval/retrieval-state";
import { hasTerm } from "../retrieval/template-terms";
import { hasQualifier } from "../scoring/candidate-checks";
import type { TemplateComparison } from "../scoring/candidate-features";
import type { LinkFacts } from "../scoring/rank-candidates";
import type { ExistingArticle, Reason, Verdict } from "../types";

/** A verdict starts at "sure". Every rule that is violated lowers it to at most `maxVerdict` and adds its reason. */
export interface Rule<Context> {
  maxVerdict: Exclude<Verdict, "sure">;
  isViolated(context: Context): unknown;
  getReason?(context: Context): Reason;
}

/** The item that the link's own {{нп}} names. */
export interface TemplateContext {
  facts: LinkFacts;
  candidate: CandidateItem;
  /** Set if the item has a home article. */
  comparison?: TemplateComparison;
}

/** The home article that the link would point to after the edit. */
export interface RetargetContext {
  facts: LinkFacts;
  article: ExistingArticle;
  /** The article's item, if it is the first candidate. */
  candidate?: CandidateItem;
  hasHomonyms: boolean;
}

/** The red title's qualifier or patronymic exists to distinguish it from the candidate's home article. */
export function hasHomeTitleConflict(
  { link, homeLanguage }: LinkFacts,
  candidate: CandidateItem,
  isQualifierConfirmed: boolean,
) {
  const homeTitle = candidate.articles[homeLanguage];
  if (!homeTitle || isSameName(link.title, homeTitle)) return false;
  if (areContradictingHomonyms(parseName(link.title), parseName(homeTitle))) return true;
  return (
    hasQualifier(link.title) &&
    toBaseNameKey(homeTitle) === toBaseNameKey(link.title) &&
    !isQualifierConfirmed
  );
}

/** The redirect through which the template's title reached `candidate`. */
function findTemplateRedirect({ facts: { link }, candidate }: TemplateContext) {
  if (!link.templateTarget || "item" in link.templateTarget) return undefined;
  const { language, title } = link.templateTarget;
  return candidate.names.find(
    (name) => name.redirect && name.language === language && name.text === normalizeTitle(title),
  );
}

/** The red title is a label or alias of the item. A qualifier on the article's title implies a homonym. */
function isUnambiguousTerm({ link, homeLanguage }: LinkFacts, candidate: CandidateItem): boolean {
  const homeTitle = candidate.articles[homeLanguage] ?? "";
  return (
    !hasQualifier(homeTitle) &&
    // A term may be stale or wrong, so it does not override another year or patronymic in `homeTitle`.
    !areContradictingHomonyms(parseName(link.title), parseName(homeTitle)) &&
    hasTerm(candidate, homeLanguage, link.title)
  );
}

const hasSameHomeTitle = ({ facts, candidate }: TemplateContext) =>
  isSameName(facts.link.title, candidate.articles[facts.homeLanguage] ?? "");

const isHomeArticleName = (context: TemplateContext) =>
  hasSameHomeTitle(context) || isUnambiguousTerm(context.facts, context.candidate);

export const TEMPLATE_RULES: Record<string, Rule<TemplateContext>> = {
  contradictingTitle: {
    maxVerdict: "unsure",
    isViolated: (context) =>
      !isHomeArticleName(context) &&
      (context.comparison?.conflict === "hard" ||
        hasHomeTitleConflict(
          context.facts,
          context.candidate,
          Boolean(context.comparison?.isQualifierConfirmed),
        )),
    getReason: () => ({ kind: "template-mismatch" }),
  },
  dissimilarTitle: {
    maxVerdict: "likely",
    isViolated: (context) =>
      context.comparison &&
      !isHomeArticleName(context) &&
      (context.comparison.logOdds < 0 || context.comparison.conflict),
    getReason: () => ({ kind: "template-mismatch" }),
  },
  redirect: {
    maxVerdict: "likely",
    isViolated: (context) => findTemplateRedirect(context) && !hasSameHomeTitle(context),
    getReason: (context) => ({ kind: "redirect", name: findTemplateRedirect(context)?.text ?? "" }),
  },
  uncheckedRedirect: {
    maxVerdict: "unsure",
    isViolated: (context) => findTemplateRedirect(context)?.redirect === "unchecked",
  },
};

export const RETARGET_RULES: Record<string, Rule<RetargetContext>> = {
  differentName: {
    maxVerdict: "likely",
    isViolated: ({ facts, article, candidate, hasHomonyms }) =>
      !isSameName(facts.link.title, article.title) &&
      !(candidate && !hasHomonyms && isUnambiguousTerm(facts, candidate)),
    getReason: () => ({ kind: "different-title" }),
  },
  // Without an item, the title is the only evidence.
  titleOnly: {
    maxVerdict: "likely",
    isViolated: ({ facts, article, candidate }) =>
      !candidate && !isOrthographicVariant(facts.link.title, article.title),
  },
};

/** For every link, whatever the source of its match. */
export const LINK_RULES: Record<string, Rule<LinkFacts>> = {
  conflictingTemplates: { maxVerdict: "unsure", isViolated: ({ link }) => link.hasHomonyms },
};
