import { describe, expect, it } from "vitest";
import { createSeededRandom } from "../../lib/ml/logistic";
import { selectSimilarArticles } from "../../lib/similar-articles/plan";
import { fetchArticleSample, fetchPlannedArticles } from "../../lib/similar-articles/sample";
import { fetchBatch } from "../../lib/similar-articles/texts";
import { computeSectionHints } from "../../scripts/eval/sections";
import {
  createArray,
  createArticle,
  createFixture,
  createPoetArticle,
  wikiConfig,
} from "../hints/sections/fixtures";

const getTitles = ({ articles }) => articles.map(({ title }) => title);
const createVillageArticle = (title, categories) =>
  createArticle(title, "Село над річкою.", ["Населення"], categories);
const createCategoryPage = (name, wikitext) => ({ wiki: "uk", title: `Категорія:${name}`, wikitext });

describe("the sample", () => {
  it("contains category members and search matches, most similar first, without the subject or disambiguation pages", async () => {
    const { api } = createFixture([
      createPoetArticle("Тема", []),
      createPoetArticle("Колега", ["Життєпис"]),
      createPoetArticle("Схожий", ["Твори"], []),
      createVillageArticle("Випадкове", ["Поети"]),
      createArticle("Стороннє", "Хімічна сполука.", [], ["Солі"]),
      { ...createPoetArticle("Поет (значення)", []), disambiguation: true },
    ]);
    const sampleTitles = getTitles(await fetchArticleSample(api, wikiConfig, { title: "Тема" }));
    expect(sampleTitles[0]).toBe("Колега");
    expect(sampleTitles.toSorted()).toEqual(["Випадкове", "Колега", "Схожий"]);
  });

  it("skips hidden and maintenance categories, and widens a small one through its parent", async () => {
    const { api } = createFixture([
      createPoetArticle("Тема", [], ["Поети Бродів", "Прихована", "Статті без джерел"]),
      createCategoryPage("Поети Бродів", "[[Категорія:Поети Галичини]]"),
      createCategoryPage("Прихована", "__HIDDENCAT__"),
      createPoetArticle("Земляк", ["Твори"], ["Поети Галичини"]),
      createVillageArticle("Сховане", ["Прихована"]),
      createVillageArticle("Недоглянуте", ["Статті без джерел"]),
    ]);
    const sample = await fetchArticleSample(api, wikiConfig, { title: "Тема" });
    expect(sample.categories).toEqual([{ name: "Поети Бродів", size: 1, parents: ["Поети Галичини"] }]);
    expect(getTitles(sample)).toEqual(["Земляк"]);
  });

  it("comes from the draft's categories on a new page", async () => {
    const { api } = createFixture([
      createPoetArticle("Колега", ["Життєпис"]),
      createVillageArticle("Стороннє", ["Села"]),
    ]);
    const sample = await fetchArticleSample(api, wikiConfig, {
      title: "Нова",
      draft: "Поет.\r\n[[категорія: поети |Н]]",
    });
    expect(getTitles(sample)).toEqual(["Колега"]);
  });

  it("comes from the draft's categories when the saved page has only maintenance categories", async () => {
    const { api } = createFixture([
      createPoetArticle("Тема", [], ["Незавершені статті про поетів"]),
      createVillageArticle("Село", ["Села"]),
    ]);
    const sample = await fetchArticleSample(api, wikiConfig, { title: "Тема", draft: "[[Категорія:Села]]" });
    expect(getTitles(sample)).toEqual(["Село"]);
  });

  it("includes the articles with sections among hundreds of stubs", async () => {
    const createLead = (words) => `Український поет. ${"Слово ".repeat(words)}`;
    const { api } = createFixture([
      createPoetArticle("Тема", []),
      ...createArray(400, (i) => createArticle(`Заготовка ${i}`, createLead(25), [], ["Поети"])),
      ...createArray(20, (i) => createArticle(`Стаття ${i}`, createLead(300), ["Життєпис"], ["Поети"])),
    ]);
    const { articles } = await fetchArticleSample(api, wikiConfig, { title: "Тема" });
    expect(articles.filter(({ headings }) => headings.length > 0)).toHaveLength(20);
  });

  it("keeps quotes and keywords in a name out of the search syntax", async () => {
    const name = 'Гурти "Х" insource:село?';
    const { api } = createFixture([
      createPoetArticle('Тема "А"', [], [name]),
      createPoetArticle("Колега", [], [name]),
      createVillageArticle("Стороннє", ["Гурти"]),
    ]);
    expect(getTitles(await fetchArticleSample(api, wikiConfig, { title: 'Тема "А"' }))).toEqual(["Колега"]);
  });

  it("makes no further request when the draft of a saved article changes", async () => {
    const { api, sandbox } = createFixture([
      createPoetArticle("Тема", []),
      createPoetArticle("Колега", ["Життєпис"]),
    ]);
    await fetchArticleSample(api, wikiConfig, { title: "Тема", draft: "Один текст" });
    const requestCount = sandbox.log.length;
    await fetchArticleSample(api, wikiConfig, { title: "Тема", draft: "Інший [[Категорія:Села]]" });
    expect(sandbox.log).toHaveLength(requestCount);
  });

  it("does not include an article of the first batch that the whole ranking omits", async () => {
    const { api } = createFixture(createArray(3, (i) => createPoetArticle(`Поет ${i}`, [])));
    const createListing = (title) => ({ title, length: 5000 });
    const titles = ["Поет 0", "Поет 1"];
    const plan = await selectSimilarArticles({
      subject: { title: "Тема", lead: "", categories: [] },
      categories: [],
      searches: [Promise.resolve(["Поет 1", "Поет 2"].map(createListing))],
      limits: { maxBytes: 1e6, maxRequests: 2 },
      firstBatch: { titles, articles: fetchBatch(api, titles) },
    });
    expect(plan.batches).toEqual([["Поет 2"]]);
    expect(getTitles(await fetchPlannedArticles(api, plan, (article) => article))).toEqual([
      "Поет 1",
      "Поет 2",
    ]);
  });

  it("is partial when a batch fails, and fails when all do", async () => {
    const pages = createArray(80, (i) => createPoetArticle(`Поет ${i}`, ["Життєпис"]));
    const fetchSampleWithFaults = (faultCount) => {
      const { api, sandbox } = createFixture(pages);
      sandbox.addFault({
        when: ({ params }) => params.prop === "revisions",
        error: { code: "internal", info: "" },
        times: faultCount,
      });
      return fetchArticleSample(api, wikiConfig, { title: "Поет 0" });
    };
    const partialSample = await fetchSampleWithFaults(1);
    expect(partialSample.error?.kind).toBe("api-error");
    expect(partialSample.articles.length).toBe(29);
    await expect(fetchSampleWithFaults(2)).rejects.toMatchObject({ kind: "api-error" });
  });
});

