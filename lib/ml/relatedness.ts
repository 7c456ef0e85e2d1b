/** The sizes of two sets, `a` and `b`, and of their intersection, `shared`. */
export interface Overlap {
  a: number;
  b: number;
  shared: number;
}

export function computeOverlap<Member>(a: ReadonlySet<Member>, b: ReadonlySet<Member>): Overlap {
  const [smallerSet, largerSet] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const member of smallerSet) if (largerSet.has(member)) shared++;
  return { a: a.size, b: b.size, shared };
}

export function computeJaccardIndex({ a, b, shared }: Overlap): number {
  return shared > 0 ? shared / (a + b - shared) : 0;
}

/** Milne and Witten's relatedness of two articles, from their backlink sets among `articleCount` articles. */
export function computeRelatedness({ a, b, shared }: Overlap, articleCount: number): number {
  if (shared <= 0) return 0;
  const distance = Math.log(Math.max(a, b) / shared);
  if (distance <= 0) return 1;
  const scale = Math.log(articleCount / Math.min(a, b));
  return scale > 0 ? Math.max(0, 1 - distance / scale) : 0;
}

/** The unambiguous links of a page, weighted by their relevance to its topic. */
export interface WeightedContext<Article> {
  links: { article: Article; weight: number }[];
  /** The sum of the weights: high when the page has many links on one subject. */
  quality: number;
}

/** A link's weight is the mean of its link probability and its mean relatedness to the other links. */
export function computeContextWeights<Article>(
  links: readonly { article: Article; linkProbability: number }[],
  computePairRelatedness: (a: Article, b: Article) => number,
): WeightedContext<Article> {
  const weightedLinks = links.map(({ article, linkProbability }, i) => {
    const sum = links.reduce(
      (sum, otherLink, j) => (i === j ? sum : sum + computePairRelatedness(article, otherLink.article)),
      0,
    );
    return { article, weight: (linkProbability + sum / Math.max(1, links.length - 1)) / 2 };
  });
  return { links: weightedLinks, quality: weightedLinks.reduce((sum, { weight }) => sum + weight, 0) };
}

/** Returns the weighted mean relatedness of `article` to the links of `context`, excluding itself. */
export function computeContextRelatedness<Article>(
  article: Article,
  context: WeightedContext<Article>,
  computePairRelatedness: (a: Article, b: Article) => number,
): number {
  let sum = 0;
  let weightSum = 0;
  for (const link of context.links) {
    if (link.article === article) continue;
    sum += link.weight * computePairRelatedness(article, link.article);
    weightSum += link.weight;
  }
  return weightSum > 0 ? sum / weightSum : 0;
}
