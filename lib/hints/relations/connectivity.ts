/** The links between the sampled members of one category and the pages of another. */
export interface Connectivity {
  linkCount: number;
  /** Each member that has a link, with the page at the other end of its first link. */
  connections: { title: string; linkedTitle: string }[];
  /** The Connectivity Ratio: connected members divided by all sampled members. */
  ratio: number;
}

/** `getLinkedTitles` returns the pages of the other category that are linked with a member. */
export function computeConnectivity(
  memberTitles: readonly string[],
  getLinkedTitles: (title: string) => readonly string[],
): Connectivity {
  const adjacencyLists = memberTitles.map((title) => ({
    title,
    linkedTitles: getLinkedTitles(title).filter((linkedTitle) => linkedTitle !== title),
  }));
  const connections = adjacencyLists.flatMap(({ title, linkedTitles: [linkedTitle] }) =>
    linkedTitle ? [{ title, linkedTitle }] : [],
  );
  const linkCount = adjacencyLists.reduce((sum, { linkedTitles }) => sum + linkedTitles.length, 0);
  return { linkCount, connections, ratio: connections.length / (memberTitles.length || 1) };
}

export interface Relation extends Connectivity {
  direction: "outgoing" | "incoming";
  /** The subject's category; `memberCount` of its members were sampled. */
  sourceCategory: string;
  memberCount: number;
  targetCategory: string;
  /** The listed pages of `targetCategory`, at most 500. */
  targetTitles: Set<string>;
  /** Whether the saved article has such a link. */
  isSatisfied: boolean;
}

/** The lowest ratio that the message may call "most", with a margin for sampling error. */
const MIN_HINT_RATIO = 0.6;

export function isStrongRelation({ ratio }: Relation): boolean {
  return ratio >= MIN_HINT_RATIO;
}

/**
 * Returns the unsatisfied `relations`, highest ratio first. `linkedTitles` are the link targets in the
 * unsaved text.
 */
export function findMissingRelations(
  relations: readonly Relation[],
  linkedTitles: readonly string[],
): Relation[] {
  return relations
    .filter(({ isSatisfied }) => !isSatisfied)
    .filter(
      ({ direction, targetTitles }) =>
        direction === "incoming" || !linkedTitles.some((title) => targetTitles.has(title)),
    )
    .sort((a, b) => b.ratio - a.ratio || a.targetTitles.size - b.targetTitles.size);
}
