import { createClaims, createDateValue, createQualifiedClaim } from "../../scripts/sandbox/dataset/claims";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { expect, expectAccessible, tagExtended, test, waitForLoader } from "./fixtures";

const TITLE = "Ева Новак";
const INFOBOX = "Тенісист";
const CATEGORY = "Польські тенісистки";

const createSimilarArticle = (name: string, id: number) => ({
  wiki: "uk",
  title: name,
  item: `Q${100 + id}`,
  wikitext: `{{${INFOBOX}|країна=Польща|зріст=170|рука=права|тренер=}}\n'''${name}''' — польська тенісистка.\n== Життєпис ==\nТекст.\n== Кар'єра ==\nТекст.\n== Примітки ==\n{{Примітки}}\n== Посилання ==\nТекст.\n[[Категорія:${CATEGORY}]]`,
});

/** Fictional people. The label of Q11 contains wikitext markup that the draft must escape. */
const dataset = defineDataset({
  pages: [
    {
      wiki: "uk",
      title: "Турнір",
      item: "Q2",
      wikitext: `Перемогла {{нп|${TITLE}||en|Ewa Nowak}}, програла {{нп|Спам||en|Ewa Nowak}}.`,
    },
    { wiki: "en", title: "Tournament", item: "Q2", wikitext: "[[Ewa Nowak]] won." },
    {
      wiki: "en",
      title: "Ewa Nowak",
      item: "Q1",
      wikitext: "A player.\n[[Category:Polish tennis players]]\n[[Category:Untranslated]]",
    },
    { wiki: "pl", title: "Ewa Nowak (tenisistka)", item: "Q1", wikitext: "Tenisistka." },
    { wiki: "en", title: "Category:Polish tennis players", item: "Q3", wikitext: "Players." },
    { wiki: "uk", title: `Категорія:${CATEGORY}`, item: "Q3", wikitext: "Тенісистки." },
    { wiki: "uk", title: `Шаблон:${INFOBOX}`, wikitext: '<div class="infobox">{{{країна|}}}</div>' },
    { wiki: "uk", title: "Шаблон:Cite web", wikitext: "[{{{url}}} {{{title}}}]" },
    { wiki: "uk", title: "Теніс", item: "Q10", wikitext: "Гра." },
    ...["Ада Вуйцик", "Іга Коваль", "Магда Лис", "Уршуля Мазур", "Марта Зайонц"].map(createSimilarArticle),
  ],
  items: [
    {
      id: "Q1",
      labels: { en: "Ewa Nowak", pl: "Ewa Nowak" },
      descriptions: { en: "tennis player" },
      claims: {
        ...createClaims({
          P31: "Q5",
          P21: "Q6581072",
          P27: "Q36",
          P106: "Q10",
          P569: createDateValue("1921-05-03"),
          P19: "Q11",
        }),
        P69: [
          createQualifiedClaim("P69", "Q12", {}, [{ P854: "https://example.org/", P1476: "Випускники" }]),
        ],
      },
    },
    ...[0, 1, 2, 3, 4].map((index) => ({
      id: `Q${100 + index}`,
      labels: {},
      claims: createClaims({ P31: "Q5", P27: "Q36" }),
    })),
    { id: "P569", labels: { uk: "дата народження" } },
    { id: "Q12", labels: { uk: "Варшавський університет" } },
    { id: "Q36", labels: { uk: "Польща" } },
    { id: "Q10", labels: { uk: "тенісист" } },
    { id: "Q11", labels: { uk: "Місто <ref>''~~~~" } },
  ],
  deletions: [
    { wiki: "uk", title: "Спам", timestamp: "2020-05-03T10:00:00Z", user: "Admin", comment: "реклама" },
  ],
  protectedTitles: [{ wiki: "uk", title: "Спам", level: "sysop" }],
});

test.use({ dataset, user: "Оля" });

async function openStartDialog(page, openPage, title) {
  await openPage("Турнір");
  await waitForLoader(page);
  await page.locator("a.new", { hasText: title }).hover();
  await page.getByRole("button", { name: "Почати статтю" }).click();
  return page.locator("dialog.dialog");
}

const getSitelinkWrites = (sandbox) =>
  sandbox.log
    .filter(({ params }) => params.action === "wbsetsitelink")
    .map(({ params }) => [params.id, params.linktitle]);

