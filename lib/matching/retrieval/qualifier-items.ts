import { isValidTitle, normalizeTitle, splitQualifier } from "../../wiki/titles";
import { normalizeTypography } from "../../wikis/text-folding";
import {
  type CandidateItem,
  findCandidateByArticle,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

const MAX_PART_COUNT = 3;

/** «Мартін Іден (фільм, 2019)» → «фільм», «2019». */
export function getQualifierParts(title: string): string[] {
  const { qualifier = "" } = splitQualifier(normalizeTypography(title));
  return qualifier
    .split(/[,;] */)
    .filter(Boolean)
    .slice(0, MAX_PART_COUNT);
}

/** Whether `part` names an individual, such as a district, rather than a type or a year. */
export const isProperPart = (part: string) => /\p{Lu}/u.test(part);

/** The home titles under which the parts of the qualifier of `title` may have articles. */
export function getQualifierTitles(title: string): string[] {
  return getQualifierParts(title)
    .filter((part) => /\p{L}/u.test(part))
    .map(normalizeTitle)
    .filter(isValidTitle);
}

/** The item of the home article that `part` names, if it has an article on the reference wiki. */
export function findQualifierItem(state: RetrievalState, part: string): CandidateItem | undefined {
  const item = findCandidateByArticle(state, state.wikiConfig.language, normalizeTitle(part));
  return item?.articles[state.referenceLanguage] && !item.isDisambiguation ? item : undefined;
}

/** The individuals that the qualifiers of `links` name. The subject's article usually links to them. */
export function getQualifierAnchors(state: RetrievalState, links: LinkState[]): CandidateItem[] {
  const parts = links.flatMap(({ link }) => getQualifierParts(link.title)).filter(isProperPart);
  return [...new Set(parts.flatMap((part) => findQualifierItem(state, part) ?? []))];
}
