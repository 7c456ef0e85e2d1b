import type { Api } from "../../api/client";
import { fetchItemPages } from "../../api/item-pages";
import { BATCH_SIZE } from "../../api/query";
import { addPages, type CandidateName, findCandidateByArticle, type RetrievalState } from "./retrieval-state";

/**
 * Reads the redirect pages themselves, in one request: up to `BATCH_SIZE` of `names`, in the language of the
 * first. A redirect with its own item names a different subject from its target, so the name moves to that item.
 */
export async function fetchRedirectItems(api: Api, state: RetrievalState, names: CandidateName[]) {
  const uncheckedNames = [...new Set(names)].filter(({ redirect }) => redirect === "unchecked");
  const language = uncheckedNames[0]?.language;
  if (!language) return;
  const batch = uncheckedNames.filter((name) => name.language === language).slice(0, BATCH_SIZE);
  const options = { linkLanguage: state.wikiConfig.language, followRedirects: false };
  addPages(
    state,
    language,
    await fetchItemPages(api, language, { titles: batch.map(({ text }) => text) }, options),
  );
  for (const name of batch) {
    name.redirect = "no-item";
    const redirectItem = findCandidateByArticle(state, language, name.text);
    if (!redirectItem || redirectItem === name.candidate) continue;
    name.candidate.names = name.candidate.names.filter((targetName) => targetName !== name);
    state.removedNameCount++;
    if (state.linkedRedirects.has(`${language}:${name.text}`)) redirectItem.linkingLanguages.add(language);
  }
}
