import type { DraftConfig } from "../../wiki/draft-config";

export const ukrainianDraftConfig: DraftConfig = {
  wikidataInfoboxPattern: /^(Особа|Універсальна картка|Картка.*|Infobox.*)$/,
  nonInfoboxPattern: /^(:|(safe)?subst:|підст:|cite )|image|зображен|цитат|quote/i,
  referenceList: { template: "Примітки", usagePattern: /\{\{[Пп]римітки[|}]/ },
  webCitationTemplate: "Cite web",
  selfFillingInfoboxPattern: /^(Особа|Універсальна картка)$/,
  languageTemplatePrefix: "lang-",
  flagTemplatePattern: /^\{\{[A-Z]{3}\}\}$/,
  textTemplates: { н: "нар.", "нар.": "нар.", пом: "пом.", наголос: "", nbsp: " ", mdash: "—" },
  yearArticleSuffixes: ["у кіно", "у літературі", "у музиці"],
  stubPattern: /(stub|доробити)$/i,
  defaultStubTag: "Доробити",
  neutralTemplatePattern: /^(Бібліоінформація|Нормативний контроль|Authority control|Ac|Taxonbar)$/,
  thumbnailOption: "міні",
  formatEditSummary: (itemLink) => `нова стаття на основі елемента Вікіданих ${itemLink} (Місток)`,
  conceptHeadings: {
    education: ["Освіта", "Ранні роки", "Біографія"],
    career: ["Кар'єра", "Біографія"],
    works: ["Твори", "Творчість", "Наукова діяльність", "Біографія"],
    awards: ["Нагороди", "Досягнення", "Біографія"],
    location: ["Розташування", "Географія"],
    population: ["Населення"],
  },
};
