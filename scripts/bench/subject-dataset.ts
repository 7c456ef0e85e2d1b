import { createSeededRandom } from "../../lib/ml/logistic";
import { createClaim, createClaims, createDateValue } from "../sandbox/dataset/claims";
import { type Dataset, type DatasetItem, type DatasetPage, defineDataset } from "../sandbox/dataset/dataset";
import { createNameGenerator, pickRandom } from "./names";
import { createVocabulary, generateArticle, HEADINGS } from "./prose";
import { createClaimSets, VALUE_ITEMS } from "./statements";

const ARTICLE_COUNT = 40;
/** Multiplied by `scale`. */
const BASE_SIZE = { firstArticleBytes: 50_000, articleBytes: 10_000, linkCount: 30, propertyCount: 20 };
const CATEGORY = { uk: "Французькі футболісти", en: "French footballers" };

/**
 * Generates one missing biography, `redTitle`, and 40 similar articles that link to it, the first of which is
 * `pageTitle`. `scale` multiplies the articles' text, links and infobox fields, and the items' statements.
 */
export function createSubjectDataset(
  scale: number,
  seed: number,
): { dataset: Dataset; pageTitle: string; redTitle: string } {
  const random = createSeededRandom(seed);
  const generateName = createNameGenerator(random);
  const vocabulary = createVocabulary(random);
  const claimSets = createClaimSets("person", random);
  const items: DatasetItem[] = [...VALUE_ITEMS];
  const pages: DatasetPage[] = [];

  function addItem([uk, en]: [string, string], fields: Partial<DatasetItem> = {}) {
    const item = `Q${30_000_000 + items.length}`;
    items.push({ id: item, labels: { uk, en }, ...fields });
    return { item, uk, en };
  }

  const places = Array.from({ length: 5 * BASE_SIZE.linkCount * scale }, () =>
    addItem(generateName("place")),
  );
  for (const { item, uk, en } of places)
    pages.push({ wiki: "uk", title: uk, item }, { wiki: "en", title: en, item });
  const properties = Array.from({ length: BASE_SIZE.propertyCount * scale }, (_, index) => ({
    id: `P${10_000 + index}`,
    labels: { uk: `${pickRandom(vocabulary, random)} ${index}` },
    datatype: "wikibase-item",
  }));
  items.push(...properties);

  function addPerson(hasHomeArticle: boolean) {
    const [uk, en] = generateName("person");
    const fields = properties.map((property) => ({ property, value: pickRandom(places, random) }));
    const birthYear = 1900 + Math.floor(random() * 90);
    const birthplace = pickRandom(places, random);
    const claims = {
      ...pickRandom(claimSets, random),
      ...createClaims({ P569: createDateValue(`${birthYear}-04-12`), P19: birthplace.item }),
    };
    for (const { property, value } of fields) {
      const references = [
        { snaks: { P248: [createClaim("P248", pickRandom(places, random).item).mainsnak] } },
      ];
      claims[property.id] = [{ ...createClaim(property.id, value.item), references }];
    }
    const labels = { en, ...(hasHomeArticle && { uk }) };
    const parameters = fields.map(({ property, value }) => `| ${property.labels.uk} = [[${value.uk}]]\n`);
    return {
      ...addItem([uk, en], { labels, descriptions: { en: "footballer" }, claims }),
      infobox: `{{Футболіст\n${parameters.join("")}}}\n`,
      birthSentence: `Народився 12 квітня ${birthYear} року в місті [[${birthplace.uk}]]`,
    };
  }

  const subject = addPerson(false);
  const people = Array.from({ length: ARTICLE_COUNT }, () => addPerson(true));
  for (const [index, { item, uk, en, infobox, birthSentence }] of people.entries()) {
    const targets = [
      subject,
      ...Array.from({ length: BASE_SIZE.linkCount * scale }, () => pickRandom(places, random)),
    ];
    const plan = {
      title: uk,
      bytes: scale * (index === 0 ? BASE_SIZE.firstArticleBytes : BASE_SIZE.articleBytes),
      vocabulary,
      mentions: targets.map((target) => `[[${target.uk}]]`),
      headings: HEADINGS.filter(() => random() < 0.6),
      categories: [CATEGORY.uk],
    };
    const text = generateArticle(plan, random).replace(".", `. ${birthSentence}.`);
    pages.push(
      { wiki: "uk", title: uk, item, wikitext: infobox + text },
      { wiki: "en", title: en, item, links: targets.map((target) => target.en), categories: [CATEGORY.en] },
    );
  }
  const { item: categoryItem } = addItem([CATEGORY.uk, CATEGORY.en]);
  const subjectLinks = people.map(({ en }) => `[[${en}]]`).join(", ");
  pages.push(
    {
      wiki: "en",
      title: subject.en,
      item: subject.item,
      wikitext: `'''${subject.en}''' is a footballer who played with ${subjectLinks}.\n[[Category:${CATEGORY.en}]]`,
    },
    { wiki: "uk", title: `Категорія:${CATEGORY.uk}`, item: categoryItem },
    { wiki: "en", title: `Category:${CATEGORY.en}`, item: categoryItem },
    { wiki: "uk", title: "Шаблон:Футболіст", wikitext: "" },
  );
  return { dataset: defineDataset({ pages, items }), pageTitle: people[0]?.uk ?? "", redTitle: subject.uk };
}
