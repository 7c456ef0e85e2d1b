import { createClaim, createQualifiedClaim } from "../../sandbox/dataset/claims";
import type { DatasetItem, DatasetPage, Statement } from "../../sandbox/dataset/dataset";
import type { Sampler } from "../generated/graph/sampler";

/** An infobox field of one member. */
export interface Field {
  /** Correct wikitext in each notation that the family uses, the usual one first. */
  notations: string[];
  /** Whether the item's statements determine the field. If not, a draft must leave it empty. */
  isFillable: boolean;
}

export interface Member {
  title: string;
  labels?: Record<string, string>;
  statements: Statement[];
  fields: Record<string, Field>;
  /** The article's text between its infobox and its footnotes. */
  body: string;
  /** Closing templates, sort key and categories. */
  footer: string;
}

/** Articles of one kind that share an infobox and formulaic sentences. */
export interface Family {
  infobox: string;
  /** Parameter → its alias, which the infobox's TemplateData declares. */
  aliases?: Record<string, string>;
  /** Words of sentences that many members share and no statement supports. No draft may contain them. */
  unsupportedPhrases: string[];
  createMember(index: number): Member;
}

export interface Value {
  id: string;
  name: string;
  /** Formats a link with `label`, or plain text if the value has no article. */
  link(label?: string): string;
}

export type FamilyBuilder = ReturnType<typeof createFamilyBuilder>;

const SYLLABLES = "ба ве ґо да ке ло мі на по ре су ті фа ха че шо бер він дор лан мар нес тор".split(" ");
const LATIN_SYLLABLES = "ba ve go da ke lo mi na po re su ti fa ha cze szo ber vin dor lan mar nes tor".split(
  " ",
);
const MONTHS = "січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня".split(
  " ",
);
/** The share of optional statements that an item lacks although its article has the value. */
const MISSING_STATEMENT_SHARE = 0.12;

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const createField = (isFillable: unknown, ...notations: (string | number)[]): Field => ({
  notations: notations.map(String),
  isFillable: Boolean(isFillable),
});

export const formatDecimal = (amount: number) => String(amount).replace(".", ",");

/** Collects the value items and the pages that the members of a family refer to. */
export function createFamilyBuilder(sampler: Sampler) {
  const items: DatasetItem[] = [];
  const pages: DatasetPage[] = [];
  const usedNames = new Set<string>();

  function drawName(): { uk: string; latin: string } {
    const indexes = [0, 1, 2].map(() => sampler.drawInteger(0, SYLLABLES.length - 1));
    const [uk = "", latin = ""] = [SYLLABLES, LATIN_SYLLABLES].map((syllables) =>
      capitalize(indexes.map((index) => syllables[index]).join("")),
    );
    if (usedNames.has(uk)) return drawName();
    usedNames.add(uk);
    return { uk, latin };
  }

  /** `title` is false for a value without an article. */
  function addValue(
    name: string,
    options: { id?: string; title?: string | false; claims?: DatasetItem["claims"] } = {},
  ): Value {
    const { id = `Q${900_000 + items.length}`, title = capitalize(name), claims } = options;
    items.push({ id, labels: { uk: name }, claims });
    if (title) pages.push({ wiki: "uk", title, item: id, wikitext: `${name}.` });
    const link = (label = name) => (title ? `[[${title}|${label}]]` : label);
    return { id, name, link };
  }

  function drawDate(firstYear: number, lastYear: number) {
    const [year, month, day] = [
      sampler.drawInteger(firstYear, lastYear),
      sampler.drawInteger(1, 12),
      sampler.drawInteger(1, 28),
    ];
    const iso = [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
    const dayAndMonth = `${day} ${MONTHS[month - 1]}`;
    return { year, month, day, iso, text: `${dayAndMonth} ${year}`, link: `[[${dayAndMonth}]] [[${year}]]` };
  }

  /** Starts the statements of one member. */
  function createStatementList() {
    const statements: Statement[] = [];
    const addStatement = (...[property, value, qualifiers = {}]: ClaimArguments) => {
      const reference = sampler.pickValue<Record<string, string>>([
        { P143: "Q328" },
        { P854: `https://example.org/${property}?id=${sampler.drawInteger(1, 999)}`, P1476: "Реєстр" },
      ]);
      statements.push(createQualifiedClaim(property, value, qualifiers, [reference]));
    };
    return {
      statements,
      addStatement,
      /** Returns whether the statement was added. Otherwise it is absent or deprecated. */
      addOptional(...claim: ClaimArguments): boolean {
        const isMissing = sampler.drawBoolean(MISSING_STATEMENT_SHARE);
        if (!isMissing) addStatement(...claim);
        else if (sampler.drawBoolean(0.3))
          statements.push({ ...createClaim(claim[0], claim[1]), rank: "deprecated" });
        return !isMissing;
      },
    };
  }

  return {
    ...sampler,
    items,
    pages,
    drawName,
    drawDate,
    addValue,
    createStatementList,
    /** Creates `count` values that are named by `formatName`. One in six has no article. */
    addValues: (count: number, formatName = (name: string) => name) =>
      Array.from({ length: count }, () =>
        addValue(formatName(drawName().uk), sampler.drawBoolean(1 / 6) ? { title: false } : {}),
      ),
  };
}

type ClaimArguments = [
  property: string,
  value: Parameters<typeof createQualifiedClaim>[1],
  qualifiers?: Parameters<typeof createQualifiedClaim>[2],
];
