import { getPermissionErrors } from "../api/permissions";
import { findSectionRange } from "../api/revisions";
import { getCsrfToken } from "../api/session";
import { createRedirectResponse, type SandboxResponse } from "../protocol/http";
import { buildArticlePath, buildScriptPath, escapeHtml } from "../render/html";
import type { RenderContext } from "../render/render-context";
import { renderSkin } from "./skin";

export const POST_EDIT_COOKIE = "sandboxPostEdit";

/** Saves a valid submission; otherwise renders the edit form with any posted text. */
export function handleEditForm(context: RenderContext): SandboxResponse {
  const { sites, wiki, title, messages, language, request } = context;
  const { params, user, method } = request;
  const page = wiki.get(title);
  if (page && params.redlink) return createRedirectResponse(buildArticlePath(title));
  const text = page?.text ?? "";
  const section = params.wpSection ?? params.section ?? "";
  const [start, end] = (section && findSectionRange(text, Number(section))) || [0, text.length];
  const postedText = method === "POST" ? params.wpTextbox1?.replaceAll("\r\n", "\n") : undefined;
  const token = getCsrfToken({ wiki, user });
  const [permissionError] = getPermissionErrors(context, { sites, wiki, user, method, request, language });

  if (postedText !== undefined && params.wpSave && params.wpEditToken === token && !permissionError) {
    wiki.save(
      title,
      `${text.slice(0, start)}${postedText.trimEnd()}\n\n${text.slice(end)}`,
      user,
      params.wpSummary,
    );
    return createRedirectResponse(
      buildArticlePath(title),
      `${POST_EDIT_COOKIE}=${page ? "saved" : "created"}; Path=/`,
    );
  }

  const textareaValue = postedText ?? (page ? `${text.slice(start, end).trimEnd()}\n` : "");
  const html = `${permissionError ? `<p class="permissions-errors">${permissionError.message}</p>` : ""}
    <form id="editform" method="post" action="${escapeHtml(buildScriptPath(title, "action=submit"))}">
      <input type="hidden" name="wpSection" value="${escapeHtml(section)}">
      <input type="hidden" name="wpEditToken" value="${token}">
      <textarea id="wpTextbox1" name="wpTextbox1" rows="18" aria-label="${messages.wikitext}" ${permissionError ? "readonly" : ""}>\n${escapeHtml(textareaValue)}</textarea>
      <div class="editOptions">
        <label>${messages.summary}: <input id="wpSummary" name="wpSummary" value="${escapeHtml(params.wpSummary ?? params.summary ?? "")}"></label>
        ${permissionError ? "" : `<input id="wpSave" name="wpSave" type="submit" value="${messages.save}">`}
      </div>
    </form>`;
  const config = { wgAction: params.action, wgRevisionId: 0, wgIsProbablyEditable: !permissionError };
  return renderSkin(context, { html, heading: `${messages.editing}: ${title}`, config });
}
