import { fetchMissingTitles } from "../../api/link-targets";
import { fetchParserOutput } from "../../api/parser-output";
import { runChunked } from "../../base/yielding";
import type { RedLink } from "../../matching/types";
import { getLinkTitle } from "../../page/link-title";
import { readPageLinks } from "../../page/page-links";
import { parseTemplateTarget } from "../../page/template-target";
import { isLanguageCode } from "../../wiki/languages";
import { isArticleTitle, normalizeTitle } from "../../wiki/titles";
import {
  findInterlanguageTemplates,
  formatInterlanguage,
  type InterlanguageTemplate,
  type InterlanguageValues,
  WIKIDATA_CODE,
} from "../../wikitext/interlanguage";
import { getRegionKindsAt } from "../../wikitext/scan";
import type { Wikitext } from "../../wikitext/types";
import { assertResult, type Check, type CheckContext, failCheck, skipCheck } from "../check";
import { MISSING_TITLE } from "./home-wiki";
import { fetchSavedWikitext, findRenderedLinkTitles } from "./saved-links";

/** Red title → the link, as the card reads it from the DOM. */
async function readRedLinks({ pageContext, wikiConfig }: CheckContext): Promise<Map<string, RedLink>> {
  const { namespace, action, exists, isCurrent, title } = pageContext;
  if (namespace !== 0 || action !== "view" || !exists || !isCurrent) skipCheck("not-article");
  const { redLinks } = await runChunked(readPageLinks(title, wikiConfig));
  return new Map(redLinks.map((link) => [link.title, link]));
}

/** The {{нп}} calls that always render, and that name a whole foreign article or an item in plain text. */
function findRenderedCalls(page: Wikitext): InterlanguageTemplate[] {
  const { wikiConfig } = page;
  const outermostStarts = new Set<number>();
  let outermostEnd = 0;
  for (const { start, end } of page.templates) {
    if (start >= outermostEnd) outermostStarts.add(start);
    outermostEnd = Math.max(outermostEnd, end);
  }
  return findInterlanguageTemplates(page).filter(
    ({ start, title, language, foreignTitle, item }) =>
      outermostStarts.has(start) &&
      getRegionKindsAt(page, start).every((kind) => kind === "template" || kind === "table") &&
      [title, foreignTitle].every((value) => isArticleTitle(value, wikiConfig)) &&
      (item || (isLanguageCode(language) && language !== wikiConfig.language)),
  );
}

/** Some versions of the template link to the item of the foreign article, which the call does not name. */
function isTargetOfCall(target: RedLink["templateTarget"], call: InterlanguageValues): boolean {
  if (!target) return false;
  if ("item" in target)
    return call.language !== WIKIDATA_CODE || target.item === call.foreignTitle.toUpperCase();
  return target.language === call.language && target.title === normalizeTitle(call.foreignTitle);
}

export const RECOGNITION_CHECKS = {
  async "red-links"(context) {
    const redLinks = await readRedLinks(context);
    const linkTitles = findRenderedLinkTitles(await fetchSavedWikitext(context));
    const missingTitles = await fetchMissingTitles(context.api, [
      ...new Set([...linkTitles, ...redLinks.keys()]),
    ]);
    const unrecognizedCount = linkTitles.filter(
      (title) => missingTitles.has(title) && !redLinks.has(title),
    ).length;
    const existingCount = [...redLinks.keys()].filter((title) => !missingTitles.has(title)).length;
    const detail = `recognized=${redLinks.size}`;
    if (unrecognizedCount + existingCount > 0)
      failCheck("links-differ", `${detail} unrecognized=${unrecognizedCount} existing=${existingCount}`);
    return redLinks.size > 0 ? detail : skipCheck("no-red-links");
  },

  async "template-links"(context) {
    const redLinks = await readRedLinks(context);
    const calls = findRenderedCalls(await fetchSavedWikitext(context));
    const missingTitles = await fetchMissingTitles(
      context.api,
      calls.map(({ title }) => normalizeTitle(title)),
    );
    const redCalls = calls.filter(({ title }) => missingTitles.has(normalizeTitle(title)));
    if (redCalls.length === 0) skipCheck("no-template-links");
    const unrecognizedCount = redCalls.filter((call) => {
      const link = redLinks.get(normalizeTitle(call.title));
      return !link?.hasHomonyms && !isTargetOfCall(link?.templateTarget, call);
    }).length;
    const detail = `calls=${redCalls.length}`;
    return unrecognizedCount > 0
      ? failCheck("templates-differ", `${detail} unrecognized=${unrecognizedCount}`)
      : detail;
  },

  /** Renders each form of the call that Mistok writes. The HTML is parsed into an inert document. */
  async "template-calls"({ api, wikiConfig, sample }) {
    if (wikiConfig.interlanguageTemplates.length === 0) skipCheck("no-template");
    const articleCall = {
      title: MISSING_TITLE,
      text: "label",
      language: "en",
      foreignTitle: sample.counterpart,
    };
    const callsByForm = {
      positional: articleCall,
      named: { ...articleCall, foreignTitle: "E=mc2" },
      item: { ...articleCall, language: WIKIDATA_CODE, foreignTitle: "Q5" },
    };
    for (const [form, call] of Object.entries(callsByForm)) {
      const { text } = await fetchParserOutput(api, sample.article, formatInterlanguage(call, wikiConfig));
      const links = [...new DOMParser().parseFromString(text, "text/html").querySelectorAll("a")];
      const redLink = links.find(
        (link) => link.matches(".new") && getLinkTitle(link, wikiConfig) === call.title,
      );
      const hasMarker = links.some((link) => isTargetOfCall(parseTemplateTarget(link, wikiConfig), call));
      assertResult(redLink?.textContent === call.text && hasMarker, `action=parse, ${form} call`);
    }
  },
} satisfies Record<string, Check>;
