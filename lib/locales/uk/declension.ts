/** Rule-based Ukrainian declension. Without a dictionary, a word has several possible analyses. */

import { getOrInsert, memoizeByKey } from "../../base/collections";

export const GENDERS = ["masculine", "feminine", "neuter", "plural"] as const;
export type Gender = (typeof GENDERS)[number];

export interface Analysis {
  /** The nominative in the same gender and number. */
  nominative: string;
  /** The dictionary form; for a plural, the singular. */
  lemma: string;
  gender: Gender;
  /** Bit mask of cases, from the lowest bit: nominative, genitive, dative, accusative, instrumental, locative. */
  cases: number;
}

export const GENITIVE = 0b10;

const HARD_STEM = /[бвгґдзклмнпрстфхц]$/;
const SOFT_STEM = /[дзлнрстц]$/;
const SIBILANT_STEM = /[жчшщ]$/;
const VOWEL_STEM = /[аеєиіїоуюя'ь]$/;

/** Noun paradigms: the endings of the six cases in each number. "-" is the zero ending. */
const NOUN_PARADIGMS: [gender: Gender, stemPattern: RegExp, singular: string, plural: string][] = [
  ["masculine", HARD_STEM, "- а/у у/ові -/а ом/им і/у/ові", "и ів ам и/ів ами ах"],
  ["feminine", HARD_STEM, "а и і у ою і", "и - ам и/- ами ах"],
  ["feminine", VOWEL_STEM, "я ї ї ю єю ї", "ї й ям ї/й ями ях"],
  ["neuter", /(.)\1$|['р]$|ст$/, "я я ю я ям і/ї", "я ь/ів ям я ями ях"],
  ["neuter", HARD_STEM, "о а у о ом і/у", "а - ам а ами ах"],
  ["masculine", SOFT_STEM, "ь я/ю ю/еві ь/я ем і/ю/еві", "і ів/ей ям і/ів ями ях"],
  ["feminine", SOFT_STEM, "я і і ю ею і", "і ь/ей ям і/ь ями ях"],
  ["feminine", SOFT_STEM, "ь і/и і ь ю і", "і ей ям і ями ях"],
  ["masculine", VOWEL_STEM, "й я/ю ю/єві й/я єм ї/ю/єві", "ї їв ям ї/їв ями ях"],
  ["masculine", /[нь]к$|[йлртх]к?$/, "о а у/ові а/о ом і/у/ові", ""],
  ["masculine", SIBILANT_STEM, "- а/у у/еві -/а ем і/у/еві", "і ів ам і/ів ами ах"],
  ["feminine", SIBILANT_STEM, "а і і у ею і", "і - ам і/- ами ах"],
  ["masculine", /р$/, "- я/ю ю/еві -/я ем і/ю/еві", "і ів ям і/ів ями ях"],
  ["neuter", /[лрц]$/, "е я ю е ем і/ю", "я ів/ь ям я ями ях"],
  ["neuter", SIBILANT_STEM, "е а у е ем і/у", "а - ам а ами ах"],
  ["feminine", /[чж]$|ов$/, "- і і - ю і", "і ей ам і ами ах"],
];

/** Adjective paradigms of the hard and the soft group: one row of endings per value of `GENDERS`. */
const ADJECTIVE_PARADIGMS: [RegExp, ...string[]][] = [
  [
    /[^аеєиіїоуюя'ь]$/,
    "ий ого ому ий/ого им ому/ім",
    "а ої ій у ою ій",
    "е ого ому е им ому/ім",
    "і их им і/их ими их",
  ],
  [
    /н$|трет$/,
    "ій ього ьому ій/ього ім ьому/ім",
    "я ьої ій ю ьою ій",
    "є ього ьому є ім ьому/ім",
    "і іх ім і/іх іми іх",
  ],
];

interface ParadigmRow {
  stemPattern: RegExp;
  gender: Gender;
  endings: string;
  /** The row whose nominative is the dictionary form. */
  lemmaEndings: string;
}

interface EndingRule {
  stemPattern: RegExp;
  gender: Gender;
  cases: number;
  nominativeEnding: string;
  lemmaEnding: string;
}

const getNominativeEnding = (endings: string) => endings.replace(/ .*|-/g, "");

function indexRulesByEnding(rows: ParadigmRow[]): Map<string, EndingRule[]> {
  const rulesByEnding = new Map<string, EndingRule[]>();
  for (const { stemPattern, gender, endings, lemmaEndings } of rows) {
    const casesByEnding = new Map<string, number>();
    for (const [caseIndex, variants] of (endings.match(/\S+/g) ?? []).entries())
      for (const ending of variants.replace("-", "").split("/"))
        casesByEnding.set(ending, (casesByEnding.get(ending) ?? 0) | (1 << caseIndex));
    const nominativeEnding = getNominativeEnding(endings);
    const lemmaEnding = getNominativeEnding(lemmaEndings);
    for (const [ending, cases] of casesByEnding) {
      const rule = { stemPattern, gender, cases, nominativeEnding, lemmaEnding };
      getOrInsert(rulesByEnding, ending, () => []).push(rule);
    }
  }
  return rulesByEnding;
}

const NOUN_RULES = indexRulesByEnding(
  NOUN_PARADIGMS.flatMap(([gender, stemPattern, singular, plural]) => [
    { stemPattern, gender, endings: singular, lemmaEndings: singular },
    { stemPattern, gender: "plural" as const, endings: plural, lemmaEndings: singular },
  ]),
);

const ADJECTIVE_RULES = indexRulesByEnding(
  ADJECTIVE_PARADIGMS.flatMap(([stemPattern, ...rows]) =>
    GENDERS.map((gender, i) => ({
      stemPattern,
      gender,
      endings: rows[i] ?? "",
      lemmaEndings: rows[0] ?? "",
    })),
  ),
);

type Alternation = [pattern: RegExp, replacement: string];

/** Stem alternations before a zero ending: Львова → Львів, Києва → Київ, будинку → будинок. */
const CLOSED_SYLLABLE_ALTERNATIONS: Alternation[] = [
  [/ь?[ое]([вдзкнрстпчгмлб]|ст)$/, "і$1"],
  [/єв$/, "їв"],
  [/йц$/, "єц"],
  [/([^аеєиіїоуюяйьс])к$/, "$1ок"],
  [/([^аеєиіїоуюяйь])ь?ц$/, "$1ец"],
  [/([тпвсзд])([нрт])$(?<!ст)/, "$1е$2"],
  [/([чж](?=н)|[бшр](?=л))(.)$/, "$1е$2"],
];
/** Stem alternations before a vowel ending: гір → гора, земель → земля, рівнянь → рівняння. */
const OPEN_SYLLABLE_ALTERNATIONS: Alternation[] = [
  [/і([^аеєиіїоуюя])$/, "о$1"],
  [/[ое]([клнр])$/, "$1"],
  [/н$/, "нн"],
];
/** Reverses the palatalization before the ending «і»: Америці → Америка, Празі → Прага, русі → рух. */
const VELAR_ALTERNATIONS: Alternation[] = [
  [/ц$/, "к"],
  [/з$/, "г"],
  [/с$/, "х"],
];

/** Returns `stem`, followed by the result of each alternation that matches it. */
function applyAlternations(stem: string, alternations: Alternation[]): string[] {
  const matchingAlternations = alternations.filter(([pattern]) => pattern.test(stem));
  return [stem, ...matchingAlternations.map(([pattern, replacement]) => stem.replace(pattern, replacement))];
}

const isZeroEnding = (ending: string) => ending === "" || ending === "ь";

function generateLemmaStems(stem: string, ending: string, lemmaEnding: string): string[] {
  if (isZeroEnding(ending) === isZeroEnding(lemmaEnding)) return [stem];
  // The feminine instrumental doubles the last consonant: Волинню → Волинь, ніччю → ніч.
  if (ending === "ю" && isZeroEnding(lemmaEnding) && /(.)\1$/.test(stem)) return [stem.slice(0, -1)];
  return applyAlternations(
    stem,
    isZeroEnding(lemmaEnding) ? CLOSED_SYLLABLE_ALTERNATIONS : OPEN_SYLLABLE_ALTERNATIONS,
  );
}

function splitStemAndEnding(word: string): [stem: string, ending: string][] {
  return [0, 1, 2, 3, 4]
    .map((endingLength) => word.length - endingLength)
    .filter((stemLength) => stemLength >= 2)
    .map((stemLength) => [word.slice(0, stemLength), word.slice(stemLength)]);
}

/** Returns the analyses of the lower-case `word` as a noun, most likely first. */
export const analyzeNoun = memoizeByKey((word): readonly Analysis[] => {
  const analyses: Analysis[] = [];
  for (const [surfaceStem, ending] of splitStemAndEnding(word).reverse())
    for (const { stemPattern, gender, cases, nominativeEnding, lemmaEnding } of NOUN_RULES.get(ending) ??
      []) {
      const canBePalatalized = ending === "і" && stemPattern === HARD_STEM;
      for (const stem of applyAlternations(surfaceStem, canBePalatalized ? VELAR_ALTERNATIONS : []))
        for (const lemmaStem of generateLemmaStems(stem, ending, lemmaEnding)) {
          if (!stemPattern.test(lemmaStem)) continue;
          const lemma = lemmaStem + lemmaEnding;
          const pluralStem = isZeroEnding(ending) ? lemmaStem : stem;
          const nominative = gender === "plural" ? pluralStem + nominativeEnding : lemma;
          analyses.push({ nominative, lemma, gender, cases });
        }
    }
  return analyses;
});

export function analyzeAdjective(word: string): Analysis[] {
  return splitStemAndEnding(word).flatMap(([stem, ending]) =>
    (ADJECTIVE_RULES.get(ending) ?? [])
      .filter(({ stemPattern }) => stemPattern.test(stem))
      .map(({ gender, cases, nominativeEnding, lemmaEnding }) => ({
        nominative: stem + nominativeEnding,
        lemma: stem + lemmaEnding,
        gender,
        cases,
      })),
  );
}

/** Returns the nominative in `gender` of an adjective or participle. `lemma` is its masculine nominative. */
export function inflectAdjective(lemma: string, gender: Gender): string {
  const [, ...rows] = ADJECTIVE_PARADIGMS[lemma.endsWith("ій") ? 1 : 0] ?? [];
  return lemma.slice(0, -2) + getNominativeEnding(rows[GENDERS.indexOf(gender)] ?? "");
}

const ENDING = /(?<=...)(?:[аяиі]ми|ого|ому|[оеє]ві|[аяиіеєо]м|[аяиі]х|[іїоеє]в|[аеєиіїоуюяйь])$/;

/**
 * Returns a key that is equal for all forms of `word`. It over-stems («фізик» and «фізика» have one key),
 * because it only retrieves candidates, which `analyzeNoun` and `analyzeAdjective` then filter.
 */
export function stemWord(word: string): string {
  let stem = word.replaceAll("'", "");
  if (stem.length === 3) stem = stem.replace(/[аеиіоуюя]$/, "");
  // Strip repeatedly: a stem can itself match `ENDING`, and «систем» must equal «системами».
  while (ENDING.test(stem)) stem = stem.replace(ENDING, "");
  return stem
    .replace(/(.)\1$/, "$1")
    .replace(/(?<=.)(?:ьо|[оеієїйь])(?=.$|ст$)/, "")
    .replace(/ц$/, "к")
    .replace(/з$/, "г")
    .replace(/с$/, "х");
}
