import { normalizeTypography } from "../../../wikis/text-folding";

/** Pairs in which the 2019 orthography allows both spellings. */
const UNAMBIGUOUS_PARALLELS = [
  ["авди", "ауди"],
  ["катедр", "кафедр"],
  ["мітолог", "міфолог"],
] as const;
const AMBIGUOUS_PARALLELS = [
  ["етер", "ефір"],
  ["Атен", "Афін"],
] as const;

/** Spelling pairs of the 2019 orthography that never distinguish two words. */
const EQUIVALENT_SPELLINGS = [["проєк", "проек"], ["плеєр", "плейєр"], ...UNAMBIGUOUS_PARALLELS] as const;

/** Spelling pairs that are both in use. Those outside `EQUIVALENT_SPELLINGS` may distinguish words. */
const ALTERNATIVE_SPELLINGS = [
  ...EQUIVALENT_SPELLINGS,
  ...AMBIGUOUS_PARALLELS,
  ["ґ", "г"],
  [" — ", " - "],
  ["—", "–"],
  ["'", "’"],
  ["'", "ʼ"],
] as const;

const HYPHENATED_PREFIX = /(?<=^| )(міні|максі|топ|флеш|веб|віце|екс|прес|поп|арт)-/giu;

const capitalizeText = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Equal for titles that differ only in typography or in `EQUIVALENT_SPELLINGS`. Preserves case and ґ. */
export function toOrthographyKey(title: string): string {
  const text = normalizeTypography(title)
    .replace(/ ?[-‐-―−] ?/g, "-")
    .replace(/[«»„“”]/g, '"')
    .replace(HYPHENATED_PREFIX, "$1");
  return EQUIVALENT_SPELLINGS.reduce(
    (key, [from, to]) => key.replaceAll(from, to).replaceAll(capitalizeText(from), capitalizeText(to)),
    text,
  );
}

/** Whether the titles use the two spellings of a pair in which both are correct: «Атени» and «Афіни». */
export function differsInParallelSpelling(firstTitle: string, secondTitle: string): boolean {
  const hasStem = (title: string, stem: string) => title.toLowerCase().includes(stem.toLowerCase());
  return [...UNAMBIGUOUS_PARALLELS, ...AMBIGUOUS_PARALLELS].some(
    ([a, b]) =>
      (hasStem(firstTitle, a) && hasStem(secondTitle, b)) ||
      (hasStem(firstTitle, b) && hasStem(secondTitle, a)),
  );
}

/** Returns `title` and its variants with one spelling rule applied. The list may contain duplicates. */
export function generateSpellingVariants(title: string): string[] {
  const replacements = ALTERNATIVE_SPELLINGS.flatMap(([a, b]) => [
    [a, b],
    [b, a],
    [capitalizeText(a), capitalizeText(b)],
    [capitalizeText(b), capitalizeText(a)],
  ]);
  return [
    title,
    title.replace(HYPHENATED_PREFIX, "$1"),
    title.replace(/(\d) ?[-–] ?(?=\d)/g, "$1—"),
    // Lower-case г is too frequent to replace with ґ everywhere, so only the capital is replaced.
    ...replacements.map(([from = "", to = ""]) => (from === "г" ? title : title.replaceAll(from, to))),
  ];
}
