import { createEntity, type Entity } from "./graph/entity";
import { CLASSES } from "./graph/fixed-entities";
import { formatName } from "./graph/names";
import type { Sampler } from "./graph/sampler";

const ARTICLE_TITLE_PATTERNS = ["$1", "$1", "$1.", "Notes on $1", "$1: a reappraisal"];
const CLASSES_WITH_FAMILY_NAME = [CLASSES.human, CLASSES.village, CLASSES.town];

/** Scholarly articles, family names, lists and categories that are named after `subjects`. None is an answer. */
export function createEponymousItems(subjects: Entity[], sampler: Sampler): Entity[] {
  // Keyed by class and name: only scholarly articles repeat a label.
  const uniqueItems = new Map<string, Entity>();
  const scholarlyArticles: Entity[] = [];
  for (const subject of subjects) {
    const createItem = (itemClass: Entity, name: Entity["name"], englishArticleProbability = 0) =>
      createEntity({
        name,
        itemClass,
        homonymKey: subject.homonymKey,
        descriptions: [itemClass.name.en],
        articleProbability: { uk: 0, en: englishArticleProbability },
      });
    const addUniqueItem = (item: Entity) =>
      uniqueItems.set(`${item.itemClass?.fixedId} ${item.name.en}`, item);

    while (sampler.drawBoolean(subject.itemClass === CLASSES.taxon ? 0.4 : 0.12)) {
      const subjectName = sampler.pickValue([subject.name.en, subject.alternativeName ?? subject.name.en]);
      const title = sampler.pickValue(ARTICLE_TITLE_PATTERNS).replace("$1", () => subjectName);
      scholarlyArticles.push(createItem(CLASSES.scholarlyArticle, { uk: title, en: title }));
    }
    if (sampler.drawBoolean(0.08))
      addUniqueItem(createItem(CLASSES.category, formatName(subject.name, "Категорія:$1", "Category:$1")));
    if (sampler.drawBoolean(0.03)) {
      const name = formatName(subject.name, "Список згадок «$1»", "List of references to $1");
      addUniqueItem({ ...createItem(CLASSES.list, name, 1), definingLinks: [subject] });
    }
    if (
      CLASSES_WITH_FAMILY_NAME.some((itemClass) => itemClass === subject.itemClass) &&
      sampler.drawBoolean(0.1)
    ) {
      const [uk = "", en = ""] = [subject.name.uk, subject.homonymKey].map((text) => text.split(" ").at(-1));
      addUniqueItem({
        ...createItem(CLASSES.familyName, { uk, en }, 0.4),
        qualifiedTitles: { uk: [], en: [`${en} (surname)`] },
      });
    }
  }
  return [...scholarlyArticles, ...uniqueItems.values()];
}
