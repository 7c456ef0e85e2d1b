import type { Wikitext } from "../../wikitext/types";
import { getTitleMentionForms } from "./corpus";
import { findBoldSpans } from "./inline-spans";
import type { ScoringContext } from "./scoring-context";
import type { Token } from "./token-table";

const MAX_NAMES = 5;
const LANGUAGE_TEMPLATE = /^Lang-/;
/** The dash after the parentheses that follow the subject's name. */
const DEFINITION_DASH = /\),?(?:\s|&nbsp;)*[—–-]/;

type Words = readonly Pick<Token, "form" | "isCapitalized">[];

/** Returns the names in language templates between the first bold name, which ends at `start`, and its definition. */
function findForeignNames(page: Wikitext, start: number, lineEnd: number): string[] {
  const definitionOffset = page.text.slice(start, lineEnd).search(DEFINITION_DASH);
  const templates = page.templates.filter(
    (template) => template.start >= start && template.end <= start + definitionOffset + 1,
  );
  return templates
    .filter(({ name }) => LANGUAGE_TEMPLATE.test(name))
    .flatMap(({ parameters }) => parameters.find(({ name }) => name === "1")?.value.split(/[,;]/) ?? [])
    .slice(0, MAX_NAMES);
}

/**
 * Creates a test for the names of the article's subject, in any word order: its title, the bold names in the lead's
 * first paragraph that has any, its names in other languages, the parts of a personal name, and a longer name without
 * some of its later words. Such a phrase denotes the subject even if a homonym exists.
 */
export function createSubjectNameTest({
  tokenizedText,
  hintData,
}: ScoringContext): (words: Words) => boolean {
  const { title, locale, corpus } = hintData;
  const { tokenize, getTitleForms } = corpus.tokenTable;
  const lead = tokenizedText.page.text.slice(0, tokenizedText.leadEnd);
  const boldSpans = findBoldSpans(lead);
  const lineEnd = `${lead}\n`.indexOf("\n", boldSpans[0]?.start);
  const boldNames = boldSpans
    .filter(({ start }) => start < lineEnd)
    .slice(0, MAX_NAMES)
    .map(({ start, end }) => lead.slice(start, end));
  const foreignNames = findForeignNames(tokenizedText.page, boldSpans[0]?.end ?? Infinity, lineEnd);
  const names = [...getTitleMentionForms(title, locale), ...boldNames, ...foreignNames].map((name) => {
    const forms = tokenize(name).map(({ form }) => form);
    return {
      forms,
      isPersonalName: locale.generateNameVariants(name).length > 0,
      // A prefix of «Друга світова війна в Україні» or of "United States Constitution" is another subject.
      canBeShortened:
        locale.mentionRules !== undefined && !forms.some((form) => locale.functionWords.has(form)),
    };
  });
  return (words) =>
    names.some(({ forms, isPersonalName, canBeShortened }) => {
      const isNameWord = (form: string, nameForm = "") =>
        getTitleForms(form).some(
          (titleForm) => titleForm === nameForm || nameForm.split("-").includes(titleForm),
        );
      const isShortened = isPersonalName
        ? words.every((word) => word.isCapitalized)
        : canBeShortened &&
          words.length > 1 &&
          words.length < forms.length &&
          isNameWord(words[0]?.form ?? "", forms[0]);
      return (
        (words.length === forms.length || isShortened) &&
        words.every(({ form }) => forms.some((nameForm) => isNameWord(form, nameForm)))
      );
    });
}
