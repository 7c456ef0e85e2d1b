import * as v from "valibot";
import type { Api } from "./client";
import { createMapSchema } from "./schemas";

export interface TemplateParameter {
  name: string;
  aliases: string[];
  isRequired: boolean;
  /** `deprecated` is a flag or an explanation. */
  isDeprecated: boolean;
  /** A TemplateData type, such as "number" or "wiki-page-name". */
  type: string;
}

const ParameterSchema = v.object({
  aliases: v.optional(v.array(v.union([v.string(), v.number()])), []),
  required: v.optional(v.boolean(), false),
  deprecated: v.optional(v.union([v.boolean(), v.string()]), false),
  type: v.optional(v.string(), "unknown"),
});

const TemplateDataResponse = v.object({
  pages: createMapSchema(
    v.object({ params: createMapSchema(ParameterSchema), paramOrder: v.nullish(v.array(v.string())) }),
  ),
});

/** The documented parameters of the home wiki's page `title`, in their order. Empty without TemplateData. */
export async function fetchTemplateData(api: Api, title: string): Promise<TemplateParameter[]> {
  const { pages } = await api.read(
    api.home,
    { action: "templatedata", titles: title, redirects: 1 },
    TemplateDataResponse,
  );
  const [page] = Object.values(pages);
  if (!page) return [];
  const params = new Map(Object.entries(page.params));
  return (page.paramOrder ?? [...params.keys()]).flatMap((name) => {
    const parameter = params.get(name);
    if (!parameter) return [];
    const { aliases, required, deprecated, type } = parameter;
    return {
      name,
      aliases: aliases.map(String),
      isRequired: required,
      isDeprecated: deprecated !== false,
      type,
    };
  });
}
