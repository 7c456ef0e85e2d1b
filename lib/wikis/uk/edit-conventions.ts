import type { EditConventions } from "../../wiki/edit-conventions";

const SIGNATURE = "(Місток)";
const DELETION_REASON = "на прохання автора: перенаправлення створено помилково";

export const UKRAINIAN_EDIT_CONVENTIONS: EditConventions = {
  summaries: {
    signature: SIGNATURE,
    templateAction: "оформлення {{нп}}",
    retargetAction: "виправлення посилань",
    linkHintNote: "вікіфікація",
    sectionHintNote: "доповнення розділів",
    truncationSuffix: " та інші",
    deletionRequest: `до швидкого вилучення ${DELETION_REASON} ${SIGNATURE}`,
    formatRedirect: (target) => `перенаправлення на [[${target}]] ${SIGNATURE}`,
    formatUndo: (revision) =>
      `скасування власного редагування [[Special:Diff/${revision}|${revision}]] ${SIGNATURE}`,
  },
  deletionTemplate: `{{швидко|${DELETION_REASON}}}`,
  hiddenFileOption: /^\s*(?:alt|link|альт|посилання|ссылка)\s*=/,
  fieldPatterns: {
    bibliographic: /^(?:автор|стаття|частина|том|сторінк[аи]|видавництво|author|volume|pages?)$/i,
    computed:
      /^(?:ім'я|назва|name|title|заголовок)$|зображ|image|фото|photo|файл|file|лого|logo|герб|прапор|flag|карта|мапа|map|^alt|^альт\d*$|посилання|link|url|сайт|site|категор|categor|commons|вікі|wiki|код|code/i,
    lookupKey:
      /^(?:країна|країни|country|громадянство|підданство|область|район|регіон|region|regnum|subdivision_name)[\d_]*$|дата|date/i,
    caption: /підпис|опис|caption|legend/i,
  },
  wikitable: {
    captionPrefix: "Червоні посилання сторінки",
    columns: ["Червоне посилання", "Відповідник", "Вікідані", "Збіг", "Сторінок із посиланням"],
    verdicts: { sure: "надійний", likely: "імовірний", unsure: "непевний", picked: "вибрано вручну" },
  },
};
