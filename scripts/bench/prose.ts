import { pickRandom, type Random } from "./names";

const STOP_WORDS = "і в на з що до у за та від як після року його був була також під час але".split(" ");
const SYLLABLES = "ба ве ди ко ла мі но пе ро ста ти хо че зна про від роз гра жи сві кла дру мо ну".split(
  " ",
);
const ENDINGS = "ння ний ного ти ла ли ком ка ки ів ами ість ує ому".split(" ");
const WORDS_PER_TOPIC = 4000;
const SENTENCES_PER_PARAGRAPH = 5;

export const HEADINGS = [
  "Історія",
  "Географія",
  "Населення",
  "Економіка",
  "Транспорт",
  "Освіта",
  "Культура",
  "Спорт",
  "Пам'ятки",
  "Клімат",
];

/** Samples `values` with a Zipf-like distribution that favours low indexes. */
export function pickZipfian<Value>(values: readonly Value[], random: Random): Value {
  return values[Math.floor((values.length + 1) ** random()) - 1] as Value;
}

export function createVocabulary(random: Random): string[] {
  const generateWord = () =>
    [SYLLABLES, SYLLABLES, SYLLABLES, ENDINGS].map((table) => pickRandom(table, random)).join("");
  return Array.from({ length: WORDS_PER_TOPIC }, generateWord);
}

export interface ArticlePlan {
  title: string;
  bytes: number;
  vocabulary: string[];
  /** Links and plain mentions, to be spread through the text in this order. */
  mentions: string[];
  headings: string[];
  categories: string[];
}

/**
 * Generates wikitext of pseudo-words with the structure of a Ukrainian article, including footnotes and
 * templates.
 */
export function generateArticle(
  { title, bytes, vocabulary, mentions, headings, categories }: ArticlePlan,
  random: Random,
): string {
  const generateWords = (count: number) =>
    Array.from({ length: count }, () => pickZipfian(random() < 0.3 ? STOP_WORDS : vocabulary, random)).join(
      " ",
    );
  const sentences: string[] = [];
  let [byteCount, mentionCount] = [0, 0];
  while (byteCount < bytes || mentionCount < mentions.length) {
    const nextMentions = mentions.slice(mentionCount, Math.ceil((mentions.length * byteCount) / bytes));
    mentionCount += nextMentions.length;
    const footnote = random() < 0.1 ? `<ref>{{Книга|назва=${generateWords(3)}|рік=1999}}</ref>` : "";
    const sentence = `${[generateWords(4), nextMentions.join(", "), generateWords(4)].filter(Boolean).join(" ")}${footnote}.`;
    sentences.push(sentence.replace(/^./, (firstLetter) => firstLetter.toUpperCase()));
    byteCount += Buffer.byteLength(sentence) + 1;
  }
  const sentencesPerSection = Math.ceil(sentences.length / (headings.length + 1));
  const body = sentences.map((sentence, i) => {
    if (i > 0 && i % sentencesPerSection === 0)
      return `\n\n== ${headings[i / sentencesPerSection - 1]} ==\n${sentence}`;
    return i > 0 && i % SENTENCES_PER_PARAGRAPH === 0 ? `\n\n${sentence}` : ` ${sentence}`;
  });
  const footer = categories.map((name) => `[[Категорія:${name}]]`).join("\n");
  return `'''${title}''' — ${generateWords(3)}.${body.join("")}\n\n== Примітки ==\n{{Примітки}}\n\n${footer}`;
}
