import { describe, expect, test } from "vitest";
import { applyHomeTitle, createPickedProposal } from "../../lib/matching/decision/proposals";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
  getReasonKinds,
} from "./fixtures";

/** The first link's match, from the page pass (the panel) or from one hover (the card). */
async function runMatcher(mode, options) {
  const [match] = [await createMatcherFixture(options)[mode]()].flat();
  return match;
}

const appendFillers = (...articles) => [...articles, ...createFillerArticles(60)];

describe.each(["matchPage", "matchLink"])("%s", (mode) => {
  const matchTemplate = (title, foreignTitle, homeTitle) =>
    runMatcher(mode, {
      redLinks: [{ title, text: homeTitle, templateTarget: { language: "en", title: foreignTitle } }],
      pages: [createArticle(foreignTitle, "Q2"), ...(homeTitle ? [createHomeArticle(homeTitle, "Q2")] : [])],
    });

  test.each([
    ["Стів Макквін (режисер)", "Steve McQueen", "Стів Макквін"],
    ["Стів Макквін (режисер)", "Steve McQueen", "Стів Макквін (актор)"],
    ["Гран-прі Монако 2005", "2004 Monaco Grand Prix", "Гран-прі Монако 2004"],
    ["Джон Бонем", "Led Zeppelin", "Led Zeppelin"],
    ["Коваленко Іван Петрович", "Ivan Kovalenko", "Коваленко Іван Степанович"],
    ["Коваленко Іван Якович", "Ivan Kovalenko", "Коваленко Іван Янович"],
  ])("{{нп|%s||en|%s}} disagrees with «%s» and is not selected", async (...titles) => {
    const match = await matchTemplate(...titles);
    expect(match.proposal).toMatchObject({ isSelected: false, existing: { cause: "template-target" } });
    expect(getReasonKinds(match)).toEqual(["template-target", "template-mismatch"]);
  });

  test.each([
    ["Стівен Макквін", "Steve McQueen", "Стів Макквін", false],
    ["Стів Макквін", "Steve McQueen", "Стів Макквін (актор)", false],
    ["Коваленко Іван Петрович", "Ivan Kovalenko", "Іван Коваленко", false],
    ["Історія філософії", "History of philosophy", "Філософії історія", false],
    ["ВІЛ", "Ox", "Віл", false],
    ["Бетховен, Людвіг ван", "Ludwig van Beethoven", "Людвіг ван Бетховен", true],
    ["Вебдизайн", "Web design", "Веб-дизайн", true],
    ["Нью Йорк", "New York", "Нью-Йорк", true],
    ["Стадіон «Уніон»", "Union Stadium", 'Стадіон "Уніон"', true],
    ["Дж.Р.Кінгслі", "J. R. Kingsley", "Дж. Р. Кінгслі", true],
    ["Проект Аврора 1999 - 2000", "Aurora", "Проєкт Аврора 1999—2000", true],
    ["Макквін Стів", "Steve McQueen", "Стів Макквін", true],
    ["Макквін, Стів (актор)", "Steve McQueen", "Стів Макквін (актор)", true],
    ["Проект Аврора", "Aurora programme", "Проєкт Аврора", true],
  ])(
    "{{нп|%s||en|%s}} is retargeted to «%s» by default: %s",
    async (title, foreignTitle, homeTitle, isSelected) => {
      expect((await matchTemplate(title, foreignTitle, homeTitle)).proposal).toMatchObject({
        action: "retarget",
        isSelected,
      });
    },
  );

  describe.each([{ language: "en", title: "Target" }, { item: "Q2" }])(
    "a template for %j",
    (templateTarget) => {
      test.each([
        ["Семюел Клеменс", "Марк Твен", ["Q2"], true],
        ["Семюел Клеменс", "Марк Твен", [], false],
        ["Меркурій", "Фредді Мерк'юрі", ["Q2", "Q3"], false],
        ["Гран-прі Монако 2005", "Гран-прі Монако 2004", ["Q2"], false],
        ["Коваленко Іван Петрович", "Коваленко Іван Степанович", ["Q2"], false],
      ])("retargets «%s» to «%s» as an alias of %j: %s", async (title, homeTitle, ids, isSelected) => {
        const { proposal } = await runMatcher(mode, {
          redLinks: [{ title, templateTarget }],
          pages: [createArticle("Target", "Q2"), createHomeArticle(homeTitle, "Q2")],
          items: ids.map((id) => ({ id, labels: {}, aliases: { uk: [title] } })),
        });
        expect(proposal).toMatchObject({ action: "retarget", isSelected });
      });
    },
  );

  test("a template that names a redirect is retargeted to a home article of the same name", async () => {
    const { proposal } = await runMatcher(mode, {
      redLinks: [{ title: "Проект Аврора", templateTarget: { language: "en", title: "Aurora Project" } }],
      pages: [
        createArticle("Aurora Project", undefined, { redirect: "Aurora programme" }),
        createArticle("Aurora programme", "Q2"),
        createHomeArticle("Проєкт Аврора", "Q2"),
      ],
    });
    expect(proposal).toMatchObject({ action: "retarget", isSelected: true });
  });

  test.each([
    ["Динамо (Мінськ)", "Dynamo Kyiv"],
    ["Арсенал (Тула)", "Arsenal F.C."],
    ["Партизан (баскетбольний клуб)", "FK Partizan"],
    ["Партизан (шаховий клуб)", "Partizan"],
    ["Мартін Іден (телесеріал)", "Martin Eden"],
    ["Мартін Іден (опера)", "Martin Eden"],
    [{ title: "Джон Бонем", text: "Лед Зеппелін" }, "Led Zeppelin"],
  ])("%j is not selected for %j without a description", async (link, foreignTitle) => {
    const { proposal } = await runMatcher(mode, {
      redLinks: [link],
      counterpartLinks: appendFillers(createArticle(foreignTitle, "Q2")),
    });
    expect(proposal).toMatchObject({ candidate: { item: "Q2" }, isSelected: false });
  });

  test("a template whose target has no home article needs no edit", async () => {
    const { proposal } = await matchTemplate("Сіра вежа", "Grey Tower");
    expect(proposal).toMatchObject({ action: "none", verdict: "sure", isSelected: false });
  });

  test("a template with a missing target is not overwritten by default", async () => {
    const redLinks = [{ title: "Остап Вербняк", templateTarget: { language: "en", title: "Missing" } }];
    const { proposal } = await runMatcher(mode, {
      redLinks,
      counterpartLinks: appendFillers(createArticle("Ostap Verbniak", "Q2")),
    });
    expect(proposal).toMatchObject({ action: "template", verdict: "likely", isSelected: false });
  });

  test.each([
    [
      "Барселона (гандбольний клуб)",
      "FC Barcelona",
      "Association football club",
      "Барселона (футбольний клуб)",
    ],
    ["Барселона (гандбольний клуб)", "Barcelona (club)", "Sports club", "Барселона (футбольний клуб)"],
    ["Барселона (гандбольний клуб)", "FC Barcelona", "Association football club", undefined],
    ["Барселона (гандбольний клуб)", "Barcelona (football club)", undefined, undefined],
    [
      "Вербівка (Ізюмський район, Харківська область)",
      "Verbivka, Balakliia Raion, Kharkiv Oblast",
      undefined,
      undefined,
    ],
    ["Мартін Іден (фільм, 1942)", "Martin Eden (film)", "Italian film", "Мартін Іден (фільм, 2019)"],
  ])(
    "one qualifier part of «%s» contradicts %j (%s, «%s»)",
    async (title, foreignTitle, description, homeTitle) => {
      const match = await runMatcher(mode, {
        redLinks: [title],
        counterpartLinks: appendFillers(createArticle(foreignTitle, "Q2", { description })),
        pages: homeTitle ? [createHomeArticle(homeTitle, "Q2")] : [],
      });
      expect([match.verdict, match.existing]).toEqual(["unsure", undefined]);
    },
  );

  test("an agreeing qualifier part does not outweigh a differing one", async () => {
    const counterpartLinks = appendFillers(
      createArticle("Ostap Verbniak", "Q2", { description: "Canadian footballer" }),
    );
    const { proposal } = await runMatcher(mode, {
      redLinks: ["Остап Вербняк (польський футболіст)"],
      counterpartLinks,
    });
    expect(proposal).toMatchObject({ candidate: { item: "Q2" }, isSelected: false });
  });

  test.each([
    ["only another item", ["Q3"]],
    ["both items", ["Q2", "Q3"]],
    ["only that article", ["Q2"]],
  ])("a title is not retargeted to its qualified homonym if the counterpart links to %s", async (_, ids) => {
    const articles = [createArticle("German Reich", "Q2"), createArticle("German Empire", "Q3")];
    const { proposal } = await runMatcher(mode, {
      redLinks: ["Німецька імперія"],
      counterpartLinks: appendFillers(...articles.filter(({ item }) => ids.includes(item))),
      pages: [
        ...articles.filter(({ item }) => !ids.includes(item)),
        createHomeArticle("Німецька імперія (1871—1945)", "Q2"),
      ],
      items: [{ id: "Q2", labels: { uk: "Німецька імперія" } }],
    });
    expect(proposal.action === "retarget" && proposal.isSelected).toBe(false);
  });

  test.each([
    ["Камʼяний Яр", "Кам'яний Яр", "Q2", true],
    ["Камʼяний Яр", "Кам'яний Яр", undefined, true],
    ["Проект Аврора", "Проєкт Аврора", undefined, true],
    ["Веб-дизайн", "Вебдизайн", "Q2", true],
    ["Етер", "Ефір", "Q2", false],
    ["Ґрати", "Грати", undefined, false],
  ])(
    "with no other evidence, «%s» is retargeted to «%s» (item %s): %s",
    async (title, homeTitle, item, isSelected) => {
      const { proposal } = await runMatcher(mode, {
        redLinks: [title],
        pages: [createHomeArticle(homeTitle, item)],
      });
      expect(proposal).toMatchObject({ existing: { title: homeTitle }, isSelected });
    },
  );

  test("a person is not retargeted to another whose name is the reverse", async () => {
    const { proposal } = await runMatcher(mode, {
      redLinks: ["Джордж Майкл"],
      counterpartLinks: appendFillers(createArticle("Michael George", "Q2")),
      pages: [createHomeArticle("Майкл Джордж", "Q2")],
    });
    expect(proposal).toMatchObject({ candidate: { item: "Q2" }, isSelected: false });
  });

  test("a spelling that redirects to another title is not selected", async () => {
    const { proposal } = await runMatcher(mode, {
      redLinks: ["Камʼяна вежа"],
      counterpartLinks: appendFillers(createArticle("Stone Tower", "Q2")),
      pages: [
        createHomeArticle("Кам'яна вежа", undefined, { redirect: "Сірий замок" }),
        createHomeArticle("Сірий замок", "Q2"),
      ],
    });
    expect(proposal).toMatchObject({ existing: { title: "Сірий замок" }, isSelected: false });
  });

  test.each([
    ["Шевченко Андрій Віталійович", "Шевченко Андрій Миколайович", "Andriy Shevchenko"],
    ["Шевченко Андрій Віталійович", "Андрій Миколайович Шевченко", "Andriy Shevchenko"],
    ["Коваленко Іван Ілліч", "Коваленко Іван Лукич", "Ivan Kovalenko"],
    ["Коваленко Іван Савич", "Коваленко Іван Хомич", "Ivan Kovalenko"],
    ["Коваленко Іван Якович", "Коваленко Іван Янович", "Ivan Kovalenko"],
    ["Вербняк Євген Петрович", "Вербняк Євгеній Іванович", "Yevhen Verbniak"],
    ["Остап Вербняк (поет)", "Остап Вербняк (футболіст)", "Ostap Verbniak"],
    ["Мартін Р. Кінгслі", "Мартін В. Кінгслі", "Martin Kingsley"],
    ["Мартін Кінгслі (молодший)", "Мартін Кінгслі (старший)", "Martin Kingsley"],
    ["Гран-прі Монако 2004", "Гран-прі Монако 2005", "Monaco Grand Prix"],
  ])("«%s» does not share an item with «%s»", async (title, competingTitle, foreignTitle) => {
    const match = await runMatcher(mode, {
      redLinks: [title, competingTitle],
      counterpartLinks: appendFillers(createArticle(foreignTitle, "Q2")),
    });
    expect(match.verdict).toBe("unsure");
    expect(match.proposal.reasons).toContainEqual({ kind: "competing-title", name: competingTitle });
  });

  test.each([
    ["Остап Вербняк", "Остап Вербняк (поет)", "Ostap Verbniak"],
    ["Остап Вербняк (поет)", "Остап Вербняк", "Ostap Verbniak"],
    ["Остап Вербняк (1950)", "Остап Вербняк (поет)", "Ostap Verbniak"],
    ["Вербняк Остап Петрович", "Остап Вербняк (поет)", "Ostap Verbniak"],
    ["Мартін Роберт Кінгслі", "Мартін Джордж Кінгслі", "Martin Kingsley"],
  ])("«%s» is not selected beside «%s»", async (title, competingTitle, foreignTitle) => {
    const { proposal } = await runMatcher(mode, {
      redLinks: [title, competingTitle],
      counterpartLinks: appendFillers(createArticle(foreignTitle, "Q2")),
    });
    expect(proposal.isSelected).toBe(false);
    expect(proposal.reasons).toContainEqual({ kind: "competing-title", name: competingTitle });
  });

  const createRedirect = (item, target) => createArticle("Orest Halvern", item, { redirect: target });

  test("a redirect with its own item gives that item", async () => {
    const match = await runMatcher(mode, {
      redLinks: ["Орест Галверн"],
      counterpartLinks: appendFillers(createRedirect("Q11", "The Lantern Quartet")),
      pages: [createArticle("The Lantern Quartet", "Q10")],
    });
    expect([getClaimedItem(match), getCandidateItems(match)]).toEqual(["Q11", ["Q11"]]);
  });

  test("a redirect with its own item is not confused with a target of a similar name", async () => {
    const match = await runMatcher(mode, {
      redLinks: ["Орест Галверн"],
      counterpartLinks: appendFillers(createRedirect("Q11", "Orest Halwern")),
      pages: [createArticle("Orest Halwern", "Q10")],
    });
    expect(getClaimedItem(match)).not.toBe("Q10");
  });

  test("a template that names a redirect with its own item gives that item", async () => {
    const match = await runMatcher(mode, {
      redLinks: [{ title: "Орест Галверн", templateTarget: { language: "en", title: "Orest Halvern" } }],
      pages: [
        createRedirect("Q11", "Quartet"),
        createArticle("Quartet", "Q10"),
        createHomeArticle("Квартет", "Q10"),
      ],
    });
    expect(match.proposal).toMatchObject({ candidate: { item: "Q11" }, action: "none" });
  });

  test.each([
    ["DJ Lantern", "likely"],
    ["Orest Halvern Quartet", "likely"],
    ["Orest and Ivan Halvern", "likely"],
    ["Orest Halvern (band)", "likely"],
    ["List of Lantern characters", "unsure"],
    ["Orest Halwern", "sure"],
  ])("a redirect without an item to %j is %s", async (target, verdict) => {
    const match = await runMatcher(mode, {
      redLinks: ["Орест Галверн"],
      counterpartLinks: appendFillers(createRedirect(undefined, target)),
      pages: [createArticle(target, "Q10")],
    });
    expect([getCandidateItems(match), match.verdict]).toEqual([["Q10"], verdict]);
  });
});

