import type { MediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { buildSeedData } from "../../scripts/sandbox/mediawiki/seed";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const FORMAT_PARAMS = { format: "json", formatversion: "2" };
const MAX_RESPONSES = 60;

/** Timestamps, messages and installation details, which a client must not depend on. */
const IGNORED_KEYS = new Set(
  `timestamp touched curtimestamp newtimestamp info docref servedby invalidreason parameter blockinfo watched
  logid logpage`.split(/\s+/),
);

/**
 * Removes `IGNORED_KEYS`, and sorts the lists whose order is unspecified: `pages`, `redirects` and parsed
 * `links`.
 */
function normalizeResponse(response) {
  const sortByTitle = (rows) =>
    rows.toSorted((a, b) => `${a.title ?? a.from}`.localeCompare(`${b.title ?? b.from}`));
  const normalized = JSON.parse(JSON.stringify(response), (key, value) => {
    if (key === "warnings") return Object.keys(value);
    if (key === "actions")
      return JSON.parse(JSON.stringify(value), (name, part) =>
        name === "text" || name === "data" ? undefined : part,
      );
    return IGNORED_KEYS.has(key) ? undefined : value;
  });
  for (const [parent, key] of [
    [normalized.query, "pages"],
    [normalized.query, "redirects"],
    [normalized.parse, "links"],
  ])
    if (parent?.[key]) parent[key] = sortByTitle(parent[key]);
  return normalized;
}

function createClient(fetch, url, headers = {}) {
  const sendRequest = async (params) => {
    const body = new URLSearchParams({ ...FORMAT_PARAMS, ...params });
    return (await fetch(`${url}/w/api.php`, { method: "POST", body, headers })).json();
  };
  return {
    sendRequest,
    /** Returns all responses of a request, following continuation. */
    async readAllResponses(params, maxResponses = MAX_RESPONSES) {
      const responses = [await sendRequest(params)];
      while (responses.at(-1).continue && responses.length < maxResponses)
        responses.push(await sendRequest({ ...params, ...responses.at(-1).continue }));
      return responses.map(normalizeResponse);
    },
    async write(params) {
      const { query } = await sendRequest({ action: "query", meta: "tokens" });
      return normalizeResponse(await sendRequest({ token: query.tokens.csrftoken, ...params }));
    },
  };
}

/** Loads `dataset` into real MediaWiki and into the sandbox, with the same page and revision ids. */
export async function createWikiPair(wiki: MediaWiki, dataset) {
  await wiki.seed(dataset);
  const ids = Array.from({ length: 50 }, (_, i) => i + 1);
  const { pages: seededPages } = buildSeedData(dataset);
  const storedPages = [];
  for (let idOffset = 0; idOffset < seededPages.length + 10; idOffset += ids.length) {
    const pageids = ids.map((id) => id + idOffset).join("|");
    const params = { action: "query", pageids, prop: "revisions", rvprop: "ids|content", rvslots: "main" };
    storedPages.push(...(await createClient(fetch, wiki.url).sendRequest(params)).query.pages);
  }
  const homePagesByTitle = new Map(
    dataset.pages.filter((page) => page.wiki === dataset.home).map((page) => [page.title, page]),
  );
  const pages = storedPages
    .sort((a, b) => a.pageid - b.pageid)
    .map(({ pageid, title = `Gap ${pageid}`, revisions: [revision] = [] }) => ({
      ...homePagesByTitle.get(title),
      wiki: dataset.home,
      title,
      revid: revision?.revid,
      wikitext: revision?.slots.main.content,
    }));
  const sandbox = createSandbox({
    ...dataset,
    pages: [...pages, ...dataset.pages.filter((page) => page.wiki !== dataset.home)],
  });
  const homeWiki = sandbox.getWiki(dataset.home);
  for (const page of homeWiki.listPages()) if (page.title.startsWith("Gap ")) homeWiki.removePage(page);

  return {
    sandbox,
    async createClients(user?: string) {
      const cookies = user ? await wiki.signIn(user) : [];
      const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
      return {
        real: createClient(fetch, wiki.url, { cookie }),
        simulated: createClient(sandbox.createFetch(user), ""),
      };
    },
  };
}
