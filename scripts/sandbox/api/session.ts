import { createHash, randomUUID } from "node:crypto";
import { ApiError, type Params } from "../protocol/params";
import type { Sites } from "../store/sites";
import type { ActionHandler, ApiContext, QueryModule } from "./modules";

const CENTRAL_TOKEN_TTL_MS = 60_000;

/** Returns the CSRF token of `user`, which differs for each wiki. */
export function getCsrfToken({ wiki, user }: Pick<ApiContext, "wiki" | "user">): string {
  return `${user ? createHash("md5").update(`${wiki.site} ${user}`).digest("hex") : ""}+\\`;
}

export function checkWrite(params: Params, context: ApiContext): void {
  if (context.method !== "POST") throw new ApiError("mustbeposted", "This module requires a POST request.");
  if (params.getRequiredString("token") !== getCsrfToken(context))
    throw new ApiError("badtoken", "Invalid CSRF token.");
}

export function checkAssertions(params: Params, user: string | undefined): void {
  const expected = params.getEnum("assert", ["user", "anon"]);
  const name = params.getString("assertuser");
  if (expected === "user" && !user)
    throw new ApiError(
      "assertuserfailed",
      "You are no longer logged in, so the action could not be completed.",
    );
  if (expected === "anon" && user)
    throw new ApiError(
      "assertanonfailed",
      "You are no longer logged out, so the action could not be completed.",
    );
  if (name !== undefined && name !== user) {
    const info = `You are no longer logged in as "${name}", so the action could not be completed.`;
    throw new ApiError("assertnameduserfailed", info);
  }
}

export const handleCentralAuthToken: ActionHandler = (_, { sites, user }) => {
  if (!user) throw new ApiError("notloggedin", "Anonymous users cannot obtain a centralauthtoken.");
  const token = randomUUID();
  sites.centralTokens.set(token, { user, expires: Date.now() + CENTRAL_TOKEN_TTL_MS });
  return { centralauthtoken: { centralauthtoken: token } };
};

export function consumeCentralToken(sites: Sites, token: string): string {
  const grant = sites.centralTokens.get(token);
  sites.centralTokens.delete(token);
  if (!grant || grant.expires < Date.now())
    throw new ApiError("badtoken", "The centralauthtoken is not valid.");
  return grant.user;
}

export const META: Record<string, QueryModule> = {
  tokens: {
    prefix: "type",
    executeModule(params, context) {
      params.getEnumList("", ["csrf"]);
      return { query: { tokens: { csrftoken: getCsrfToken(context) } } };
    },
  },
  userinfo: {
    prefix: "ui",
    executeModule(params, { sites, user }) {
      const props = params.getEnumList("prop", ["groups", "blockinfo"]);
      if (!user) return { query: { userinfo: { id: 0, name: "127.0.0.1", anon: true } } };
      const { groups, blocked } = sites.getUser(user);
      const userinfo = {
        id: 1,
        name: user,
        ...(user.startsWith("~2") && { temp: true }),
        ...(props.includes("groups") && { groups: ["*", "user", ...groups] }),
        ...(props.includes("blockinfo") && blocked && { blockid: 1, blockedby: "Sandbox", blockreason: "" }),
      };
      return { query: { userinfo } };
    },
  },
  siteinfo: {
    prefix: "si",
    executeModule(params, { wiki }) {
      params.getRequiredString("prop");
      params.getEnumList("prop", ["statistics"]);
      const statistics = wiki.getOrBuildIndex("statistics", () => ({
        pages: wiki.listPages().length,
        articles: wiki.listPages().filter((page) => page.ns === 0 && !page.redirect).length,
      }));
      return { query: { statistics } };
    },
  },
};
