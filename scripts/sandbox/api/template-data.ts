import type { ActionHandler } from "./modules";

const PARAMETER_DEFAULTS = { aliases: [], required: false, deprecated: false, type: "unknown" };

/** Reads the `<templatedata>` tag of each page. A page without one is omitted. */
export const handleTemplateData: ActionHandler = (params, { wiki }) => {
  const followsRedirects = params.getFlag("redirects");
  const entries = (params.getList("titles") ?? []).flatMap((title) => {
    const page = followsRedirects ? wiki.resolve(title) : wiki.find(title);
    const json = page && /<templatedata>(.*?)<\/templatedata>/s.exec(page.text)?.[1];
    if (!page || !json) return [];
    const parsedTemplateData: { params: Record<string, object> } = JSON.parse(json);
    const parameters = Object.entries(parsedTemplateData.params).map(([name, parameter]) => [
      name,
      { ...PARAMETER_DEFAULTS, ...parameter },
    ]);
    return [[page.id, { title: page.title, ...parsedTemplateData, params: Object.fromEntries(parameters) }]];
  });
  return { pages: Object.fromEntries(entries) };
};
