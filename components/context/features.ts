import type { ComponentChildren } from "preact";
import type { QueueEntry } from "../../lib/edits/queue/entries";
import type { EditChoice } from "../../lib/edits/targets";
import type { ArticleRef, MatchCandidate, Proposal, RedLink } from "../../lib/matching/types";
import type { Term } from "../../lib/wiki/items";
import type { LazyComponent } from "../ui/lazy";
import type { ItemViewProps } from "./item-view-props";

export interface SummaryProps extends Omit<ItemViewProps, "match"> {
  description?: Term;
  home: string;
}

/** The lazily loaded components through which one feature renders another. `components/app` implements them. */
export interface Features {
  /** `item` is undefined if only `match.existing` identifies the link's article. */
  AcceptMatch: LazyComponent<Omit<ItemViewProps, "item"> & Partial<ItemViewProps>>;
  ArticleOpening: LazyComponent<{ article: ArticleRef; fallback: ComponentChildren }>;
  /** `onBeforeApply` must close the caller's modal dialog, which keeps the editor inert. */
  EditorChangeDialog: LazyComponent<{
    choices: EditChoice[];
    approvedText?: string;
    onBeforeApply?(): void;
    onClose(): void;
  }>;
  Facts: LazyComponent<ItemViewProps>;
  ItemPicker: LazyComponent<{ link: RedLink; onPick(candidate: MatchCandidate): void }>;
  LinkingPagesDialog: LazyComponent<{ proposals: ReadonlyMap<string, Proposal>; onClose(): void }>;
  QueueDialog: LazyComponent<{ entries: readonly QueueEntry[]; onClose(): void }>;
  RedLinkOutline: LazyComponent<ItemViewProps>;
  SettingsDialog: LazyComponent<{ onClose(): void }>;
  StartArticle: LazyComponent<Omit<ItemViewProps, "match">>;
  Summary: LazyComponent<SummaryProps>;
}
