import { getItemValues, type Statement } from "../../../../wiki/statements";
import { inflectAdjective } from "../../declension";
import { getDescription } from "../descriptions/description";
import { parseLexicon } from "../descriptions/lexicon";
import { capitalizeWord, isUkrainian } from "../grammar";
import { getProperName } from "../item-names";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import type { SlotFormatter, SlotText } from "./types";
import { formatItemValues, formatSingleCommonNoun, formatSingleProperName } from "./value-lists";

const SPECIES = "Q7432";
const FOSSIL_TAXON = "Q23038290";

/** Captures the genus of a binomial name. Virus names are excluded: their first word is not a genus. */
const BINOMIAL_NAME_PATTERN = /^([A-Z][a-z]+) (?!\w*(?:virus|viroid|phage)$)[a-z-]+$/;

function getSingleText(statements: Statement[]): string | undefined {
  const value = statements[0]?.value;
  return value?.type === "text" && statements.length === 1 ? value.text : undefined;
}

function formatLatinName(statements: Statement[], _entity: SummaryEntity, name: string): SlotText {
  const text = getSingleText(statements);
  return text && text !== name ? [{ text, style: "latin" }] : undefined;
}

function formatGenus(statements: Statement[], entity: SummaryEntity): SlotText {
  const genus = BINOMIAL_NAME_PATTERN.exec(getSingleText(statements) ?? "")?.[1];
  if (!genus || getItemValues(selectUnrestrictedStatements(entity, "P105"))[0] !== SPECIES) return undefined;
  const [parentTaxon] = formatItemValues(selectUnrestrictedStatements(entity, "P171"), (id) => {
    const { mul, en } = entity.termsByItem.get(id)?.labels ?? {};
    return (mul ?? en) === genus ? getProperName(entity, id) : undefined;
  });
  return parentTaxon && isUkrainian(parentTaxon.text)
    ? [{ ...parentTaxon, text: capitalizeWord(parentTaxon.text) }]
    : [{ ...parentTaxon, text: genus, style: "latin" }];
}

function formatFossilAdjective(statements: Statement[], entity: SummaryEntity): SlotText {
  const rank = formatSingleCommonNoun(selectUnrestrictedStatements(entity, "P105"), entity)?.[0]?.text ?? "";
  const gender = /(вид|рід|ряд|клас)$/.test(rank) ? "masculine" : /родина$/.test(rank) && "feminine";
  return gender && getItemValues(statements).includes(FOSSIL_TAXON) && inflectAdjective("викопний", gender);
}

function formatTaxonName(statements: Statement[], entity: SummaryEntity): SlotText {
  const [part] = formatSingleProperName(statements, entity) ?? [];
  if (!part) return undefined;
  return isUkrainian(part.text) ? [{ text: "«" }, part, { text: "»" }] : [{ ...part, style: "latin" }];
}

/** English group of organisms, in the singular → its genitive plural. */
const ORGANISM_GROUPS =
  parseLexicon(`insect=комах,beetle=жуків,moth|butterfly|butterflie=метеликів,spider=павуків,
arachnid=павукоподібних,crustacean=ракоподібних,mollusc|mollusk=молюсків,gastropod=черевоногих молюсків,
fish|fishe=риб,amphibian=земноводних,reptile=плазунів,snake=змій,lizard=ящірок,bird=птахів,mammal=ссавців,
frog=жаб,turtle=черепах,rodent=гризунів,bat=кажанів,snail|sea snail|land snail=равликів,ant=мурах,orchid=орхідей,
plant|flowering plant=рослин,fungus|fungi=грибів,alga|algae=водоростей,bacterium|bacteria=бактерій`);

/** Translates the group in a description such as "species of insect". */
function formatOrganismGroup(_: Statement[], entity: SummaryEntity): SlotText {
  const [, group = ""] = /^(?:\w+ ){1,2}of ([a-z ]+?)(?:$|,| in | from )/.exec(getDescription(entity)) ?? [];
  return ORGANISM_GROUPS.get(group) ?? ORGANISM_GROUPS.get(group.replace(/s$/, ""));
}

export const TAXON_SLOTS: Record<string, SlotFormatter> = {
  latinName: formatLatinName,
  genus: formatGenus,
  fossilAdjective: formatFossilAdjective,
  taxonGroup: formatOrganismGroup,
  taxonName: formatTaxonName,
};
