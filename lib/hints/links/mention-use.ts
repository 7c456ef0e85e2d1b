import type { MentionRules } from "../../wiki/locale/mention-rules";
import type { DisambiguatedPhrase } from "./detection-features";
import type { Mention } from "./phrases";
import type { ScoringContext } from "./scoring-context";
import type { Token } from "./token-table";
import type { TextToken } from "./tokenized-text";

/** One mention, with the sense that a hint would link it to. */
export interface MentionUse extends DisambiguatedPhrase, Mention, ScoringContext {
  rules: MentionRules;
  firstWord: TextToken;
  lastWord: TextToken;
  /** Set if joined to the mention. */
  previousWord?: TextToken;
  nextWord?: TextToken;
  titleWords: Token[];
}
