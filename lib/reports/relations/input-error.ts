export type InputErrorReason = "missing-category" | "large-category" | "invalid-words";

/** The input of a relation query is invalid, so a retry cannot succeed. `input` is the offending value. */
export class RelationInputError extends Error {
  constructor(
    readonly reason: InputErrorReason,
    readonly input: string,
    message: string,
  ) {
    super(message);
  }
}
