import { createClaims, createDateValue, createQuantityValue } from "../../sandbox/dataset/claims";
import { createField, type Family, type FamilyBuilder, formatDecimal } from "./family";

/** Dates of mixed precision, and one or two discoverers. */
export function createAsteroidFamily(builder: FamilyBuilder): Family {
  const { addValue, drawName, drawBoolean, drawInteger, pickValue } = builder;
  const asteroid = addValue("астероїд");
  const astronomers = builder.addValues(8, (name) => `Карл ${name}`);
  const observatories = builder.addValues(4, (name) => `${name}ська обсерваторія`);
  return {
    infobox: "Мала планета",
    unsupportedPhrases: ["Юпітер", "головного"],
    createMember() {
      const { statements, addStatement, addOptional } = builder.createStatementList();
      const title = `${drawInteger(1000, 9999)} ${drawName().uk}`;
      const date = builder.drawDate(1890, 1999);
      const hasDay = !drawBoolean(0.1);
      const discoverers = builder.pickDistinct(astronomers, drawBoolean(0.25) ? 2 : 1);
      const observatory = pickValue(observatories);
      const [eccentricity, magnitude] = [drawInteger(100, 3000) / 10_000, drawInteger(90, 160) / 10];
      const designation = `${date.year} ${pickValue(["QA", "RB", "TC"])}`;
      addStatement("P31", asteroid.id);
      for (const { id } of discoverers) addStatement("P61", id);
      const hasDate = addOptional("P575", createDateValue(hasDay ? date.iso : String(date.year)));
      const links = discoverers.map(({ link }) => link());
      return {
        title,
        statements,
        fields: {
          назва: createField(true, title),
          відкривач: createField(true, links.join("<br />"), links.join(", ")),
          "дата відкриття": createField(
            hasDate,
            ...(hasDay ? [date.link, date.text] : [`[[${date.year}]]`, date.year]),
          ),
          "місце відкриття": createField(addOptional("P65", observatory.id), observatory.link()),
          позначення: createField(addOptional("P490", designation), designation),
          ексцентриситет: createField(
            addOptional("P1096", createQuantityValue(eccentricity)),
            formatDecimal(eccentricity),
            eccentricity,
          ),
          величина: createField(
            addOptional("P1457", createQuantityValue(magnitude)),
            formatDecimal(magnitude),
          ),
          епоха: createField(false, "2455400,5"),
        },
        body: `'''${title}'''&nbsp;— ${asteroid.link()}${drawBoolean(0.5) ? " головного поясу" : ""}, відкритий ${date.link} року. Відкритий у ${observatory.link(observatory.name.replace("ська обсерваторія", "ській обсерваторії"))}. Не наближається до [[Юпітер]]а.`,
        footer: `{{Asteroid-stub}}\n[[Категорія:Астрономічні об'єкти, відкриті ${date.year}]]`,
      };
    },
  };
}

/** Some genera have a subfamily between them and their family. */
export function createSpeciesFamily(builder: FamilyBuilder): Family {
  const { addValue, drawName, drawBoolean, pickValue } = builder;
  const taxon = addValue("таксон", { id: "Q16521" });
  const [species, genusRank, subfamilyRank, familyRank] = ["вид", "рід", "підродина", "родина"].map(
    (name) =>
      addValue(name, { title: `${name.replace(/^./, (letter) => letter.toUpperCase())} (біологія)` }).id,
  );
  const addTaxon = (name: string, rank = "", parent?: string) =>
    addValue(name, { claims: createClaims({ P31: taxon.id, P105: rank, ...(parent && { P171: parent }) }) });
  const families = [0, 1, 2].map(() => addTaxon(`${drawName().uk}ві`, familyRank));
  const genera = Array.from({ length: 8 }, () => {
    const family = pickValue(families);
    const parent = drawBoolean(0.4) ? addTaxon(`${drawName().uk}ні`, subfamilyRank, family.id) : family;
    const name = drawName();
    return { ...addTaxon(name.uk, genusRank, parent.id), latin: name.latin, family };
  });
  const statuses = ["найменший ризик", "уразливий вид"].map((name) => addValue(name));
  return {
    infobox: "Taxobox",
    unsupportedPhrases: ["Африці", "комахами"],
    createMember() {
      const { statements, addStatement, addOptional } = builder.createStatementList();
      const [genus, epithet, status] = [pickValue(genera), drawName(), pickValue(statuses)];
      const title = `${genus.name} ${epithet.uk.toLowerCase()}вий`;
      const latinName = `${genus.latin} ${epithet.latin.toLowerCase()}`;
      addStatement("P31", taxon.id);
      addStatement("P105", species ?? "");
      addStatement("P225", latinName);
      addStatement("P171", genus.id);
      const commonsCategory = drawBoolean(0.85) ? latinName : `${latinName} (bird)`;
      return {
        title,
        statements,
        fields: {
          name: createField(true, title),
          status: createField(addOptional("P141", status.id), status.link()),
          regnum: createField(false, "[[Тварини]]"),
          familia: createField(true, genus.family.link()),
          genus: createField(true, `''${genus.link()}''`, genus.link()),
          binomial: createField(true, `''${latinName}''`),
          commons: createField(addOptional("P373", commonsCategory), `Category:${commonsCategory}`),
        },
        body: `'''${title}''' (''${latinName}'')&nbsp;— [[Вид (біологія)|вид]] роду ${genus.link()} родини ${genus.family.link(genus.family.name.toLowerCase().replace(/і$/, "их"))}. Поширений в Африці. ${drawBoolean(0.6) ? `${title} живиться комахами.` : ""}`,
        footer: `{{Taxonbar}}\n{{Bird-stub}}\n[[Категорія:${genus.family.name}]]`,
      };
    },
  };
}
