import type { EntityTypeClassifier } from "./entity-types";
import type { Formatters } from "./formatters";
import type { LinkRules } from "./link-rules";
import type { Morphology } from "./morphology";
import type { Prose } from "./prose";
import type { Summaries } from "./summaries";

/** The code for one language. Each part is a separate chunk; a feature whose part is missing is disabled. */
export interface Locale {
  entityTypes: EntityTypeClassifier;
  morphology: Morphology;
  linkRules: LinkRules;
  formatters: Formatters;
  summaries: Summaries;
  prose: Prose;
}