test.each([
  ["Ukrainian poet", [false, true]],
  ["Ukrainian footballer", [true, false]],
])("the description %j separates a bare title from a qualified one", async (description, expected) => {
  const matches = await createMatcherFixture({
    redLinks: ["Остап Вербняк", "Остап Вербняк (поет)"],
    counterpartLinks: appendFillers(createArticle("Ostap Verbniak", "Q2", { description })),
  }).matchPage();
  expect(matches.map(({ proposal }) => proposal.isSelected)).toEqual(expected);
});

describe("two contradicting titles", () => {
  const redLinks = ["Шевченко Андрій Віталійович", "Шевченко Андрій Миколайович"];

  test.each([
    [redLinks, createArticle("Andriy Mykolayovych Shevchenko", "Q2")],
    [
      ["Остап Вербняк (поет)", "Остап Вербняк (футболіст)"],
      createArticle("Ostap Verbniak", "Q2", { description: "Ukrainian footballer" }),
    ],
    [["Гран-прі Монако 2004", "Гран-прі Монако 2005"], createArticle("2005 Monaco Grand Prix", "Q2")],
  ])("%j are separated by the item's name or description", async (titles, target) => {
    const matches = await createMatcherFixture({
      redLinks: titles,
      counterpartLinks: appendFillers(target),
    }).matchPage();
    expect(matches.map(getClaimedItem)).toEqual([undefined, "Q2"]);
  });

  test.each([
    ["Q2", "Andriy Shevchenko", undefined],
    ["Q3", "Sheva", "Q2"],
  ])("if the template of one targets %s (%s), the other claims %s", async (_, title, expected) => {
    const [match] = await createMatcherFixture({
      redLinks: [redLinks[0], { title: redLinks[1], templateTarget: { language: "en", title } }],
      counterpartLinks: appendFillers(createArticle("Andriy Shevchenko", "Q2")),
      pages: [createArticle("Sheva", "Q3")],
    }).matchPage();
    expect(getClaimedItem(match)).toBe(expected);
  });
});

