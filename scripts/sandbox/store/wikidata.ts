import { createClaim } from "../dataset/claims";
import type { DatasetItem, Statement } from "../dataset/dataset";
import type { Page } from "./page";
import { Wiki } from "./wiki";

export interface Entity extends Omit<DatasetItem, "articles"> {
  /** Language code → title. */
  articles: Record<string, string>;
  revision: number;
  /** "labels.uk" → the revision that last changed it. */
  changedAt: Record<string, number>;
}

const FIRST_REVISION_ID = 2_000_000_000;

export function getEntityClaims({ instanceOf, claims }: Entity): Record<string, Statement[]> {
  return { ...(instanceOf?.length && { P31: instanceOf.map((id) => createClaim("P31", id)) }), ...claims };
}

/** The items or strings that a property has on an entity. */
export function getPropertyValues(entity: Entity, property: string): string[] {
  if (property === "P31" && !entity.claims?.P31) return entity.instanceOf ?? [];
  return (entity.claims?.[property] ?? []).map(({ mainsnak }) => {
    const value = mainsnak.datavalue?.value;
    return typeof value === "string" ? value : String((value as { id?: string } | undefined)?.id);
  });
}

export class Wikidata {
  /** Entities as pages, for `action=query`. */
  readonly wiki = new Wiki("wikidata", []);
  readonly #entities = new Map<string, Entity>();

  constructor(items: DatasetItem[]) {
    for (const item of items) if (!item.deleted) this.#addEntity(item);
  }

  #addEntity(item: DatasetItem): Entity {
    const page = this.wiki.addPage({ wiki: "wikidata", title: item.id, redirect: item.mergedInto });
    const entity = { ...item, articles: {}, changedAt: {}, revision: FIRST_REVISION_ID + page.id * 100 };
    this.#entities.set(item.id, entity);
    return entity;
  }

  /** Returns the stored entity, without following a merge redirect. */
  getEntity(id: string): Entity | undefined {
    return this.#entities.get(id);
  }

  resolve(id: string | undefined): Entity | undefined {
    const entity = id === undefined ? undefined : this.getEntity(id);
    return entity?.mergedInto ? this.getEntity(entity.mergedInto) : entity;
  }

  /** Items that can be found by search. */
  listItems(): Entity[] {
    return [...this.#entities.values()].filter(({ id, mergedInto }) => id.startsWith("Q") && !mergedInto);
  }

  /** Links `page` to the item `id`. If the dataset lacks the item, it is created without terms. */
  addSitelink(page: Page, id: string): void {
    const entity = this.resolve(id) ?? this.#addEntity({ id, labels: {} });
    if (page.source.item !== entity.id) page.source = { ...page.source, item: entity.id };
    entity.articles[page.wiki.site] ??= page.title;
  }

  /** Applies `fields` without validation. Tests use it to simulate another editor. */
  updateEntity(entity: Entity, fields: Partial<Entity>): void {
    entity.revision++;
    for (const field of ["labels", "articles"] as const) {
      const [oldValues, newValues = oldValues] = [entity[field], fields[field]];
      for (const language of Object.keys({ ...oldValues, ...newValues }))
        if (oldValues[language] !== newValues[language])
          entity.changedAt[`${field}.${language}`] = entity.revision;
    }
    Object.assign(entity, fields);
    this.wiki.clearIndexes();
  }
}
