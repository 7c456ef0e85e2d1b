import { CLASS_TERMS, LIST_TITLE } from "../../locales/uk/names/terms";
import type { CandidateItem } from "../retrieval/retrieval-state";

/** The P31 values of items that bear the name of another subject, with the words that name each class. */
const EPONYMOUS_CLASSES = [
  // Scholarly, review, encyclopedia and biographical articles, and doctoral theses.
  {
    ids: ["Q13442814", "Q7318358", "Q13433827", "Q17329259", "Q19389637", "Q187685"],
    term: CLASS_TERMS.article,
  },
  { ids: ["Q4167836", "Q11266439"], term: CLASS_TERMS.projectPage },
  { ids: ["Q13406463"], term: CLASS_TERMS.list, title: LIST_TITLE },
  // Family names, and given names of any gender.
  { ids: ["Q101352", "Q202444", "Q12308941", "Q11879590", "Q3409032"], term: CLASS_TERMS.name },
];

/** Whether `candidate` is an article, category, template, list or name, and `redTitle` does not ask for one. */
export function isEponymousItem(redTitle: string, { classes, description, names }: CandidateItem): boolean {
  const qualifiers = names.flatMap(({ text, redirect }) =>
    redirect ? [] : (/\((.+)\)$/.exec(text)?.[1] ?? []),
  );
  return EPONYMOUS_CLASSES.some(
    ({ ids, term, title }) =>
      (classes?.some((id) => ids.includes(id)) ||
        [description ?? "", ...qualifiers].some((text) => term.description.test(text)) ||
        names.some(({ text, redirect }) => !redirect && title?.test(text))) &&
      !term.redTitle?.test(redTitle),
  );
}
