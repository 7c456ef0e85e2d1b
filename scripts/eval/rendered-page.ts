import { Window } from "happy-dom";
import { createPageContext, type PageContext } from "../../lib/wiki/page-context";
import { buildPageUrl } from "../../lib/wiki/urls";
import { createRequest } from "../sandbox/protocol/http";
import type { Sandbox } from "../sandbox/sandbox";
import { handlePageRequest } from "../sandbox/site/routes";

export const EVALUATION_USER = "Evaluation";

/** The browser globals that `lib/page` reads. */
const DOM_GLOBALS = [
  "document",
  "location",
  "Element",
  "Text",
  "HTMLAnchorElement",
  "getComputedStyle",
] as const;

/**
 * Loads the sandbox's read view of `title` into a DOM, signed in as `EVALUATION_USER`, and runs `callback`
 * with that DOM installed as the global `document`. Calls must not overlap.
 */
export async function runOnRenderedPage<Result>(
  { sites, dataset }: Sandbox,
  title: string,
  callback: (pageContext: PageContext) => Promise<Result>,
): Promise<Result> {
  const page = sites.getWiki(dataset.home).resolve(title);
  if (!page) throw new Error(`The dataset has no page «${title}» on its home wiki "${dataset.home}"`);
  const url = buildPageUrl(dataset.home, page.title);
  const request = createRequest("GET", new URL(url), {}, new URLSearchParams());
  const { status, body } = handlePageRequest(sites, { ...request, user: EVALUATION_USER });
  if (status !== 200) throw new Error(`The sandbox returned status ${status} for the page «${title}»`);

  const window = new Window({
    url,
    settings: {
      disableCSSFileLoading: true,
      disableJavaScriptFileLoading: true,
      handleDisabledFileLoadingAsSuccess: true,
    },
  });
  window.document.write(body.toString());
  const { config } = JSON.parse(window.document.querySelector("#sandbox-start")?.textContent ?? "");
  Object.assign(globalThis, Object.fromEntries(DOM_GLOBALS.map((name) => [name, window[name]])));
  try {
    return await callback(createPageContext(new Map(Object.entries(config))));
  } finally {
    for (const name of DOM_GLOBALS) Reflect.deleteProperty(globalThis, name);
    await window.happyDOM.close();
  }
}
