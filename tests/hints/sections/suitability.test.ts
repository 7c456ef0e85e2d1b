import { describe, expect, it } from "vitest";
import { filterConfidentHints } from "../../../lib/hints/sections/filter-hints";
import { fetchItemOutline } from "../../../lib/hints/sections/outline";
import { runSectionPipeline } from "../../../lib/hints/sections/section-pipeline";
import { createFitClassifier } from "../../../lib/hints/sections/subject-fit";
import { classifySubject } from "../../../lib/hints/sections/subject-type";
import { MAX_REQUESTS } from "../../../lib/similar-articles/plan";
import { createClaims, createDateValue } from "../../../scripts/sandbox/dataset/claims";
import {
  computeRecommendation,
  createArray,
  createArticle,
  createFixture,
  createPoetArticle,
  glossary,
  parseLayout,
  wikiConfig,
} from "./fixtures";

const getHeadings = (hints) => hints.map(({ heading }) => heading);

describe("subject types", () => {
  it.each([
    ["Відень", "Ві́день (нім. Wien — «річка»)\u00a0— столиця Австрії, федеральна земля.", "settlement"],
    ["Австрія", "Австрія, офіційна назва — Австрійська Республіка — держава в Європі.", "country"],
    ["Іван Мельник", "Іван Мельник (3 травня 1950, Львів) — винахідник.", "person"],
    ["Іван Мельник", "Іван Мельник (, Львів — , Київ) — винахідник.", "person"],
    ["Сапфо", "Сапфо — давньогрецька поетеса з острова Лесбос.", "person"],
    ["Іван Мельник", "Іван Мельник (нар. 1950) — доктор технічних наук, професор.", "person"],
    ["Іван Мельник", "Іван Мельник (нар. 1950) — автор, чий роман став бестселером.", "person"],
    ["Нова Гребля", "Нова Гребля (до 7 червня 1946 — Гребля) — село, центр громади.", "settlement"],
    ["Хімія", "Хімія — одна з природничих наук.", "discipline"],
    ["Сорок", "Сорок — натуральне число між 39 і 41.", "number"],
    ["Поет", "Поет — людина, яка пише вірші.", "other"],
    ["Битва під Крутами", "Битва під Крутами (29 січня 1918) — битва біля станції.", "event"],
    ["Тема", "Текст без означення.", undefined],
  ])("classifies %s with the lead %j as %s", (title, lead, expected) => {
    expect(classifySubject({ title, lead, categories: [] }, glossary.sectionConfig)).toBe(expected);
  });

  it("takes no heading from countries for a city in the same category", async () => {
    const { body } = await computeRecommendation(
      [
        createArticle("Тема", "Тема — столиця держави.", [], ["Європа"]),
        ...createArray(6, (i) =>
          createArticle(`Країна ${i}`, "Країна — держава в Європі.", ["Збройні сили"], ["Європа"]),
        ),
        ...createArray(2, (i) =>
          createArticle(`Місто ${i}`, "Місто — місто на річці.", ["Транспорт"], ["Європа"]),
        ),
      ],
      "Тема",
    );
    expect(getHeadings(body)).toEqual(["Транспорт"]);
  });
});

describe("posthumous sections", () => {
  const POETS = createArray(4, (i) =>
    createPoetArticle(`Поет ${i}`, ["Твори", "Хвороба і смерть", "Вшанування пам’яті", "Спадщина"]),
  );
  const COUNTERPART = { ...createArticle("Topic", "", ["Later life"], [], "en"), item: "Q1" };
  const LIVING_CLAIMS = createClaims({ P31: "Q5" });
  const DEAD_CLAIMS = createClaims({ P31: "Q5", P570: createDateValue("1990") });

  async function runPipeline({
    dates = "",
    claims = undefined,
    categories = [],
    fault = undefined,
    poets = POETS,
  }) {
    const subject = createArticle(
      "Тема",
      `'''Тема''' ${dates} — український поет.`,
      [],
      ["Поети", ...categories],
    );
    const { api, sandbox } = createFixture(
      claims ? [{ ...subject, item: "Q1" }, COUNTERPART, ...poets] : [subject, ...poets],
      [{ id: "Q1", labels: {}, claims }],
    );
    if (fault) sandbox.addFault({ ...fault, error: { code: "internal", info: "" } });
    const { recommendation } = await runSectionPipeline(api, wikiConfig, {
      title: "Тема",
      languages: ["en"],
    });
    return { headings: getHeadings(recommendation.body), requestCount: sandbox.log.length };
  }

  it.each([
    { dates: "(нар. 20 жовтня 1946, Відень)" },
    { dates: "(справжнє ім'я — Іван; 1946, Відень)" },
    { dates: "(1946 — нині)" },
    { dates: "(1946 — )" },
    { dates: "(нар. 1950, Ворошиловград (назва у 1935—1958))" },
    { dates: "" },
    { dates: "(1946)", claims: LIVING_CLAIMS },
    { dates: "(1946—1990)", claims: LIVING_CLAIMS },
    { dates: "(1946)", claims: DEAD_CLAIMS, fault: { site: "wikidata" } },
  ])("are withheld without evidence of death: case %#", async (subject) => {
    expect((await runPipeline(subject)).headings).toEqual(["Твори"]);
  });

  it.each([
    { dates: "(1946—1990)" },
    { dates: "({{ДН|1|2|1946}}, Відень — {{ДС|3|4|1990}}, Київ)" },
    { dates: "({{ДН|1|2|1946}}, Відень — {{ДС|3|4|1990}})" },
    { categories: ["Померли 1990"] },
    { dates: "(1946)", claims: DEAD_CLAIMS },
  ])("are offered with evidence of death: case %#", async (subject) => {
    expect((await runPipeline(subject)).headings).toContain("Вшанування пам'яті");
  });

  it("read the item within the request budget if the sample could use all of it", async () => {
    const poets = createArray(400, (i) =>
      createPoetArticle(`Поет ${i}`, ["Смерть"], [i < 20 ? "Гурток" : "Поети"]),
    );
    const { headings, requestCount } = await runPipeline({
      claims: DEAD_CLAIMS,
      categories: ["Гурток"],
      poets,
    });
    expect(headings).toContain("Смерть");
    expect(requestCount).toBe(MAX_REQUESTS);
  });

  it.each([
    [LIVING_CLAIMS, []],
    [DEAD_CLAIMS, ["Останні роки"]],
  ])("follow the item in a red link's outline: case %#", async (claims, expected) => {
    const { api } = createFixture([COUNTERPART], [{ id: "Q1", labels: {}, claims }]);
    const item = { id: "Q1", labels: {}, descriptions: {}, aliases: {}, articles: { en: "Topic" } };
    const { sections } = await fetchItemOutline(api, wikiConfig, { title: "Тема", item, languages: ["en"] });
    expect(getHeadings(sections)).toEqual(expected);
  });
});

