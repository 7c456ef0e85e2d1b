import type { TemplateParameter } from "../api/template-data";
import type { Article } from "../similar-articles/types";
import type { WikiConfig } from "../wiki/wiki-config";
import { getDraftConfig } from "../wikis/draft-config";
import { type Citer, IMAGE_PROPERTY } from "./citer";
import type { Infobox } from "./draft";
import { type InfoboxUsage, listParameters, readParameters } from "./infobox";
import { hasSharedValues } from "./learning/comparable-examples";
import type { TrainingData } from "./learning/fetch-training-data";
import type { Vocabulary } from "./learning/fixed-text";
import { type FilledField, fillInfoboxFields } from "./learning/infobox-fields";
import { joinFilledText } from "./learning/slot-templates";

export interface InfoboxInput {
  usage: InfoboxUsage<Article>;
  templateData: TemplateParameter[];
  learning?: TrainingData & { vocabulary: Vocabulary };
}

/** TemplateData types whose value must not contain a link or a citation. */
const PLAIN_TYPE = /^(?:number|boolean|url|wiki-.*)$/;
/** An infobox may be specific to a class, a country or an occupation, and may display it. */
const INFOBOX_TOPIC_PROPERTIES = ["P31", "P17", "P106"];

/** Fills the infobox of `usage`. Returns `undefined` if it is meant for another kind of subject. */
export async function composeInfobox(
  { usage: { name, transclusions }, templateData, learning }: InfoboxInput,
  wikiConfig: WikiConfig,
  citer: Citer,
): Promise<Infobox | undefined> {
  if (getDraftConfig(wikiConfig.language).selfFillingInfoboxPattern.test(name))
    return { name, fields: [], hasImage: true };
  const rows = transclusions.map(({ article, template }) => ({
    isMainName: template.name === name,
    example: learning?.examples.find(({ title }) => title === article.title),
    values: readParameters(template, templateData),
  }));
  const infoboxExamples = rows.flatMap(({ example, values }) => (example ? { example, values } : []));
  let filledFields = new Map<string, FilledField>();
  if (learning) {
    const { subject, vocabulary } = learning;
    const knownProperties = INFOBOX_TOPIC_PROPERTIES.filter((property) => subject.claims[property]);
    // Another name may be a sibling template for another country, so only `name` defines the topic.
    const examples = rows.flatMap(({ example, isMainName }) => (isMainName && example) || []);
    if (!hasSharedValues(examples, subject, knownProperties)) return undefined;
    filledFields = await fillInfoboxFields(infoboxExamples, subject, vocabulary, wikiConfig);
  }
  const valueMaps = rows.map(({ values }) => values);
  const formatValue = (parameter: string) => {
    const field = filledFields.get(parameter);
    const isPlain = templateData.some((entry) => entry.name === parameter && PLAIN_TYPE.test(entry.type));
    if (!field || (isPlain && joinFilledText(field).includes("[["))) return "";
    const citations = citer.citeField(field);
    return joinFilledText(field) + (field.acceptsCitation && !isPlain ? citations : "");
  };
  return {
    name,
    fields: listParameters(valueMaps, new Set(filledFields.keys()), templateData).map((parameter) => [
      parameter,
      formatValue(parameter),
    ]),
    hasImage: [...filledFields.values()].some(({ slots }) => slots[0]?.property === IMAGE_PROPERTY),
  };
}