test.describe("on real MediaWiki", () => {
  test.use({ home: "mediawiki" });

  test("opens an unsaved draft that renders without errors, then adds the sitelink", async ({
    page,
    openPage,
    wiki,
    sandbox,
  }) => {
    const dialog = await openStartDialog(page, openPage, TITLE);
    await expect(dialog.frameLocator("iframe").locator(".references")).toContainText("Випускники");
    await expect(dialog).toContainText("Без джерела у Вікіданих: дата народження");
    await expect(dialog).toContainText("є в 2 мовних розділах");
    await dialog.getByRole("link", { name: "Відкрити чернетку" }).click();
    await page.waitForURL(/action=submit/);
    const banner = page.locator("#mistok-new-article");
    await expect(banner).toContainText("Чернетка в редакторі");
    await expectAccessible(page, "#mistok-new-article");
    expect(await page.locator("#wpTextbox1").inputValue()).toContain(
      `{{${INFOBOX}\n| країна = Польща\n| зріст = \n| рука = \n}}`,
    );
    await expect(page.locator("#wpSummary")).toHaveValue(/Вікіданих \[\[d:Q1\|Q1\]\]/);
    expect(await wiki.getText(TITLE)).toBeUndefined();

    await page.locator("#wpSave").click();
    const article = page.locator("#mw-content-text .mw-parser-output");
    await expect(article.locator("p").first()).toHaveText(
      "Ева Новак (нар. 3 травня 1921, Місто <ref>''~~~~) — польська тенісистка.",
    );
    await expect(article.locator(".error, a.new")).toHaveCount(0);
    await expect(article.locator(".infobox")).toHaveCount(1);
    await expect(article.locator(".mw-headline")).toHaveText(["Життєпис", "Примітки"]);
    await expect(page.locator("#catlinks li")).toHaveText([CATEGORY]);

    // The sandbox's Wikidata validates the sitelink against the sandbox wiki, so the page must exist there.
    sandbox.getWiki("uk").save(TITLE, "Текст", "Оля");
    await banner.getByRole("button", { name: "Пов'язати" }).click();
    await expect(dialog.locator("ins")).toHaveText(TITLE);
    await expectAccessible(page);
    expect(getSitelinkWrites(sandbox)).toEqual([]);
    await dialog.getByRole("button", { name: "Зберегти" }).click();
    await expect(dialog).toContainText("Збережено у Вікіданих");
    expect(getSitelinkWrites(sandbox)).toEqual([["Q1", TITLE]]);
  });

  test(
    "the banner stays interactive while VisualEditor is active",
    tagExtended(),
    async ({ page, openPage }) => {
      await openPage(TITLE);
      const banner = page.locator("#mistok-new-article");
      await expect(banner).toContainText("Ewa Nowak");
      await page.locator("#ca-ve-edit a").click();
      await expect(page.locator("html.ve-active")).toHaveCount(1, { timeout: 30_000 });
      await expect(banner).toHaveClass(/uneditableContent/);
      await expect(banner).toHaveCSS("opacity", "1");
      await banner.getByRole("button", { name: "Почати статтю" }).click();
      await expect(page.getByRole("link", { name: "Відкрити чернетку" })).toHaveAttribute("target", "_blank");
    },
  );

  test("hides the creation options until deletion and protection warnings are acknowledged", async ({
    page,
    openPage,
  }) => {
    const dialog = await openStartDialog(page, openPage, "Спам");
    await expect(dialog).toContainText("Причина: «реклама»");
    await expect(dialog).toContainText("можуть лише адміністратори");
    await expect(dialog.locator(".creation-option")).toHaveCount(0);
    await dialog.getByRole("checkbox").check();
    await expect(dialog.locator(".creation-option")).toHaveCount(2);
    await expectAccessible(page);
  });
});

test("does not overwrite text typed while the draft is loading", async ({ page, openPage, sandbox }) => {
  let releaseResponse: () => void;
  const until = new Promise<void>((resolve) => {
    releaseResponse = resolve;
  });
  sandbox.addFault({ when: ({ params }) => params.props === "claims", until });
  await openPage(TITLE, { action: "submit", "mistok-draft": "Q1" });
  const banner = page.locator("#mistok-new-article");
  await expect(banner).toContainText("Складаємо чернетку");
  await page.locator("#wpTextbox1").fill("Мій текст");
  releaseResponse();
  await expect(banner.getByRole("textbox", { name: "Чернетка" })).toHaveValue(/польська/);
  await expect(page.locator("#wpTextbox1")).toHaveValue("Мій текст");
  await expectAccessible(page, "#mistok-new-article");
});

test("a missing page shows its item and links to translation from the selected language", async ({
  page,
  openPage,
}) => {
  await openPage(TITLE);
  const banner = page.locator("#mistok-new-article");
  await expect(banner).toContainText("польська тенісистка");
  await expectAccessible(page, "#mistok-new-article");
  await banner.getByRole("button", { name: "Почати статтю" }).click();
  await page.getByRole("combobox", { name: "Звідки перекладати" }).selectOption("pl");
  const translationUrl = new URL(await page.getByRole("link", { name: "Перекласти" }).getAttribute("href"));
  expect(Object.fromEntries(translationUrl.searchParams)).toMatchObject({
    title: "Special:ContentTranslation",
    from: "pl",
    to: "uk",
    page: "Ewa Nowak (tenisistka)",
    targettitle: TITLE,
  });

  // Content Translation discards `targettitle`: the title must be available next to its tab.
  await expect(page.getByRole("link", { name: "Перекласти" })).toHaveAttribute("target", "_blank");
  await expect(page.getByRole("dialog")).toContainText(`замініть її на цю: ${TITLE}`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Копіювати назву" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(TITLE);
});

test("inserts the draft only on a click, as one undo step", async ({ page, openPage }) => {
  await openPage(TITLE, { action: "edit", redlink: 1 });
  const textarea = page.locator("#wpTextbox1");
  await page.getByRole("button", { name: "Почати статтю" }).click();
  await expect(textarea).toHaveValue("");
  await page.getByRole("button", { name: "Вставити чернетку" }).click();
  await expect(textarea).toHaveValue(/польська \[\[Теніс\|тенісистка\]\]/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(textarea).toHaveValue("");
});

test("matches an article created without a draft, and does not overwrite a concurrently added sitelink", async ({
  page,
  openPage,
  sandbox,
}) => {
  await openPage(TITLE, { action: "edit" });
  await page.locator("#wpTextbox1").fill("Тенісистка.");
  await page.locator("#wpSave").click();
  await page.getByRole("button", { name: "Пов'язати" }).click();
  await expect(page.locator("dialog ins")).toHaveText(TITLE);
  const item = sandbox.wikidata.getEntity("Q1");
  sandbox.wikidata.updateEntity(item, { articles: { ...item.articles, uk: "Новак Ева" } });
  await page.getByRole("button", { name: "Зберегти у Вікіданих" }).click();
  await expect(page.getByRole("alert")).toContainText("Новак Ева");
  expect(getSitelinkWrites(sandbox)).toEqual([]);
});
