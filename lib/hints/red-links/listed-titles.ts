import type { TextLink } from "../../edits/text-links";

/**
 * The titles of `currentLinks` that keep their row. A title loses it when its link is deleted or retargeted, or
 * when it has gained an {{нп}} call that `sendableLinks` lacks.
 */
export function selectListedTitles(
  sendableLinks: readonly TextLink[],
  currentLinks: readonly TextLink[],
): Set<string> {
  const listTemplateTitles = (textLinks: readonly TextLink[]) =>
    new Set(textLinks.flatMap(({ link }) => (link.templateTarget ? link.title : [])));
  const [oldTemplateTitles, templateTitles] = [
    listTemplateTitles(sendableLinks),
    listTemplateTitles(currentLinks),
  ];
  const titles = currentLinks.map(({ link }) => link.title);
  return new Set(titles.filter((title) => !templateTitles.has(title) || oldTemplateTitles.has(title)));
}
