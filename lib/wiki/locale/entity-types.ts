import type { Item } from "../items";

/** "town", "river", "person", … Entities of different types are never the same entity. */
export type EntityType = string;

/** A noun next to a link that states the type of the link's referent: «річці» in «на річці [[Хорол]]». */
export interface TypeNoun {
  word: string;
  type: EntityType;
  /** The link may denote the owner or author of what `word` denotes: «роман [[Іван Франко|Івана Франка]]». */
  mayBePossessive: boolean;
}

export interface EntityTypeClassifier {
  /** The types that the descriptions of `item` allow, or else the qualifier of one of `titles`. Empty if unknown. */
  inferEntityTypes(item: Item | undefined, titles: string[]): EntityType[];
  /** The noun that gives the type of the link to `title`, in its `label` or in the `sentence` around it. */
  findTypeNoun(
    title: string,
    label: string,
    sentence: { before: string; after: string },
  ): TypeNoun | undefined;
}
