import { fetchItemPages } from "../../api/item-pages";
import { fetchPageImage } from "../../api/page-images";
import { fetchExtract, fetchFullExtract } from "../../api/pages";
import { fetchTableOfContents } from "../../api/table-of-contents";
import { getLargestEdition } from "../../matching/retrieval/retrieval-state";
import { assertResult, type Check, failCheck } from "../check";

export const OTHER_EDITION_CHECKS = {
  async "link-graph"({ api, wikiConfig, sample }) {
    const titles = [sample.counterpart];
    const selectors = {
      titles: { titles },
      "generator=links": { linksFrom: titles },
      "generator=linkshere": { linksTo: titles },
    };
    for (const [apiModule, selector] of Object.entries(selectors)) {
      const { pages } = await fetchItemPages(api, getLargestEdition(wikiConfig), selector, {
        linkLanguage: api.home,
      });
      assertResult(
        pages.some((page) => page.pageprops?.wikibase_item && page.langlinks?.length),
        apiModule,
      );
    }
  },

  async extracts({ api, wikiConfig, sample }) {
    const site = getLargestEdition(wikiConfig);
    assertResult(await fetchExtract(api, site, sample.counterpart, 2), "prop=extracts, exintro");
    assertResult(/^== .+ ==$/m.test(await fetchFullExtract(api, site, sample.counterpart)), "prop=extracts");
  },

  async headings({ api, wikiConfig, sample }) {
    const contents = await fetchTableOfContents(api, getLargestEdition(wikiConfig), sample.counterpart);
    assertResult(
      contents?.entries.some(({ line, anchor }) => line && anchor),
      "prop=tocdata",
    );
  },

  async images({ api, sample }) {
    for (const title of sample.illustratedTitles) if (await fetchPageImage(api, "en", title)) return;
    failCheck("unexpected-result", "prop=pageimages");
  },
} satisfies Record<string, Check>;
