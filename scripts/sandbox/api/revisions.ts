import { ApiError, createUnimplementedError, MAX_VALUES } from "../protocol/params";
import type { Revision } from "../store/page";
import { appendRow, filterExistingEntries, type Json, type QueryModule } from "./modules";

const MAX_RESPONSE_BYTES = 12 * 1024 * 1024;
export const HEADING = /^(={1,6})(.+)\1[ \t]*$/gm;

/** The offsets of a section and its subsections. The lead is section 0. */
export function findSectionRange(text: string, section: number): [number, number] | undefined {
  const headings = [...text.matchAll(HEADING)];
  if (section === 0) return [0, headings[0]?.index ?? text.length];
  const sectionHeading = headings[section - 1];
  if (!sectionHeading) return undefined;
  const getLevel = (heading: RegExpMatchArray) => heading[1]?.length ?? 0;
  const nextHeading = headings
    .slice(section)
    .find((heading) => getLevel(heading) <= getLevel(sectionHeading));
  return [sectionHeading.index, nextHeading?.index ?? text.length];
}

function serializeRevision(revision: Revision, props: string[], section?: number): Json {
  const { id, parentId, user, timestamp, comment, text } = revision;
  const range = section === undefined ? undefined : findSectionRange(text, section);
  const mainSlot =
    section !== undefined && !range
      ? { nosuchsection: true }
      : {
          contentmodel: "wikitext",
          contentformat: "text/x-wiki",
          content: range ? text.slice(...range).trimEnd() : text,
        };
  return {
    ...(props.includes("ids") && { revid: id, parentid: parentId }),
    ...(props.includes("flags") && { minor: false }),
    ...(props.includes("user") && { user }),
    ...(props.includes("timestamp") && { timestamp }),
    ...(props.includes("size") && { size: Buffer.byteLength(text) }),
    ...(props.includes("content") && { slots: { main: mainSlot } }),
    ...(props.includes("comment") && { comment }),
  };
}

export const revisions: QueryModule = {
  prefix: "rv",
  executeModule(params, _, entries) {
    const defaultProps = ["ids", "timestamp", "flags", "comment", "user"];
    const props = params.getEnumList("prop", [...defaultProps, "size", "content"], defaultProps);
    const hasContent = props.includes("content");
    if (!params.getEnum("slots", ["main", "*"]) && hasContent)
      throw createUnimplementedError("content without rvslots");
    const section = params.getInteger("section");
    const [fromPage = 0, fromRevision] = params.getString("continue")?.split("|").map(Number) ?? [];
    const pages = filterExistingEntries(entries);

    if (["limit", "user", "startid", "endid", "dir"].some((name) => params.getFlag(name))) {
      if (pages.length > 1) {
        const info =
          'The "rvlimit", "rvstartid", "rvendid", "rvdir" and "rvuser" parameters take a single page.';
        throw new ApiError("invalidparammix", info);
      }
      const sign = params.getEnum("dir", ["older", "newer"]) === "newer" ? 1 : -1;
      const [user, start, end] = [
        params.getString("user"),
        fromRevision ?? params.getInteger("startid"),
        params.getInteger("endid"),
      ];
      const limit = params.getLimit(10, hasContent ? MAX_VALUES : undefined);
      const [entry] = pages;
      if (!entry) return undefined;
      const history = entry.page.revisions
        .filter(({ id }) => sign * (id - (start ?? id)) >= 0 && sign * ((end ?? id) - id) >= 0)
        .filter((revision) => user === undefined || revision.user === user)
        .sort((a, b) => sign * (a.id - b.id));
      for (const revision of history.slice(0, limit))
        appendRow(entry, "revisions", serializeRevision(revision, props, section));
      const nextRevision = history[limit];
      return {
        continuation: nextRevision && {
          continue: `${nextRevision.timestamp.replace(/\D/g, "")}|${nextRevision.id}`,
        },
      };
    }

    let [pageCount, byteCount] = [0, 0];
    for (const entry of pages.filter(({ page }) => page.id >= fromPage)) {
      const { page, revisionIds } = entry;
      if (hasContent) byteCount += Buffer.byteLength(page.latest.text);
      if (hasContent && (pageCount++ === MAX_VALUES || byteCount > MAX_RESPONSE_BYTES))
        return { continuation: { continue: `${page.id}|${page.latest.id}` } };
      const selectedRevisions = revisionIds
        ? page.revisions.filter(({ id }) => revisionIds.includes(id))
        : [page.latest];
      entry.output.revisions = selectedRevisions.map((revision) =>
        serializeRevision(revision, props, section),
      );
    }
    return undefined;
  },
};
