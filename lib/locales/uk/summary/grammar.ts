/** Selects «в» or «у» by the euphony rules: «село в Польщі», «село у Франції», «клуб у Польщі». */
export function selectPreposition(precedingText: string, followingText: string): string {
  if (/^[аеєиіїоуюя]/i.test(followingText)) return "в";
  return /[аеєиіїоуюя] $/i.test(precedingText) && !/^([^аеєиіїоуюя]?ь?[вф]|С[ШР])/i.test(followingText)
    ? "в"
    : "у";
}

/** Selects «і» or «та», with its spaces, by the euphony rules: «поет і прозаїк», «поет та історик». */
export function selectConjunction(precedingText: string, followingText: string): string {
  return /[аеєиіїоуюя]$/.test(precedingText) || /^[аеєиіїйоуюя]/i.test(followingText) ? " та " : " і ";
}

export function capitalizeWord(text: string): string {
  return text.replace(/^\p{Script=Cyrillic}/u, (letter) => letter.toUpperCase());
}

export function decapitalizeWord(text: string): string {
  return text.replace(/^\p{Lu}(?=[\p{Ll}'])/u, (letter) => letter.toLowerCase());
}

/**
 * Whether `label` is Ukrainian text; some `uk` labels are Russian or English. Latin letters are accepted only
 * in capitalized names and abbreviations («астероїд типу C»).
 */
export function isUkrainian(label: string): boolean {
  return (
    /[а-яієїґ]/i.test(label) &&
    !/[ыэъёў]|(^|[\s(«])[a-z]|[иы][ея]( |$)|ая( |$)|ск(ий|ое)|ость( |$)/.test(label)
  );
}
