import { getCountryForms } from "../countries";
import { decapitalizeWord } from "../summary/grammar";

export type GrammaticalCase = "genitive" | "locative";

/** Nominative → [genitive, locative] of the head nouns of region and institution names. */
const HEAD_NOUN_FORMS = new Map(
  `район району районі,повіт повіту повіті,округ округу окрузі,регіон регіону регіоні,кантон кантону кантоні
департамент департаменту департаменті,штат штату штаті,край краю краї,муніципалітет муніципалітету муніципалітеті
область області області,громада громади громаді,гміна гміни гміні,ґміна гміни гміні,провінція провінції провінції,рада ради раді
губернія губернії губернії,жупанія жупанії жупанії,префектура префектури префектурі,комуна комуни комуні
графство графства графстві,воєводство воєводства воєводстві,університет університету університеті
інститут інституту інституті,коледж коледжу коледжі,ліцей ліцею ліцеї
академія академії академії,школа школи школі,гімназія гімназії гімназії,консерваторія консерваторії консерваторії
семінарія семінарії семінарії,училище училища училищі,політехніка політехніки політехніці
обсерваторія обсерваторії обсерваторії`
    .split(/[,\n]/)
    .map((row) => row.split(" "))
    .map(([nominative = "", genitive = "", locative = ""]) => [nominative, { genitive, locative }]),
);

/** Only suffixes that nouns rarely have, so that a noun is not declined as an adjective. */
const ADJECTIVE = /(?:[сцз]ьк|[ищчьврт]н|ов|ищ)(?:ий|а|е)$/;

/** Nouns that a label may capitalize before the proper name of a division, and that running text does not. */
const CLASS_NOUN =
  /^(?:гміна|ґміна|округ|кантон|департамент|провінція|префектура|комуна|муніципалітет|графство|штат) /i;

export function removeClassNoun(name: string): string {
  const properName = name.replace(CLASS_NOUN, "");
  return /^\p{Lu}/u.test(properName) ? properName : name;
}

function inflectAdjective(word: string, grammaticalCase: GrammaticalCase): string {
  const [masculineEnding, feminineEnding] = grammaticalCase === "genitive" ? ["ого", "ої"] : ["ому", "ій"];
  return word.endsWith("а") ? word.slice(0, -1) + feminineEnding : word.replace(/(?:ий|е)$/, masculineEnding);
}

/**
 * Inflects a country name, or a `name` that consists of adjectives, a known head noun and an invariable
 * remainder («Львівський університет імені Івана Франка», «гміна Ґрабув»). Returns `undefined` for any other
 * name, and for a locative that takes «на».
 */
export function inflectName(name: string, grammaticalCase: GrammaticalCase): string | undefined {
  const countryForm = getCountryForms(name)?.[grammaticalCase];
  if (countryForm) return countryForm.startsWith("на ") ? undefined : countryForm;
  const words = name.split(" ");
  const headIndex = words.findIndex((word) => !ADJECTIVE.test(word));
  const [head = "", ...remainder] = headIndex < 0 ? [] : words.slice(headIndex);
  const headForm = HEAD_NOUN_FORMS.get(decapitalizeWord(head))?.[grammaticalCase];
  // An adjective after the head noun («гміна Підляська») may or may not agree with it.
  if (!headForm || (remainder.length === 1 && ADJECTIVE.test(remainder[0] ?? ""))) return undefined;
  return [
    ...words.slice(0, headIndex).map((word) => inflectAdjective(word, grammaticalCase)),
    removeClassNoun(name) === name && headForm.startsWith(head.charAt(0).toLowerCase())
      ? head.slice(0, 1) + headForm.slice(1)
      : headForm,
    ...remainder,
  ].join(" ");
}
