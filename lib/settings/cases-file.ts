import * as v from "valibot";
import { type AcceptedMatch, AcceptedMatchSchema, TitleItemSchema } from "./accepted-matches";
import type { Rejection } from "./preferences";

export const CasesFileSchema = v.object({
  format: v.literal("mistok-cases"),
  version: v.literal(1),
  /** The edition code of the wiki. */
  wiki: v.string(),
  accepted: v.array(AcceptedMatchSchema),
  /** A rejection applies to its red title on every page. */
  rejected: v.array(TitleItemSchema),
});

/** The user's decisions on matches, which `npm run audit -- --cases` scores. */
export type CasesFile = v.InferOutput<typeof CasesFileSchema>;

export function buildCasesFile(wiki: string, accepted: AcceptedMatch[], rejections: Rejection[]): CasesFile {
  const rejected = rejections
    .flatMap(({ kind, scope, target }) => (kind === "match" ? { title: scope, item: target } : []))
    .filter((rejection) => v.is(TitleItemSchema, rejection));
  return { format: "mistok-cases", version: 1, wiki, accepted, rejected };
}