describe("default hints", () => {
  async function computeHints(definition, headings) {
    const createPerson = (title, text, sections) =>
      createArticle(title, `${title} — ${text}.`, sections, ["Народились 1900"]);
    const poets = createArray(3, (i) => createPerson(`Поет ${i}`, "український поет", headings));
    return (await computeRecommendation([createPerson("Тема", definition, []), ...poets], "Тема")).body;
  }

  it.each([
    ["український поет (1850—1910), лауреат премії", ["Нагороди", "Твори", "Творчість"]],
    ["український поет (1850—1910)", ["Твори", "Творчість"]],
    ["український фізик", ["Нагороди", "Наукові праці"]],
    ["український футболіст", ["Нагороди"]],
  ])("fit the occupation and the awards of %j", async (definition, expected) => {
    const hints = await computeHints(definition, ["Творчість", "Твори", "Нагороди"]);
    expect(getHeadings(filterConfidentHints(hints)).sort()).toEqual(expected);
  });

  it("include a core section of the type at a lower probability than other sections", async () => {
    const hints = await computeHints("український фізик", ["Біографія", "Подорожі"]);
    const getDefaultHeadings = (probability) =>
      getHeadings(filterConfidentHints(hints.map((hint) => ({ ...hint, probability })))).sort();
    expect([0.05, 0.1, 0.2].map(getDefaultHeadings)).toEqual([[], ["Біографія"], ["Біографія", "Подорожі"]]);
  });
});

describe("subject fit", () => {
  it.each([
    ["Премії", "(, Львів — ) — український поет.", [], "unsupported"],
    ["Премії", "(, Львів — , Київ) — український поет.", ["Померли 1990"], undefined],
    ["Премії", "(1850 – 3 травня 1910, Київ) — український поет.", [], "unsupported"],
    ["Премії", "(1814—1861) — український поет, національний герой.", [], "unsupported"],
    ["Визнання", "— український поет.", ["Померли 1910"], "unsupported"],
    ["Нагороди", "(1990, Львів) — український футболіст. Зріст — 185, вага — 80.", [], undefined],
    ["Наукова діяльність", "— український фізик.", [], "core"],
    ["Наукова діяльність", "— український композитор. Доктор мистецтвознавства.", [], undefined],
    ["Внесок у науку", "— український футболіст.", [], "unsupported"],
    ["Родина", "— український лікар.", [], undefined],
  ])("of «%s» for the lead %j and the categories %j is %s", (heading, lead, categories, expected) => {
    const subject = { title: "Іван Мельник", lead: `Іван Мельник ${lead}`, categories };
    expect(createFitClassifier(subject, glossary)(heading).fit).toBe(expected);
  });
});

describe("topic coverage", () => {
  const RESEARCH = "Відкрив новий ефект, створив його теорію та перевірив її експериментом.";
  const isCovered = (heading, text) => parseLayout(text).topicKeys.includes(glossary.getConcept(heading).key);

  it.each([
    ["Спорт", "== Спортивні клуби =="],
    ["Родина", "== Життєпис ==\n=== Походження ==="],
    ["Найбільші міста", "== Населення ==\n=== Урбанізація ==="],
    ["Наукова діяльність", "== Математичні праці =="],
    ["Географія", "== Приро́дні умови =="],
    ["Наукова діяльність", `== Досягнення ==\n${RESEARCH}`],
    ["Спорт", "== Дозвілля ==\nФутбольна команда грає на стадіоні й двічі була чемпіоном."],
  ])("finds %s in %j", (heading, text) => expect(isCovered(heading, text)).toBe(true));

  it.each([
    ["Спорт", "== Транспорт =="],
    ["Родина", "== Походження псевдоніма =="],
    ["Найбільші міста", "== Міста-побратими =="],
    ["Наукова діяльність", "== Досягнення ==\nДвічі виграв кубок."],
    ["Наукова діяльність", `== Біографія ==\n${RESEARCH}`],
    ["Наукова діяльність", `== Джерела ==\n${RESEARCH}`],
    ["Наукова діяльність", `== Подорожі ==\n${RESEARCH}${" Їздив морем.".repeat(100)}`],
  ])("does not find %s in case %#", (heading, text) => expect(isCovered(heading, text)).toBe(false));
});
