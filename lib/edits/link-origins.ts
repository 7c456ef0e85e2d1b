import type { Api } from "../api/client";
import { fetchBacklinkTitles } from "../api/links";
import { fetchTemplateTitles } from "../api/page-info";
import { normalizeTitle } from "../wiki/titles";
import type { Wikitext } from "../wikitext/types";

/** The template that generates a link which is absent from the page's wikitext. */
export interface LinkOrigin {
  template: string;
  /** Set when the page gives the title in this parameter and the template makes a link of it. */
  parameter?: string;
}

const TEMPLATE_NAMESPACE = 10;
/** A longer argument cannot be a title. */
const MAX_ARGUMENT_LENGTH = 300;

/** Normalised parameter value → the first template that receives it. */
function indexArguments({ templates, wikiConfig }: Wikitext): Map<string, LinkOrigin> {
  const origins = new Map<string, LinkOrigin>();
  for (const { name, parameters } of templates.filter(({ name }) => /^[^#]/.test(name))) {
    for (const parameter of parameters.filter(({ value }) => value.length < MAX_ARGUMENT_LENGTH)) {
      const title = normalizeTitle(parameter.value);
      if (!origins.has(title))
        origins.set(title, {
          template: `${wikiConfig.prefixes.template}:${name}`,
          parameter: parameter.name,
        });
    }
  }
  return origins;
}

/** Omits a title if no template is found for it; such a link may come from Wikidata or a Lua module. */
export async function findLinkOrigins(
  api: Api,
  pageTitle: string,
  page: Wikitext,
  titles: string[],
): Promise<Map<string, LinkOrigin>> {
  const origins = new Map<string, LinkOrigin>();
  if (titles.length === 0) return origins;
  const limits = { maxRequests: 2 };
  const [templateTitles, backlinks] = await Promise.all([
    fetchTemplateTitles(api, api.home, pageTitle, limits),
    fetchBacklinkTitles(api, api.home, titles, {
      ...limits,
      namespace: TEMPLATE_NAMESPACE,
      includeRedirects: true,
    }),
  ]);
  const templates = new Set(templateTitles);
  const argumentOrigins = indexArguments(page);
  for (const title of titles) {
    const template = backlinks.titles.get(title)?.find((backlink) => templates.has(backlink));
    const origin = template ? { template } : argumentOrigins.get(title);
    if (origin) origins.set(title, origin);
  }
  return origins;
}
