import type { SummaryPart } from "../../../../wiki/locale/summaries";
import { getItemValues, getQualifierDate, hasEnded, type Statement } from "../../../../wiki/statements";
import { formatYear } from "../../dates";
import { getDescription, hasEnglishLabel } from "../descriptions/description";
import { parseLexicon } from "../descriptions/lexicon";
import { decapitalizeWord } from "../grammar";
import { getItemCountryForms, getProperName } from "../item-names";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import type { SlotFormatter } from "./types";

/** Masculine → feminine title, for the offices that define their holder, in descending rank. */
const FEMININE_TITLES =
  parseLexicon(`імператор=імператриця,король=королева,цар=цариця,фараон=цариця,султан=,папа=,
гетьман=,президент=президентка,генеральний секретар=генеральна секретарка,прем'єр-міністр=прем'єр-міністерка,
федеральний канцлер=федеральна канцлерка,канцлер=канцлерка`);
const TITLES = [...FEMININE_TITLES.keys()];

const ENGLISH_TITLES =
  parseLexicon(`emperor|empress=імператор,king|queen=король,pharaoh=фараон,president=президент,
prime minister=прем'єр-міністр`);

/** Ancient realms in the genitive. Their queens are called «цариця». */
const REALMS = parseLexicon(`Ancient Rome|Rome=Стародавнього Риму,Ancient Egypt=Стародавнього Єгипту,
Egypt|Ptolemaic Egypt|Ptolemaic Kingdom of Egypt=Єгипту`);

/** Formats the years of the terms in `statements`, joining consecutive terms. Empty if a date is missing. */
function formatTerms(statements: Statement[], { isHistorical }: SummaryEntity): string {
  const terms = statements.map((statement) => ({
    start: getQualifierDate(statement, "P580"),
    end: getQualifierDate(statement, "P582"),
    isOngoing: !hasEnded(statement) && !isHistorical && !statement.qualifiers.P1366,
  }));
  const ranges: [start: string, end: string][] = [];
  for (const { start, end, isOngoing } of terms.sort((a, b) => (a.start?.year ?? 0) - (b.start?.year ?? 0))) {
    if (!start || !(end || isOngoing)) return "";
    const previousRange = ranges.at(-1);
    const endYear = end && !isOngoing ? formatYear(end) : "";
    if (previousRange?.[1] === formatYear(start)) previousRange[1] = endYear;
    else ranges.push([formatYear(start), endYear]);
  }
  return ranges
    .map(([start, end]) => (!end ? `з ${start}` : start === end ? start : `${start}—${end}`))
    .join(", ");
}

function inflectTitle(title: string, { gender }: SummaryEntity): string | undefined {
  return gender === "feminine" ? FEMININE_TITLES.get(title) : gender && title;
}

/** Formats the highest office among the positions held (P39). One that the description names comes first. */
function formatOfficeFromStatements(entity: SummaryEntity): SummaryPart[] | undefined {
  const statements = entity.claims.P39?.filter(({ qualifiers }) => !qualifiers.P1310 && !qualifiers.P5102);
  const offices = getItemValues(statements).flatMap((item) => {
    const label = decapitalizeWord(getProperName(entity, item) ?? "");
    // The realm must be a proper name, which excludes «президент університету».
    const title = TITLES.find((title) => new RegExp(`^${title} \\p{Lu}`, "u").test(label));
    const isDescribed = hasEnglishLabel(getDescription(entity), entity, item);
    return title ? [{ item, label, title, rank: isDescribed ? -1 : TITLES.indexOf(title) }] : [];
  });
  const [office] = offices.sort((a, b) => a.rank - b.rank);
  const title = office && inflectTitle(office.title, entity);
  if (!office || !title) return undefined;
  const terms = statements?.filter(({ value }) => value.type === "item" && value.id === office.item) ?? [];
  const years = formatTerms(terms, entity);
  const text = office.label.replace(office.title, title);
  // Without years, the office of a living person would read as current.
  if (!years) return entity.isHistorical ? [{ text, item: office.item }] : undefined;
  return [{ text, item: office.item }, { text: ` (${years})` }];
}

/** Translates a description such as "6th President of Italy". It has no dates, so the person must have died. */
function formatDescribedOffice(entity: SummaryEntity): SummaryPart[] | undefined {
  const description = getDescription(entity).replace(/^(ancient )?Roman emperor\b/i, "Emperor of Rome");
  const [, englishTitle = "", realm = ""] =
    /^(?:the )?(?:\d+\w\w |first |last )?(\w+|prime minister) of (?:the )?([^,;]+?)(?:$|[,;]| from | \d)/i.exec(
      description,
    ) ?? [];
  const country = getItemValues(selectUnrestrictedStatements(entity, "P27")).find(
    (id) => entity.termsByItem.get(id)?.labels.en === realm,
  );
  const genitive = REALMS.get(realm) ?? (country && getItemCountryForms(entity, country)?.genitive);
  const isAncientQueen = /^queen$/i.test(englishTitle) && REALMS.has(realm);
  const masculineTitle = isAncientQueen ? "цар" : ENGLISH_TITLES.get(englishTitle.toLowerCase());
  const title = masculineTitle && inflectTitle(masculineTitle, entity);
  return title && genitive && entity.isHistorical ? [{ text: `${title} ${genitive}` }] : undefined;
}

export function formatOffice(entity: SummaryEntity): SummaryPart[] | undefined {
  return formatOfficeFromStatements(entity) ?? formatDescribedOffice(entity);
}

export const OFFICE_SLOTS: Record<string, SlotFormatter> = { office: (_, entity) => formatOffice(entity) };
