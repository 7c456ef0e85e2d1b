/** Text that edits write is in the wiki's language, regardless of the interface language. */
export interface EditConventions {
  summaries: {
    signature: string;
    templateAction: string;
    retargetAction: string;
    /** Added to the summary of an open editor when a hint is accepted. */
    linkHintNote: string;
    sectionHintNote: string;
    /** Follows a truncated list of links. */
    truncationSuffix: string;
    deletionRequest: string;
    formatRedirect(target: string): string;
    formatUndo(revision: number): string;
  };
  /** The template call by which an author requests the deletion of a new redirect. */
  deletionTemplate: string;
  /** Matches a file option whose value is not rendered as wikitext. */
  hiddenFileOption: RegExp;
  /** Each pattern matches the name of a template parameter. */
  fieldPatterns: {
    bibliographic: RegExp;
    /** An infobox usually wraps the value in a link, or uses it as a file name or a category. */
    computed: RegExp;
    /** A location or date from which an infobox derives a map, a flag, a category or an age. */
    lookupKey: RegExp;
    caption: RegExp;
  };
  wikitable: {
    captionPrefix: string;
    columns: string[];
    verdicts: Record<"sure" | "likely" | "unsure" | "picked", string>;
  };
}
