import type { WikiConfig } from "../wiki/wiki-config";
import { TEXT_FOLDING } from "./text-folding";

/** Inverts namespace number → pipe-separated names. */
export function indexNamespaces(namesByNumber: Record<number, string>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(namesByNumber).flatMap(([number, names]) =>
      names.split("|").map((name) => [name, Number(number)]),
    ),
  );
}

/** Covers the home language and the languages of the counterparts. */
export const HEADING_CONJUNCTION = /, | (?:і|й|та|and|&|i|oraz|und|et|и) /;

/** For a wiki that has no configuration of its own. */
export const DEFAULT_CONFIG: Omit<WikiConfig, "language"> = {
  textFolding: TEXT_FOLDING,
  namespaces: indexNamespaces({
    [-2]: "media",
    [-1]: "special",
    1: "talk",
    2: "user",
    3: "user talk",
    4: "project|wikipedia|wp",
    5: "project talk|wikipedia talk",
    6: "file|image",
    7: "file talk|image talk",
    8: "mediawiki",
    9: "mediawiki talk",
    10: "template",
    11: "template talk",
    12: "help",
    13: "help talk",
    14: "category",
    15: "category talk",
    100: "portal",
    101: "portal talk",
    828: "module",
    829: "module talk",
  }),
  prefixes: { file: "File", template: "Template", category: "Category" },
  linkTrail: "a-z",
  redirectWords: ["#REDIRECT"],
  interlanguageTemplates: [],
  interlanguageParameters: [],
  stressTemplate: "наголос",
  inlineTemplates: [
    [/^(?:Lang-[a-z-]+|Comment|Abbr|Nts|Num|IPA|Nowrap|Nobr|S|Small)$/, "$1"],
    [/^(?:Lang\d?|Transl)$/, "$2"],
    [/^(?:Nbsp|Spaces)$/, " "],
    [/^(?:Convert|Val)$/, "$1 $2"],
    [/^[MN]dash$/, "—"],
  ],
  headingConjunction: HEADING_CONJUNCTION,
  cyrillicLanguageAbbreviation: /^(рос|біл|білор|болг|серб|мак|каз)\./,
  frameOptions: ["thumb", "thumbnail", "frame", "framed", "enframed"],
  closingSections: [
    ["See also"],
    ["Notes", "Footnotes"],
    ["References", "Sources", "Notes and references"],
    ["Further reading", "Bibliography"],
    ["External links", "External link"],
  ],
  // Section hints also classify the headings of counterparts in Polish, German, French and Russian.
  closingHeadings: {
    seeAlso: "See also|Zobacz też|Siehe auch|Voir aussi|Articles connexes|См. также".split("|"),
    sources:
      "Notes|Note|Footnotes|References|Reference|Citations|Sources|Source|Works cited|Further reading|Bibliography|External links|External link|Links|Explanatory notes|Uwagi|Przypisy|Bibliografia|Linki zewnętrzne|Literatur|Weblinks|Einzelnachweise|Anmerkungen|Quellen|Références|Annexes|Bibliographie|Liens externes|Примечания|Комментарии|Литература|Источники|Ссылки".split(
        "|",
      ),
    sourceNouns: {},
    sourceModifiers: [],
    topics: [],
  },
  blockTemplates: {
    openingMarker: /^(?:begin|start|початок|начало)[ -]|(?:begin|start|top|початок|начало)$/i,
    closingMarker: /^(?:end|\/|(?:кінець|конец)[ -])|(?:end|bottom|btm|кінець|конец)$/i,
    families: {
      quotation: /цитат|епіграф|quot(?:e|ation)|^(?:вірш[ау]?|poem|verse)$/,
      columns: /^(?:cols?|div(?:col)?|columns?|multicol|кол(?:онки)?|стовпці)$/,
    },
  },
  templateNames: {
    citation:
      /^(?:cite|citation|cytuj|sfn|harv(?![aeiou])|веб$)|^(?:citar?|ouvrage|literatur|книга|стаття|статья|дисертація|автореферат|публікація|джерело|література|веб[- ]?(?:архів|джерело|посилання|цитування))(?!\p{L})/iu,
    quotation: /цитат|епіграф|quot/i,
    infobox: /картка|infobox|taxobox|таксобокс|navbox|навігаційн|^(?:внз|зво|веб-?сайт)$/i,
    wrapper:
      /^(?:columns?(?:-list)?|div col|колонки|стовпці|(?:plain|flat|h|unbulleted |bulleted |collapsible |ordered )list|ubl|nowrap|nobr|small|center|efn|legend|легенда|image label(?: small)?)$/i,
    footer:
      /^(?:defaultsort|стандартне.сортування|ключ.сортування|бібліоінформація|портал|навігаційний блок|навбокс|navbox|portal|authority control|ac$|reflist|примітки|без джерел|ізольована стаття|добра стаття|вибрана стаття)|stub$|доробити$/i,
    terminator: /кінець|конец|\b(?:(?:ref|col|div)?end|bottom|btm)\b|^cob$|^\|?[)}]|^[sc]lear$|^-$/i,
    inUse:
      /^(?:пишу|редагую|редагування|[ув] роботі|edited(?:-by)?|editing|in progress|in process|in ?use|inuse-by|under ?construction|draft)$/i,
  },
};
