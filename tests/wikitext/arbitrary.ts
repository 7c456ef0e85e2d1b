import fc from "fast-check";

const WORDS = ["вежа", "Сіра вежа", "ом", " ", " ", "'", "«", "»", "=", ":", "*", "&amp;", "𝒳", "1", "-"];
const TOKENS = [
  ..."[[ ]] {{ }} {{{ }}} [ ] { } | || ! '' ''' <!-- --> <nowiki> </nowiki> <nowiki/> <ref> </ref> == #".split(
    " ",
  ),
  ...[
    "\n",
    "\n* ",
    "\n{|\n| ",
    "\n|}\n",
    "\n== ",
    " ==\n",
    "<gallery>\nA.jpg|",
    "\n</gallery>",
    "<b>",
    "</b>",
  ],
  ...["[[Файл:A.jpg|міні|", "{{nowrap|", "{{Книга|назва=", "[https://example.org ", "[[Вежа|", "{{!}}"],
];
const LINKS = ["[[Вежа]]", "[[вежа]]", "[[Сірий замок|Сірим замк]]", "[[A=B]]", "[[Вежа#Дах|дах]]"];

/** Markup in any order, balanced or not. */
export const markupArbitrary = fc
  .array(fc.constantFrom(...WORDS, ...TOKENS, ...LINKS, ...LINKS), { maxLength: 24, size: "max" })
  .map((tokens) => tokens.join(""));

const labelledLinkArbitrary = fc
  .array(
    fc.constantFrom(
      ...WORDS,
      "|",
      "''x''",
      "}",
      "{",
      "[1]",
      "<b>x</b>",
      "<!-- | -->",
      "{{nowrap|x}}",
      "#",
      ";",
    ),
    {
      minLength: 1,
      maxLength: 4,
    },
  )
  .map((tokens) => `[[Вежа|${tokens.join("")}]]`);
const lineArbitrary = fc
  .array(fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...LINKS), labelledLinkArbitrary), {
    minLength: 1,
    maxLength: 6,
  })
  .map((tokens) => tokens.join(""));
const BLOCK_PATTERNS = [
  "$",
  "* $",
  "; $",
  "''$''",
  "== $ ==",
  "{{nowrap|1=$}}",
  "{{Картка\n|поле = $\n}}",
  "{|\n| $ || $\n|}",
  "[[Файл:A.jpg|міні|$]]",
  "<gallery>\nA.jpg|$\n</gallery>",
  "x<ref>$</ref>",
  "<!-- $ -->",
  "<nowiki>$</nowiki>",
];

/** Well-formed blocks that contain links with special characters. */
export const articleArbitrary = fc
  .array(fc.tuple(fc.constantFrom(...BLOCK_PATTERNS), lineArbitrary), { minLength: 1, maxLength: 4 })
  .map((blocks) => blocks.map(([pattern, text]) => pattern.replaceAll("$", () => text)).join("\n"));
