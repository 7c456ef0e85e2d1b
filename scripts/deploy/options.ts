import { parseArgs } from "node:util";

/** "site": the pages `MediaWiki:Gadget-…`. "user": subpages of the account that signs in. */
export type DeployTarget = "site" | "user";

export interface Credentials {
  /** `ACCOUNT@BOT_NAME`, as Special:BotPasswords shows it. */
  loginName: string;
  password: string;
}

const USAGE = "Usage: npm run deploy -- --wiki https://HOST --target site|user [--yes]";
const OPTIONS = { wiki: { type: "string" }, target: { type: "string" }, yes: { type: "boolean" } } as const;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** No error quotes `wikiUrl`, which may contain a password. */
function parseApiUrl(wikiUrl: string): URL {
  if (!URL.canParse(wikiUrl)) throw new Error(`--wiki is not a URL. ${USAGE}`);
  const url = new URL(wikiUrl);
  if (url.protocol !== "https:" && !(url.protocol === "http:" && LOOPBACK_HOST.test(url.hostname)))
    throw new Error("--wiki must use https. Plain http is allowed only on loopback.");
  if (url.username || url.password || url.search || !/^\/$|\/api\.php$/.test(url.pathname))
    throw new Error("--wiki must be the wiki's origin or the URL of its api.php, without credentials.");
  return url.pathname === "/" ? new URL("/w/api.php", url) : url;
}

function readCredentials(environment: NodeJS.ProcessEnv): Credentials {
  const loginName = environment.MISTOK_BOT_USER?.trim() ?? "";
  const password = environment.MISTOK_BOT_PASSWORD?.trim() ?? "";
  // Without "@BOT_NAME", MediaWiki would accept the account's main password.
  if (!/.@./.test(loginName) || !password)
    throw new Error(
      "Set MISTOK_BOT_USER to ACCOUNT@BOT_NAME and MISTOK_BOT_PASSWORD to its password, both from Special:BotPasswords.",
    );
  return { loginName, password };
}

/** The error of `parseArgs` is replaced, because it quotes the argument, which may be a password. */
function parseArguments(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch {
    throw new Error(USAGE);
  }
}

export function parseDeployOptions(args: string[], environment: NodeJS.ProcessEnv) {
  const { wiki, target, yes = false } = parseArguments(args);
  if (!wiki || (target !== "site" && target !== "user")) throw new Error(USAGE);
  return {
    apiUrl: parseApiUrl(wiki),
    target: target as DeployTarget,
    credentials: readCredentials(environment),
    isConfirmed: yes,
  };
}
