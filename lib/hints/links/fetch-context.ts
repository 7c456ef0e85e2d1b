import type { Budget } from "../../api/budget";
import type { Api } from "../../api/client";
import type { MistokError } from "../../base/errors";
import { toRecoverableError } from "../../base/settled-results";
import type { WikiConfig } from "../../wiki/wiki-config";
import type { LinkHintData } from "./link-hint-data";
import type { TokenizedText } from "./tokenized-text";

/** The inputs and the mutable state of one `fetchLinkData` call. */
export interface FetchContext {
  api: Api;
  budget: Budget;
  wikiConfig: WikiConfig;
  /** The user's languages, in order of preference. */
  languages: string[];
  tokenizedText: TokenizedText;
  hintData: LinkHintData;
  /** The phrases whose candidate titles have been generated. */
  processedPhrases: Set<string>;
  /** The errors of optional requests, in order of occurrence. */
  errors: MistokError[];
}

/** Awaits an optional request. On a recoverable error, adds it to `errors` and resolves to `undefined`. */
export function awaitOptional<Value>(
  { errors }: FetchContext,
  request: Promise<Value>,
): Promise<Value | undefined> {
  return request.catch((error) => {
    errors.push(toRecoverableError(error));
    return undefined;
  });
}

export function toBackgroundContext(context: FetchContext): FetchContext {
  return { ...context, api: context.api.with({ priority: "background" }) };
}
