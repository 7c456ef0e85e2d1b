import * as v from "valibot";
import { isItemId } from "../wiki/items";
import { isValidTitle } from "../wiki/titles";

/** Separate from the preferences, so that their format stays 1 and nothing is uploaded to the account. */
const STORAGE_KEY_PREFIX = "mistok-accepted-matches:";
export const MAX_ACCEPTED_MATCHES = 1000;

const TitleSchema = v.pipe(v.string(), v.check(isValidTitle, "Invalid title"));
export const TitleItemSchema = v.object({
  title: TitleSchema,
  item: v.pipe(
    v.string(),
    v.check((id) => isItemId(id), "Invalid item id"),
  ),
});
export const AcceptedMatchSchema = v.object({ page: TitleSchema, ...TitleItemSchema.entries });

/** The user saved an edit of `page` that links the red `title` to `item`. */
export type AcceptedMatch = v.InferOutput<typeof AcceptedMatchSchema>;

/** The matches of the account `user`, oldest first, without invalid entries. Empty if `localStorage` is denied or holds no list. */
export function readAcceptedMatches(user: string): AcceptedMatch[] {
  try {
    const entries: unknown[] = JSON.parse(localStorage.getItem(STORAGE_KEY_PREFIX + user) ?? "[]");
    return entries.filter((entry) => v.is(AcceptedMatchSchema, entry));
  } catch {
    return [];
  }
}

/** Stores the `choices` of a saved edit that have an item, or removes them if `isUndo`. */
export function recordAcceptedMatches(
  user: string,
  page: string,
  choices: { title: string; item?: string }[],
  isUndo: boolean,
): void {
  const titles = new Set(choices.map(({ title }) => title));
  const matches = [
    ...readAcceptedMatches(user).filter((match) => match.page !== page || !titles.has(match.title)),
    ...choices.flatMap(({ title, item }) => (item && !isUndo ? { page, title, item } : [])),
  ];
  try {
    localStorage.setItem(STORAGE_KEY_PREFIX + user, JSON.stringify(matches.slice(-MAX_ACCEPTED_MATCHES)));
  } catch {
    // The edit is already saved, so a denied or full storage must not be reported as its failure.
  }
}
