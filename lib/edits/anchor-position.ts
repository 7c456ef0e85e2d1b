/** Identifies one rendered link among those with the same red title. */
export interface AnchorPosition {
  title: string;
  /** The rendered revision. `index` is meaningless in any other. */
  revision: number;
  /** In document order, among the `count` links to `title`. */
  index: number;
  count: number;
  /** The text on either side of the link, within its block element. */
  before: string;
  after: string;
}
