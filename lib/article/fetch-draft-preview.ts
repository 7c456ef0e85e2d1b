import type { Api } from "../api/client";
import { fetchPropertyLabels } from "../api/entities";
import { fetchParserOutput } from "../api/parser-output";
import { selectTerm } from "../wiki/items";
import type { WikiConfig } from "../wiki/wiki-config";
import { type ArticleDraft, type DraftRequest, fetchDraft } from "./fetch-draft";

export interface DraftPreviewData extends ArticleDraft {
  /** The home wiki's rendering of `text`. */
  html: string;
  /** The labels of `unsourcedProperties`. */
  unsourcedLabels: string[];
}

/** Builds the draft and renders it, in two more requests. */
export async function fetchDraftPreview(
  api: Api,
  wikiConfig: WikiConfig,
  request: DraftRequest,
): Promise<DraftPreviewData> {
  const draft = await fetchDraft(api, wikiConfig, request);
  const languages = [...request.languages, "en"];
  const [{ text: html }, labelsByProperty] = await Promise.all([
    fetchParserOutput(api, request.title, draft.text),
    fetchPropertyLabels(api, draft.unsourcedProperties, [...new Set([api.home, ...languages])]),
  ]);
  const unsourcedLabels = draft.unsourcedProperties.map(
    (property) => selectTerm(labelsByProperty.get(property) ?? {}, api.home, languages)?.text ?? property,
  );
  return { ...draft, html, unsourcedLabels };
}
