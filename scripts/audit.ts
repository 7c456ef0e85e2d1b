import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createApi } from "../lib/api/client";
import { createScheduler, type Scheduler } from "../lib/api/scheduler";
import { parsePageUrl } from "../lib/wiki/urls";
import { version } from "../package.json";
import { auditCases, parseCasesFile } from "./audit/audit-cases";
import { auditWiki } from "./audit/audit-wiki";
import { runCommand } from "./command";
import { createSandboxClient } from "./sandbox/client";
import { demoDataset } from "./sandbox/demo-dataset";
import { createSandbox } from "./sandbox/sandbox";

const USAGE =
  "Usage: npm run -s audit -- --wiki https://uk.wikipedia.org|demo [--pages 1…500 | --cases FILE] [--contact EMAIL]";
/** Wikimedia allows a script 10 requests a minute, or 200 if its User-Agent includes a contact. */
const REQUESTS_PER_MINUTE = { anonymous: 9, withContact: 100 };

function createLiveApi(wikiUrl: string, contact?: string) {
  const home = URL.canParse(wikiUrl) ? parsePageUrl("/wiki/_", wikiUrl)?.site : undefined;
  if (!home || home === "wikidata") throw new Error(`--wiki is not the URL of a Wikipedia. ${USAGE}`);
  if (contact !== undefined && !/^[!-~]+$/.test(contact))
    throw new Error("--contact must be an e-mail address or a URL");
  const rateLimitedScheduler = createScheduler({
    requestsPerMinute: contact ? REQUESTS_PER_MINUTE.withContact : REQUESTS_PER_MINUTE.anonymous,
  });
  // Every job is interactive, so that the scheduler reserves no part of the rate limit.
  const scheduler: Scheduler = {
    ...rateLimitedScheduler,
    schedule: (job) => rateLimitedScheduler.schedule({ ...job, getPriority: () => "interactive" }),
  };
  const userAgent = `Mistok-audit/${version}${contact ? ` (${contact})` : ""}`;
  return createApi({
    home,
    scheduler,
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init?.headers, "User-Agent": userAgent } }),
  });
}

await runCommand(async (args) => {
  const options = {
    wiki: { type: "string" },
    pages: { type: "string", default: "20" },
    cases: { type: "string" },
    contact: { type: "string" },
  } as const;
  const { wiki, pages, cases, contact } = parseArgs({ args, options }).values;
  if (!wiki || !/^[1-9]\d*$/.test(pages) || Number(pages) > 500) throw new Error(USAGE);
  const api =
    wiki === "demo" ? createSandboxClient(createSandbox(demoDataset)) : createLiveApi(wiki, contact);
  const report = await (cases === undefined
    ? auditWiki(api, Number(pages), console.error)
    : auditCases(api, parseCasesFile(readFileSync(cases, "utf8")), console.error));
  console.log(JSON.stringify(report, null, 2));
});