test("two compatible titles share an item", async () => {
  const redLinks = ["Шевченко Андрій Миколайович", "Андрій Шевченко"];
  const matches = await createMatcherFixture({
    redLinks,
    counterpartLinks: appendFillers(createArticle("Andriy Shevchenko", "Q2")),
  }).matchPage();
  expect(matches.map(getClaimedItem)).toEqual(["Q2", "Q2"]);
});

test.each([
  ["an alias of one item", ["Q2"], true],
  ["an alias of two items", ["Q2", "Q3"], false],
  ["no alias", [], false],
])("a retarget by %s is selected: %j, %s", async (_, ids, isSelected) => {
  const options = {
    redLinks: ["Семюел Клеменс"],
    counterpartLinks: appendFillers(createArticle("Samuel Clemens", "Q2")),
    pages: [createHomeArticle("Марк Твен", "Q2")],
    items: ids.map((id) => ({ id, labels: {}, aliases: { uk: ["Семюел Клеменс"] } })),
  };
  for (const mode of ["matchPage", "matchLink"]) {
    const { proposal } = await runMatcher(mode, options);
    expect(proposal, mode).toMatchObject({ existing: { title: "Марк Твен" }, isSelected });
  }
});

test("a home article that appears after the decision deselects the proposal", async () => {
  const [{ proposal }] = await createMatcherFixture({
    redLinks: ["Остап Вербняк"],
    counterpartLinks: [createArticle("Ostap Verbniak", "Q2")],
  }).matchPage();
  expect(proposal).toMatchObject({ action: "template", isSelected: true });
  expect(applyHomeTitle(proposal, "Вербняки")).toMatchObject({
    action: "retarget",
    verdict: "likely",
    isSelected: false,
  });
  expect(createPickedProposal(proposal.candidate)).toMatchObject({ verdict: "unsure", isPicked: true });
});
