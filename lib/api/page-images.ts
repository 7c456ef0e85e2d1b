import { buildPageUrl } from "../wiki/urls";
import type { Api, Site } from "./client";
import { queryPages } from "./query";

export interface PageImage {
  source: string;
  filePage: string;
}

/** One of the standard widths that Wikimedia serves. */
const THUMBNAIL_WIDTH_PX = 250;

/** The free lead image of `title`, or null if it has none or the host is not wikimedia.org. */
export async function fetchPageImage(api: Api, site: Site, title: string): Promise<PageImage | null> {
  const params = {
    prop: "pageimages",
    piprop: ["thumbnail", "name"],
    pithumbsize: THUMBNAIL_WIDTH_PX,
    redirects: true,
  };
  const page = (await queryPages(api, site, { ...params, titles: [title] })).getPage(title);
  const source = page?.thumbnail?.source ?? "";
  if (!page?.pageimage || !/^https:\/\/[a-z]+\.wikimedia\.org\//.test(source)) return null;
  return { source, filePage: buildPageUrl(site, `File:${page.pageimage}`) };
}
