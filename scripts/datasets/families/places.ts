import { createClaims, createDateValue, createQuantityValue } from "../../sandbox/dataset/claims";
import { createField, type Family, type FamilyBuilder, formatDecimal } from "./family";

const SQUARE_KILOMETRE = "Q712226";
const HECTARE = "Q35852";
const METRE = "Q11573";

/** Three levels of divisions; some villages belong directly to a county, and some had another commune. */
export function createVillageFamily(builder: FamilyBuilder): Family {
  const { addValue, drawName, drawBoolean, drawInteger, pickValue } = builder;
  const village = addValue("село", { id: "Q532" });
  const country = addValue("Польща", { id: "Q36" });
  const addDivisions = (
    count: number,
    noun: string,
    parentIds: string[],
    format: (stem: string) => string,
  ) => {
    const classId = addValue(noun).id;
    return Array.from({ length: count }, (_, index) => {
      const stem = drawName().uk;
      const parentIndex = index % parentIds.length;
      const claims = createClaims({ P31: classId, P17: country.id, P131: parentIds[parentIndex] ?? "" });
      return { ...addValue(format(stem), { claims }), stem, parentIndex };
    });
  };
  const getIds = (values: { id: string }[]) => values.map(({ id }) => id);
  const regions = addDivisions(2, "воєводство", [country.id], (stem) => `${stem}ське воєводство`);
  const counties = addDivisions(4, "повіт", getIds(regions), (stem) => `${stem}ський повіт`);
  const communes = addDivisions(9, "гміна", getIds(counties), (stem) => `гміна ${stem}`);
  return {
    infobox: "Село Польщі",
    aliases: { населення: "мешканців" },
    unsupportedPhrases: ["Карпат", "школа", "1975"],
    createMember(index) {
      const { statements, addStatement, addOptional } = builder.createStatementList();
      const name = drawName();
      const commune = pickValue(communes);
      const county = counties[commune.parentIndex] ?? commune;
      const region = regions[county.parentIndex] ?? county;
      const hasCommune = !drawBoolean(0.1);
      const [population, year] = [drawInteger(20, 3000), pickValue([2011, 2011, 2021])];
      const postalCode = `${drawInteger(10, 99)}-${drawInteger(100, 999)}`;
      const [latitude, longitude] = [drawInteger(49 * 3600, 54 * 3600), drawInteger(15 * 3600, 23 * 3600)];
      addStatement("P31", village.id);
      addStatement("P17", country.id);
      if (drawBoolean(0.15)) addStatement("P131", pickValue(communes).id, { P582: createDateValue("1998") });
      addStatement("P131", hasCommune ? commune.id : county.id);
      const hasPopulation = addOptional("P1082", createQuantityValue(population), {
        P585: createDateValue(String(year)),
      });
      if (hasPopulation && drawBoolean(0.3))
        addStatement("P1082", createQuantityValue(population + 57), { P585: createDateValue("1998") });
      const hasPostalCode = addOptional("P281", postalCode);
      const hasCoordinates = addOptional("P625", {
        type: "globecoordinate",
        value: { latitude: latitude / 3600, longitude: longitude / 3600 },
      });
      const image = `${name.latin} ${drawInteger(1, 9)}.jpg`;
      const hasImage = drawBoolean(0.5) && addOptional("P18", image);
      return {
        title: index % 5 === 0 ? `${name.uk} (${county.name})` : name.uk,
        labels: { pl: name.latin },
        statements,
        fields: {
          назва: createField(true, name.uk),
          "оригінальна назва": createField(true, `{{lang-pl|${name.latin}}}`, name.latin),
          ...(hasImage && { зображення: createField(true, image) }),
          воєводство: createField(true, region.link(`${region.stem}ське`), region.link()),
          повіт: createField(true, county.link(`${county.stem}ський`), county.link()),
          гміна: createField(hasCommune, commune.link(commune.stem), commune.link()),
          населення: createField(hasPopulation, population, population.toLocaleString("uk")),
          "рік перепису": createField(hasPopulation, year),
          індекс: createField(hasPostalCode, postalCode),
          lat_deg: createField(hasCoordinates, Math.floor(latitude / 3600)),
          lat_min: createField(hasCoordinates, Math.floor(latitude / 60) % 60),
          lon_deg: createField(hasCoordinates, Math.floor(longitude / 3600)),
          lon_min: createField(hasCoordinates, Math.floor(longitude / 60) % 60),
          "часовий пояс": createField(false, "+1"),
          солтис: createField(false, drawName().uk),
        },
        body: `'''${name.uk}''' ({{lang-pl|${name.latin}}})&nbsp;— ${village.link()} в ${country.link("Польщі")}, у ${commune.link(`гміні ${commune.stem}`)} ${county.link(`${county.stem}ського повіту`)} ${region.link(`${region.stem}ського воєводства`)}. ${drawBoolean(0.7) ? "Село розташоване в Карпатах. " : ""}У 1975—1998 роках село належало до ${region.link(`${region.stem}ського воєводства`)}.

== Демографія ==
Станом на ${year} рік у селі проживало ${population} осіб. ${drawBoolean(0.5) ? `У селі ${name.uk} є школа.` : ""}`,
        footer: `{{${region.name}}}\n{{Poland-geo-stub}}\n[[Категорія:Села ${county.stem}ського повіту]]`,
      };
    },
  };
}

