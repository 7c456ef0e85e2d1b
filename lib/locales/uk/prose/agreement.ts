import { selectPreposition } from "../summary/grammar";

/** The forms of a counted noun after 1, after 1 in the accusative, after 2 and after 5. */
const COUNTED_NOUNS = [
  ["особа", "особу", "особи", "осіб"],
  ["мешканець", "мешканця", "мешканці", "мешканців"],
  ["житель", "жителя", "жителі", "жителів"],
  ["хвилина", "хвилину", "хвилини", "хвилин"],
];
const COUNTED_NOUN = new RegExp(`(\\d[\\d ,]*) (${COUNTED_NOUNS.flat().join("|")})(?!\\p{L})`, "gu");
const TRANSITIVE_VERB = /(?:станов|склада|налічу|трива|має)\p{L}* $/u;
/** Matches a link as a whole, so that a preposition inside it is left unchanged. */
const LINK_OR_PREPOSITION = /\[\[.*?\]\]|(?<=^| )[ув](?= )/giu;

const getForms = (noun: string) => COUNTED_NOUNS.find((forms) => forms.includes(noun)) ?? [];
const matchCase = (word: string, model: string) => (/\p{Lu}/u.test(model) ? word.toUpperCase() : word);
const stripMarkup = (wikitext: string) => wikitext.replace(/\[\[(?:[^[\]|]*\|)?|\]\]|''+/g, "");

/** Replaces the words that depend on an adjacent value («в»/«у», «особи»/«осіб») with one form. */
export function removeAgreement(wikitext: string): string {
  return wikitext
    .replace(COUNTED_NOUN, (_, count: string, noun: string) => `${count} ${getForms(noun)[3]}`)
    .replace(LINK_OR_PREPOSITION, (match) => (match.length > 1 ? match : matchCase("у", match)));
}

/** Reverses `removeAgreement` in `segments`, which alternate with `values`. */
export function restoreAgreement(segments: string[], values: string[]): string[] {
  return segments.map((segment, index) => {
    const previousValue = stripMarkup(values[index - 1] ?? "");
    const nextValue = stripMarkup(values[index] ?? "");
    const withNoun = segment.replace(/(?<=^ )\p{L}+/u, (noun) => {
      if (!/^[\d ]+$/.test(previousValue)) return noun;
      const category = new Intl.PluralRules("uk").select(Number(previousValue.replaceAll(" ", "")));
      const singularIndex = Number(TRANSITIVE_VERB.test(segments[index - 1] ?? ""));
      return getForms(noun)[category === "one" ? singularIndex : category === "few" ? 2 : 3] ?? noun;
    });
    return withNoun.replace(LINK_OR_PREPOSITION, (match, offset: number) => {
      if (match.length > 1) return match;
      const precedingText = previousValue + stripMarkup(withNoun.slice(0, offset));
      return matchCase(
        selectPreposition(precedingText, stripMarkup(withNoun.slice(offset + 2)) + nextValue),
        match,
      );
    });
  });
}

/** Prepositions, conjunctions that continue their phrase, and connecting words that govern an oblique case. */
const GOVERNING_WORD =
  /(?<!\p{L})(?:[увійз]|та|із|зі|до|на|за|над|честь|склад[уі]|території|притока|гирло|центр|столиця|уроджен\p{L}+|(?:режисер|автор|письменник)(?:а|ки|ом|кою)|виконавц\p{L}+|належить|підпорядк\p{L}+|(?:відкрит|виявлен|заснован|створен)\p{L}+|року) $/iu;

export function requiresObliqueCase(precedingText: string): boolean {
  return GOVERNING_WORD.test(stripMarkup(precedingText));
}
