import { createBudget } from "../api/budget";
import type { Api } from "../api/client";
import { fetchTemplateData } from "../api/template-data";
import type { MistokError } from "../base/errors";
import { collectSettledResults } from "../base/settled-results";
import { fetchSummarySource, type SummarySource } from "../facts/fetch-summary";
import { loadHeadingGlossary } from "../hints/sections/heading-glossary";
import { fetchItemOutline } from "../hints/sections/outline";
import { loadLocalePart } from "../locales/load-locale-part";
import type { Item } from "../wiki/items";
import type { WikiConfig } from "../wiki/wiki-config";
import { getDraftConfig } from "../wikis/draft-config";
import { createCiter, IMAGE_PROPERTY } from "./citer";
import { composeBody } from "./compose-body";
import { composeInfobox } from "./compose-infobox";
import { formatDraft } from "./draft";
import { fetchFooter, fetchParentCategories } from "./fetch-footer";
import { selectInfobox } from "./infobox";
import { fetchTrainingData, type TrainingData } from "./learning/fetch-training-data";
import { generateSortKey } from "./learning/footer";
import { buildVocabulary } from "./learning/vocabulary";

export interface DraftRequest {
  title: string;
  item: Item;
  languages: string[];
}

export interface ArticleDraft {
  text: string;
  editSummary: string;
  /** The properties of which `text` states a value that has no source on Wikidata. */
  unsourcedProperties: string[];
  /** The first error that left a part of the draft incomplete. */
  error?: MistokError;
}

const MAX_REQUESTS = 20;
/** TemplateData, and the existence of categories and closing templates. */
const FINAL_REQUEST_COUNT = 2;
const MAX_EXAMPLE_COUNT = 20;

/** Takes the first-level region from `trainingData`, because `fetchSummary` would spend a request per level. */
function generateDraftSummary(
  title: string,
  { summaries, input }: SummarySource,
  trainingData?: TrainingData,
) {
  const firstLevelRegion = summaries?.findRegionToResolve(input) && trainingData?.firstLevelRegion;
  const termsByItem = new Map([...(trainingData?.items ?? []), ...input.termsByItem]);
  return summaries?.generateSummary(title, { ...input, termsByItem, firstLevelRegion }) ?? [];
}

/** Builds a draft from the item's statements and similar articles. Rejects only if both fail to load. */
export async function fetchDraft(
  unlimitedApi: Api,
  wikiConfig: WikiConfig,
  request: DraftRequest,
): Promise<ArticleDraft> {
  const { title, item } = request;
  const budget = createBudget(MAX_REQUESTS);
  const api = unlimitedApi.with({ budget });
  const draftConfig = getDraftConfig(api.home);
  let error: MistokError | undefined;
  async function recordError<Value>(promise: Promise<Value> | undefined): Promise<Value | undefined> {
    const results = await collectSettledResults(promise ? [promise] : []);
    error ??= results.error;
    return results.values[0];
  }

  const [summarySource, outline, glossary] = await Promise.all([
    recordError(fetchSummarySource(api, item.id)),
    recordError(fetchItemOutline(api, wikiConfig, { ...request, includesCounterparts: false })),
    loadHeadingGlossary(wikiConfig),
    // Load the chunks for `fetchTrainingData` in parallel with the requests.
    loadLocalePart(api.home, "prose"),
    loadLocalePart(api.home, "formatters"),
  ]);
  if (!summarySource && !outline) throw error;
  error ??= outline?.error;
  const articles = (outline?.similarArticles ?? [])
    .filter((article) => article.title !== item.articles[api.home])
    .slice(0, MAX_EXAMPLE_COUNT);
  const trainingRequest = { title, id: item.id, articles, budget, reservedRequestCount: FINAL_REQUEST_COUNT };
  const trainingData = await recordError(fetchTrainingData(api, wikiConfig, trainingRequest));
  const items = new Map([...(summarySource?.input.termsByItem ?? []), ...(trainingData?.items ?? [])]);
  const sentences = summarySource ? generateDraftSummary(title, summarySource, trainingData) : [];
  const learning = trainingData && { ...trainingData, vocabulary: buildVocabulary(trainingData, sentences) };

  const usage = await selectInfobox(articles, wikiConfig, draftConfig);
  const [footer, templateData = []] = await Promise.all([
    recordError(learning && fetchFooter(api, wikiConfig, learning)),
    recordError(usage && fetchTemplateData(api, `${wikiConfig.prefixes.template}:${usage.name}`)),
  ]);
  const language = outline?.categoryLanguage;
  const foreignArticle = language ? { language, title: item.articles[language] ?? "" } : undefined;
  const parentCategories = await recordError(
    learning && foreignArticle && fetchParentCategories(api, budget, foreignArticle, learning),
  );

  const citer = createCiter({ home: api.home, items, webCitationTemplate: draftConfig.webCitationTemplate });
  const headings = outline?.sections.map(({ heading }) => heading) ?? [];
  const { referenceList } = draftConfig;
  const usesReferenceList = articles.some(({ wikitext }) => referenceList?.usagePattern.test(wikitext));
  const text = formatDraft(
    {
      title,
      ...(await composeBody(
        { title, summary: sentences, description: item.descriptions[api.home], headings, glossary, learning },
        citer,
      )),
      infobox: usage && (await composeInfobox({ usage, templateData, learning }, wikiConfig, citer)),
      image: learning?.subject.slots.find(({ property }) => property === IMAGE_PROPERTY)?.wikitext,
      referenceListTemplate: usesReferenceList ? referenceList?.template : undefined,
      closingTemplates: footer?.closingTemplates ?? [],
      sortKey: learning && generateSortKey(learning.examples, learning.subject),
      categories: [outline?.categories, footer?.categories, parentCategories].flatMap((names) => names ?? []),
    },
    wikiConfig,
  );
  return {
    text,
    editSummary: draftConfig.formatEditSummary(`[[d:${item.id}|${item.id}]]`),
    unsourcedProperties: [...citer.unsourcedProperties],
    error,
  };
}