describe("an article with an empty cache stays within 12 requests and 1 MB", () => {
  const random = createSeededRandom(1);
  const letters = "абвгдеєжзиіклмнопрстуфхцчшщюя";
  const words = createArray(30_000, () =>
    createArray(3 + random() * 8, () => letters[Math.floor(random() * letters.length)]).join(""),
  );
  const paragraphs = createArray(1500, () =>
    createArray(150, () => words[Math.floor(words.length ** random()) - 1]).join(" "),
  );
  const generateProse = (kilobytes) =>
    createArray(kilobytes / 2, () => paragraphs[Math.floor(random() * paragraphs.length)]).join("\n");

  it.each([
    ["long articles", 40, () => 20 + 380 * random() ** 2],
    ["hundreds of short articles", 500, () => 2],
  ])("with %s and two counterparts", async (_, count, getKilobytes) => {
    const pages = createArray(count, (i) => {
      const page = createPoetArticle(`Поет ${i}`, ["Життєпис"], ["Поети", `Гурток ${i % 7}`]);
      return { ...page, wikitext: page.wikitext.replace("Текст.", generateProse(getKilobytes())) };
    });
    const { api, sandbox } = createFixture([
      ...pages,
      { ...createPoetArticle("Тема", [], ["Поети", "Гурток 1"]), item: "Q1" },
      ...["en", "pl", "de"].map((wiki) => ({
        ...createArticle("Topic", generateProse(300), ["Awards"], [], wiki),
        item: "Q1",
      })),
    ]);
    const { bodyHints: hints } = await computeSectionHints(api, wikiConfig, "Тема", "");
    expect(hints.map(({ heading }) => heading)).toEqual(["Життєпис", "Нагороди"]);
    expect(sandbox.log.length).toBeLessThanOrEqual(12);
    expect(sandbox.log.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(1_000_000);
  });
});
