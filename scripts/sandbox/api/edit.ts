import { ApiError, type Params } from "../protocol/params";
import type { Page, Revision } from "../store/page";
import { getRequiredTitle } from "./lists";
import { mergeTexts } from "./merge-texts";
import type { ActionHandler } from "./modules";
import { countEdit, getPermissionErrors } from "./permissions";
import { checkWrite } from "./session";

const MAX_PAGE_KIB = 2048;

function getRevision(page: Page | undefined, id: number): Revision {
  const revision = page?.revisions.find((revision) => revision.id === id);
  if (!revision) throw new ApiError("nosuchrevid", `There is no revision with ID ${id}.`);
  return revision;
}

function computeUndoText(page: Page | undefined, id: number): string {
  const revision = getRevision(page, id);
  const text = mergeTexts(revision.text, getRevision(page, revision.parentId).text, page?.text ?? "");
  if (text === undefined)
    throw new ApiError("undofailure", "The edit could not be undone due to conflicting intermediate edits.");
  return text;
}

/**
 * Merges `text` with edits made after the base revision. It overwrites them if no base is given, or if
 * `basetimestamp` is given and they are all by `user`.
 */
function mergeWithLatest(page: Page, text: string, params: Params, user: string): string {
  const baseId = params.getInteger("baserevid");
  const baseTimestamp = params.getString("basetimestamp");
  const baseRevision = baseId
    ? page.revisions.find((revision) => revision.id === baseId)
    : page.revisions.findLast((revision) => revision.timestamp <= (baseTimestamp ?? "9"));
  const laterRevisions = page.revisions.filter((revision) => revision.id > (baseRevision?.id ?? 0));
  if (
    laterRevisions.length === 0 ||
    (baseTimestamp && laterRevisions.every((revision) => revision.user === user))
  )
    return text;
  const mergedText = baseRevision && mergeTexts(baseRevision.text, text, page.text);
  if (mergedText === undefined) throw new ApiError("editconflict", "Edit conflict.");
  return mergedText;
}

export const handleEdit: ActionHandler = (params, context) => {
  const { sites, wiki, user = "127.0.0.1" } = context;
  checkWrite(params, context);
  const target = getRequiredTitle(params, wiki);
  const { title } = target;
  const [submittedText, undoRevisionId, summary] = [
    params.getString("text"),
    params.getInteger("undo"),
    params.getString("summary"),
  ];
  const [mustExist, mustBeNew, startTimestamp] = [
    params.getFlag("nocreate"),
    params.getFlag("createonly"),
    params.getString("starttimestamp"),
  ];
  for (const name of ["baserevid", "basetimestamp", "minor", "notminor", "captchaid", "captchaword"])
    params.getString(name);
  params.getEnum("watchlist", ["nochange", "preferences"]);
  params.rejectUnread();

  const page = wiki.get(title);
  if (page && mustBeNew)
    throw new ApiError("articleexists", "The page you tried to create has been created already.");
  if (!page && mustExist) throw new ApiError("missingtitle", "The page you specified doesn't exist.");
  const [permissionError] = getPermissionErrors(target, context);
  if (permissionError) throw permissionError;
  const newText = undoRevisionId
    ? computeUndoText(page, undoRevisionId)
    : submittedText?.replace(/\r\n?/g, "\n").trimEnd();
  if (newText === undefined)
    throw new ApiError("missingparam", 'One of the parameters "text" and "undo" is required.');
  if (Buffer.byteLength(newText) > MAX_PAGE_KIB * 1024)
    throw new ApiError(
      "contenttoobig",
      `The content you supplied exceeds the page size limit of ${MAX_PAGE_KIB} kibibytes.`,
    );
  const deletions = sites.dataset.deletions.filter(
    (deletion) => deletion.wiki === wiki.site && deletion.title === title,
  );
  if (!page && startTimestamp && deletions.some(({ timestamp }) => timestamp >= startTimestamp))
    throw new ApiError("pagedeleted", "The page has been deleted since you fetched its timestamp.");
  countEdit(context);

  const text = page && !undoRevisionId ? mergeWithLatest(page, newText, params, user) : newText;
  const result = { result: "Success", pageid: page?.id, title, contentmodel: "wikitext" };
  if (text === page?.text.trimEnd()) return { edit: { ...result, nochange: true } };
  const { id, parentId, timestamp } = wiki.save(title, text, user, summary);
  const revisionFields = { oldrevid: parentId, newrevid: id, newtimestamp: timestamp };
  return { edit: { ...(!page && { new: true }), ...result, pageid: wiki.get(title)?.id, ...revisionFields } };
};
