import type { Morphology } from "../../wiki/locale/morphology";
import {
  type Analysis,
  analyzeAdjective,
  analyzeNoun,
  GENDERS,
  GENITIVE,
  inflectAdjective,
  stemWord,
} from "./declension";

const FUNCTION_WORDS = new Set(
  `а аби або адже але без би біля більш більше близько бо був буде були було була бути в вже весь він від
  вона вони воно все всі всіх втім де для до досить дуже є ж же з за завдяки замість зараз згідно зі зокрема
  і із їй їм їх їхній її й його йому коли крім лише майже має мав мають між може можна на навіть над нас наш
  не неї ним ними них ні ніж нього однак отже перед під після по поки понад потім при про проте проти разом
  саме свій свого свої своїх своєї свою себе серед сих собі та так також такі такий таких там те теж тим
  тих того тоді той тому тобто тощо тут у усі усіх хоч хоча хто це цей цих цього цьому ці цієї цій цю ця
  через чи що щоб щодо ще як яка яке який яким яких які якій якого якому якої яку якщо`.split(/\s+/),
);

/** Verb and adjective endings that are rare in nouns. */
export const VERB_ENDING =
  /(?:[аиіуя]ти|тися|ться|[вл][аиоі]?ся|[аую]ють|[уаю]є|ючи|вши|ував|[аи]л[ои]|увала|[ае]но)$/;
export const ADJECTIVE_ENDING =
  /(?:ого|ому|ої|ий|их|ими|[сцз]ьк(?:[аеіу]|ою|ій|им)|(?:ичн|ічн|льн)(?:[аеіоу]|ою|ій|им))$/;

const isCyrillic = (word: string) => /[а-яєії]$/.test(word);

/** Analyzes the head of a noun phrase. A surname such as «Хвильового» declines as an adjective. */
function analyzeHeadWord(word: string, isName: boolean): readonly Analysis[] {
  const nouns = ADJECTIVE_ENDING.test(word) ? [] : analyzeNoun(word);
  return isName ? [...nouns, ...analyzeAdjective(word).filter(({ gender }) => gender !== "plural")] : nouns;
}

export const isGenitiveAdjective = (word: string) => /(?:ого|ої|[иі]х)$/.test(word);

export const canBeGenitive = (word: string) =>
  !isCyrillic(word) || analyzeHeadWord(word, false).some(({ cases }) => cases & GENITIVE);

/** Converts `noun` and its agreeing `adjectives` to the nominative: «львівському університеті». */
function lemmatizeNounPhrase(adjectives: string[], noun: string, isName: boolean): string[][] {
  const adjectiveAnalyses = adjectives.map(analyzeAdjective);
  return analyzeHeadWord(noun, isName).flatMap(({ nominative, lemma, gender, cases }) => {
    const agreeingAdjectives = adjectiveAnalyses.flatMap(
      (analyses) => analyses.find((analysis) => analysis.gender === gender && analysis.cases & cases) ?? [],
    );
    if (agreeingAdjectives.length < adjectives.length) return [];
    const nominativePhrase = [...agreeingAdjectives.map((adjective) => adjective.nominative), nominative];
    if (gender !== "plural") return [nominativePhrase];
    const singularGender =
      analyzeNoun(lemma).find((analysis) => analysis.nominative === lemma && analysis.gender !== "plural")
        ?.gender ?? "masculine";
    const singularAdjectives = agreeingAdjectives.map((adjective) =>
      inflectAdjective(adjective.lemma, singularGender),
    );
    return [[...singularAdjectives, lemma], nominativePhrase];
  });
}

/** Converts a personal name, whose words all have one case, to the nominative: «лесі українки». */
function lemmatizePersonalName([firstWord = "", ...remainingWords]: string[]): string[][] {
  const canDenotePerson = ({ gender }: Analysis) => gender !== "plural" && gender !== "neuter";
  let names = analyzeNoun(firstWord)
    .filter(canDenotePerson)
    .map(({ nominative, gender, cases }) => ({ words: [nominative], gender, cases, genderMismatchCount: 0 }));
  for (const word of remainingWords) {
    // Foreign and female surnames are often indeclinable.
    const indeclinableAnalysis = { nominative: word, gender: undefined, cases: -1 };
    const analyses = [...analyzeHeadWord(word, true).filter(canDenotePerson), indeclinableAnalysis];
    // A gender mismatch only lowers the rank, because «Микола» follows a feminine paradigm.
    names = names.flatMap((name) =>
      analyses
        .filter(({ cases }) => cases & name.cases)
        .map(({ nominative, gender, cases }) => ({
          ...name,
          words: [...name.words, nominative],
          cases: name.cases & cases,
          genderMismatchCount: name.genderMismatchCount + Number(gender !== name.gender),
        })),
    );
  }
  return names.sort((a, b) => a.genderMismatchCount - b.genderMismatchCount).map(({ words }) => words);
}

function generateTitles(words: string[], isName: boolean): string[][] {
  if (!isName && words.some((word) => VERB_ENDING.test(word))) return [];
  const titles = isName && words.length > 1 && words.length <= 3 ? lemmatizePersonalName(words) : [];
  // Words after the head are in the genitive and keep their form: «теорії відносності» → «теорія відносності».
  const lastIndex = words.length - 1;
  const minHeadIndex = isName || canBeGenitive(words[lastIndex] ?? "") ? 0 : lastIndex;
  for (let headIndex = lastIndex; headIndex >= minHeadIndex; headIndex--) {
    const genitiveWords = words.slice(headIndex + 1);
    for (const nounPhrase of lemmatizeNounPhrase(words.slice(0, headIndex), words[headIndex] ?? "", isName))
      titles.push([...nounPhrase, ...genitiveWords]);
  }
  return isName || !words.every(isCyrillic) ? [words, ...titles] : titles;
}

export const ukrainianMorphology: Morphology = {
  stemWord: (word) => (isCyrillic(word) ? stemWord(word) : word),
  getTitleForms: (word) => [
    word,
    ...analyzeNoun(word).flatMap(({ nominative, lemma }) => [nominative, lemma]),
    ...analyzeAdjective(word).flatMap(({ lemma, nominative, gender }) =>
      gender === "plural" ? GENDERS.map((titleGender) => inflectAdjective(lemma, titleGender)) : nominative,
    ),
  ],
  generateTitles,
  functionWords: FUNCTION_WORDS,
  namingWords: new Set(["імені", "ім"]),
  isModifier: (word) => VERB_ENDING.test(word) || ADJECTIVE_ENDING.test(word),
  canBeAdjective: (word) => /(?:ьк|[^ен]н|[оеє]в)(?:[аеіуяє]|[иі][йхм]|ими|ь?о(?:го|му|[їю]))$/.test(word),
};
