import { defineDataset } from "../sandbox/dataset/dataset";
import { startMediaWiki } from "../sandbox/mediawiki/mediawiki";
import { type BenchmarkContext, runInNewProfile, USER_NAME } from "./browser-session";
import type { Metrics } from "./metrics";
import { waitForHints } from "./scenarios";

const EDITORS = {
  codeMirror: { query: "?action=submit", userOptions: { usecodemirror: 1 }, selector: ".cm-content" },
  visualEditor: {
    query: "?veaction=edit",
    userOptions: { usecodemirror: 0 },
    selector: ".ve-ce-attachedRootNode",
  },
};

/** Measures the hints for `title` in real MediaWiki's editors. The sandbox responds to Mistok's own requests. */
export async function measureEditors(context: BenchmarkContext, title: string): Promise<Metrics> {
  const metrics: Metrics = {};
  const mediaWiki = await startMediaWiki();
  try {
    await mediaWiki.seed(
      defineDataset({ pages: [{ wiki: "uk", title: "Шаблон:Книга", wikitext: "{{{назва}}}" }] }),
    );
    await mediaWiki.save(title, context.sandbox.getWiki("uk").getText(title) ?? "");
    const network = { upstream: mediaWiki.url, simulatesMistokRequests: true };
    for (const [name, { query, userOptions, selector }] of Object.entries(EDITORS)) {
      const cookies = await mediaWiki.signIn(USER_NAME, userOptions);
      const timings = await runInNewProfile({ ...context, network }, async (session) => {
        await session.signIn(cookies);
        await session.openPage(title, query);
        await session.page.waitForSelector(selector, { timeout: 150_000 });
        return waitForHints(session);
      });
      metrics[`${name}SectionHintsMs`] = timings.sectionHintsMs;
      metrics[`${name}LinkHintsMs`] = timings.linkHintsMs;
    }
    return metrics;
  } finally {
    await mediaWiki.stop();
  }
}
