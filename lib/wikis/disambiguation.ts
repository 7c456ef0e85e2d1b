/** Edition → the qualifier of a disambiguation page whose name has a primary topic. */
export const DISAMBIGUATION_QUALIFIERS: Record<string, string> = {
  en: "disambiguation",
  uk: "значення",
  ru: "значения",
  pl: "ujednoznacznienie",
  de: "Begriffsklärung",
  fr: "homonymie",
  es: "desambiguación",
  it: "disambigua",
};
