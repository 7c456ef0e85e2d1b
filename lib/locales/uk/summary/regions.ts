import { decapitalizeWord } from "./grammar";

/** Nominative → locative of the nouns for region types. */
const REGION_NOUN_LOCATIVES = new Map(
  `район районі,повіт повіті,округ окрузі,регіон регіоні,кантон кантоні,департамент департаменті,штат штаті,
край краї,муніципалітет муніципалітеті,область області,громада громаді,гміна гміні,провінція провінції,
губернія губернії,жупанія жупанії,префектура префектурі,комуна комуні,графство графстві,воєводство воєводстві`
    .split(/,\n?/)
    .map((pair) => pair.split(" ") as [string, string]),
);

/**
 * Returns the locative of a `label` that has a region noun with adjectives («Ковельський район») or with an
 * uninflected name («гміна Ґрабув»). Returns `undefined` for a bare name («Баварія»), whose declension is unknown.
 */
export function toRegionLocative(label: string): string | undefined {
  const [firstWord = "", ...remainingWords] = label.split(" ");
  const leadingNoun = REGION_NOUN_LOCATIVES.get(decapitalizeWord(firstWord));
  const isName =
    remainingWords.length > 0 &&
    remainingWords.every((word) => /^\p{Lu}/u.test(word)) &&
    // A final adjective would have to agree with the region noun.
    !/[сцз]ьк(ий|а|е)$/.test(remainingWords.at(-1) ?? "");
  if (leadingNoun && isName) return `${leadingNoun} ${remainingWords.join(" ")}`;

  const trailingNoun = REGION_NOUN_LOCATIVES.get(remainingWords.pop() ?? "");
  const adjectives = [firstWord, ...remainingWords];
  if (!trailingNoun || !adjectives.every((word) => /([сцз]ьк|[ищч]н)(ий|а|е)$/.test(word))) return undefined;
  return [...adjectives.map((word) => word.replace(/(ий|е)$/, "ому").replace(/а$/, "ій")), trailingNoun].join(
    " ",
  );
}