/** English parameter names, mixed units, and a minority of members from another country. */
export function createCommuneFamily(builder: FamilyBuilder): Family {
  const { addValue, drawName, drawBoolean, drawInteger, pickValue } = builder;
  const municipality = addValue("муніципалітет");
  const departmentClass = addValue("департамент");
  const countries = [
    { ...addValue("Франція", { id: "Q142" }), locative: "Франції", language: "fr" },
    { ...addValue("Бельгія", { id: "Q31" }), locative: "Бельгії", language: "nl" },
  ] as const;
  const departments = Array.from({ length: 6 }, () => {
    const { uk } = drawName();
    return addValue(uk, { title: `${uk} (департамент)`, claims: createClaims({ P31: departmentClass.id }) });
  });
  const mayors = builder.addValues(30, (name) => `Жан ${name}`);
  return {
    infobox: "Infobox commune",
    unsupportedPhrases: ["Парижа", "INSEE"],
    createMember() {
      const { statements, addStatement, addOptional } = builder.createStatementList();
      const name = drawName();
      const country = countries[drawBoolean(0.08) ? 1 : 0];
      const [department, mayor] = [pickValue(departments), pickValue(mayors)];
      const [population, hectares, elevation] = [
        drawInteger(90, 60_000),
        drawInteger(150, 9000),
        drawInteger(2, 900),
      ];
      const code = String(drawInteger(10_000, 95_999));
      const postalCode = drawBoolean(0.2) ? code : String(drawInteger(10_000, 95_999));
      addStatement("P31", municipality.id);
      addStatement("P17", country.id);
      addStatement("P131", department.id);
      const nativeName = { type: "monolingualtext", value: { text: name.latin, language: country.language } };
      const area = drawBoolean(0.2)
        ? createQuantityValue(hectares, HECTARE)
        : createQuantityValue(hectares / 100, SQUARE_KILOMETRE);
      if (drawBoolean(0.3)) addStatement("P6", pickValue(mayors).id, { P582: createDateValue("2014") });
      const populationText = population.toLocaleString("uk");
      return {
        title: name.uk,
        statements,
        fields: {
          name: createField(true, name.uk),
          native_name: createField(addOptional("P1705", nativeName), name.latin),
          country: createField(true, country.link()),
          department: createField(true, department.link()),
          mayor: createField(addOptional("P6", mayor.id), mayor.link(), mayor.name),
          area: createField(addOptional("P2046", area), `${formatDecimal(hectares / 100)} км²`),
          elevation: createField(addOptional("P2044", createQuantityValue(elevation, METRE)), elevation),
          population: createField(
            addOptional("P1082", createQuantityValue(population), { P585: createDateValue("2019") }),
            `${populationText} (2019)`,
            `{{formatnum:${population}}} (2019)`,
          ),
          insee: createField(addOptional("P374", code), code),
          postal_code: createField(addOptional("P281", postalCode), postalCode),
          seat: createField(false, drawBoolean(0.7) ? name.uk : drawName().uk),
        },
        body: `'''${name.uk}''' ({{lang-${country.language}|${name.latin}}})&nbsp;— ${municipality.link()} у ${country.link(country.locative)}, у департаменті ${department.link()}. Населення&nbsp;— ${populationText} осіб (2019).<ref>INSEE</ref> Муніципалітет розташований на відстані ${pickValue([120, 340])} км від [[Париж]]а.

== Географія ==
Площа муніципалітету становить ${formatDecimal(hectares / 100)} км². За даними INSEE, висота становить ${elevation} м.`,
        footer: `{{${country.language === "fr" ? "France" : "Belgium"}-geo-stub}}\n[[Категорія:Муніципалітети департаменту ${department.name}]]`,
      };
    },
  };
}
