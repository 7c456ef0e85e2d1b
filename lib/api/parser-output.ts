import * as v from "valibot";
import type { Api } from "./client";
import { createMapSchema } from "./schemas";

const ParseResponse = v.object({
  parse: v.object({
    text: v.string(),
    categories: v.array(v.object({ category: v.string(), sortkey: v.string() })),
    properties: createMapSchema(v.unknown()),
    indicators: createMapSchema(v.string()),
  }),
});

/** Parse `wikitext` as the content of the home wiki's page `title`. Saves nothing. */
export async function fetchParserOutput(api: Api, title: string, wikitext: string) {
  const params = {
    action: "parse",
    title,
    text: wikitext,
    contentmodel: "wikitext",
    prop: ["text", "categories", "properties", "indicators"],
    disablelimitreport: true,
  };
  return (await api.read(api.home, params, ParseResponse)).parse;
}
