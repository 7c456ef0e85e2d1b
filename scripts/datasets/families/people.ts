import { createDateValue, createQuantityValue } from "../../sandbox/dataset/claims";
import { createField, type Family, type FamilyBuilder } from "./family";

/** Both genders, living and dead, with heights in two units. Many died in the town of their birth. */
export function createFootballerFamily(builder: FamilyBuilder): Family {
  const { addValue, drawName, drawBoolean, drawInteger, pickValue } = builder;
  addValue("людина", { id: "Q5" });
  const occupation = addValue("футболіст", { id: "Q937857" });
  const countries = [
    { ...addValue("Іспанія", { id: "Q29" }), stem: "іспанськ", language: "es" },
    { ...addValue("Італія", { id: "Q38" }), stem: "італійськ", language: "it" },
  ];
  const positions = ["воротар", "захисник", "нападник"].map((name) =>
    addValue(name, { title: `Футбольний ${name}` }),
  );
  const towns = builder.addValues(15);
  const universities = builder.addValues(3, (name) => `${name}ський університет`);
  const awards = builder.addValues(3, (name) => `Кубок ${name}`);
  return {
    infobox: "Футболіст",
    aliases: { зріст: "ріст" },
    unsupportedPhrases: ["збірн", "Вихован"],
    createMember() {
      const { statements, addStatement, addOptional } = builder.createStatementList();
      const [givenName, surname] = [drawName(), drawName()];
      const [title, latinName] = [`${givenName.uk} ${surname.uk}`, `${givenName.latin} ${surname.latin}`];
      const [isFemale, isDead] = [drawBoolean(0.2), drawBoolean(0.35)];
      const [country, position, birthTown] = [pickValue(countries), pickValue(positions), pickValue(towns)];
      const deathTown = drawBoolean(0.6) ? birthTown : pickValue(towns);
      const [birth, death] = [builder.drawDate(1930, 1960), builder.drawDate(1990, 2020)];
      const height = drawInteger(160, 199);
      addStatement("P31", "Q5");
      addStatement("P21", isFemale ? "Q6581072" : "Q6581097");
      addStatement("P106", occupation.id);
      addStatement("P27", country.id);
      addStatement("P569", createDateValue(birth.iso));
      if (isDead) addStatement("P570", createDateValue(death.iso));
      if (drawBoolean(0.3)) addStatement("P69", pickValue(universities).id);
      if (drawBoolean(0.3)) addStatement("P166", pickValue(awards).id, { P585: createDateValue("1982") });
      const heightValue = drawBoolean(0.3)
        ? createQuantityValue(height / 100, "Q11573")
        : createQuantityValue(height, "Q174728");
      const nativeName = { type: "monolingualtext", value: { text: latinName, language: country.language } };
      const dates = isDead ? `${birth.link}&nbsp;— ${death.link}` : `нар. ${birth.link}`;
      const birthArguments = `${birth.day}|${birth.month}|${birth.year}`;
      return {
        title,
        statements,
        fields: {
          "ім'я": createField(true, title),
          оригінал: createField(
            addOptional("P1559", nativeName),
            `{{lang-${country.language}|${latinName}}}`,
          ),
          народження: createField(
            true,
            isDead ? birth.link : `{{Дата з віком|${birthArguments}}}`,
            birth.link,
          ),
          "місце народження": createField(addOptional("P19", birthTown.id), birthTown.link()),
          ...(isDead && {
            смерть: createField(true, death.link, death.text),
            "місце смерті": createField(addOptional("P20", deathTown.id), deathTown.link()),
          }),
          громадянство: createField(true, `{{Прапор|${country.name}}}`, country.link()),
          зріст: createField(addOptional("P2048", heightValue), `${height} см`),
          позиція: createField(addOptional("P413", position.id), position.link()),
          номер: createField(false, drawInteger(1, 23)),
        },
        body: `'''${title}''' ({{lang-${country.language}|${latinName}}}; ${dates})&nbsp;— ${country.stem}${isFemale ? "а футболістка" : "ий футболіст"}, ${position.link()}. ${isFemale ? "Грала" : "Грав"} за збірну.

== Життєпис ==
${isFemale ? "Вихованка" : "Вихованець"} клубу з міста ${birthTown.link()}.`,
        footer: `{{Бібліоінформація}}\n{{DEFAULTSORT:${surname.uk}, ${givenName.uk}}}\n[[Категорія:Народились ${birth.year}]]`,
      };
    },
  };
}
