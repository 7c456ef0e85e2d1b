import * as v from "valibot";
import { MistokError } from "../base/errors";
import type { Api, Params } from "./client";
import { queryPages } from "./query";

export interface LatestRevision {
  text: string;
  revision: number;
  /** The server timestamp of the request. */
  fetchedAt: string;
  /** Why this user could not save the page now: protection, a block. */
  restriction?: MistokError;
}

const LatestRevisionResponse = v.object({
  curtimestamp: v.string(),
  query: v.object({
    pages: v.tuple([
      v.object({
        actions: v.optional(
          v.object({ edit: v.array(v.object({ code: v.string(), text: v.optional(v.string()) })) }),
        ),
        revisions: v.optional(
          v.tuple([
            v.object({ revid: v.number(), slots: v.object({ main: v.object({ content: v.string() }) }) }),
          ]),
        ),
      }),
    ]),
  }),
});

/** Bypasses the cache. Resolves to undefined if `title` does not exist. */
export async function fetchLatestRevision(
  api: Api,
  title: string,
  user: string,
): Promise<LatestRevision | undefined> {
  const params = {
    action: "query",
    titles: [title],
    prop: ["revisions", "info"],
    rvprop: ["ids", "content"],
    rvslots: "main",
    intestactions: "edit",
    intestactionsdetail: "full",
    curtimestamp: true,
    // Without the assertion, an expired session would return the restrictions of an anonymous user.
    assert: "user",
    assertuser: user,
  };
  const { query, curtimestamp } = await api
    .with({ bypassCache: true })
    .read(api.home, params, LatestRevisionResponse);
  const [{ revisions, actions }] = query.pages;
  if (!revisions) return undefined;
  const [{ revid, slots }] = revisions;
  const error = actions?.edit[0];
  return {
    text: slots.main.content,
    revision: revid,
    fetchedAt: curtimestamp,
    restriction:
      error && new MistokError("api-error", error.text ?? error.code, { code: error.code, site: api.home }),
  };
}

/** The latest `count` revisions of `title`, newest first and without content. Bypasses the cache. */
export async function fetchRecentRevisions(api: Api, title: string, count: number) {
  const params = {
    titles: [title],
    prop: "revisions",
    rvprop: ["ids", "user", "comment", "timestamp"],
    rvlimit: count,
  };
  const { pages } = await queryPages(api.with({ bypassCache: true }), api.home, params, { maxRequests: 1 });
  return pages[0]?.revisions ?? [];
}

export type PageChange =
  | { kind: "create"; text: string }
  | { kind: "update"; text: string; revision: number; fetchedAt: string }
  | { kind: "undo"; revision: number };

export interface PageEditRequest {
  title: string;
  summary: string;
  change: PageChange;
  /** The named account that must make the edit. */
  user: string;
  captcha?: { id: string; answer: string };
}

const EditResponse = v.object({
  edit: v.looseObject({
    result: v.string(),
    newrevid: v.optional(v.number()),
    newtimestamp: v.optional(v.string(), ""),
  }),
});

function buildChangeParams(change: PageChange): Params {
  if (change.kind === "create") return { text: change.text, createonly: true };
  if (change.kind === "undo") return { undo: change.revision, nocreate: true };
  // No `basetimestamp`: with it, MediaWiki overwrites the same user's edit from another tab.
  return { text: change.text, baserevid: change.revision, starttimestamp: change.fetchedAt, nocreate: true };
}

/** Sends one `action=edit` request. A CAPTCHA is reported in `result`, not as an error. */
export async function savePageEdit(api: Api, { title, summary, change, user, captcha }: PageEditRequest) {
  const captchaParams = { captchaid: captcha?.id, captchaword: captcha?.answer };
  const params = {
    action: "edit",
    title,
    summary,
    ...captchaParams,
    ...buildChangeParams(change),
    assertuser: user,
  };
  return (await api.write(api.home, params, EditResponse)).edit;
}
