import Session, { ApiErrors } from "m3api";
import * as v from "valibot";
import packageJson from "../../package.json" with { type: "json" };
import { formatApiErrors, formatHttpError } from "./api-errors";
import type { Credentials } from "./options";

type Params = Record<string, string | number | boolean | string[]>;
export type WikiClient = Awaited<ReturnType<typeof signIn>>;

const TIMEOUT_MS = 60_000;

const PageSchema = v.object({
  title: v.string(),
  actions: v.optional(
    v.object({ edit: v.array(v.object({ code: v.string(), text: v.optional(v.string()) })) }),
  ),
  revisions: v.optional(
    v.tuple([
      v.object({
        revid: v.number(),
        user: v.optional(v.string()),
        comment: v.optional(v.string()),
        slots: v.object({ main: v.object({ content: v.string() }) }),
      }),
    ]),
  ),
});
const PagesResponse = v.object({
  // A truncated response would make an existing page look missing.
  batchcomplete: v.literal(true),
  query: v.optional(v.object({ pages: v.array(PageSchema) })),
});
const LoginResponse = v.object({
  login: v.object({
    result: v.string(),
    lgusername: v.optional(v.string()),
    reason: v.optional(v.object({ code: v.string(), text: v.string() })),
  }),
});
const SiteInfoResponse = v.object({ query: v.object({ general: v.object({ maxarticlesize: v.number() }) }) });
const EditResponse = v.object({ edit: v.object({ result: v.string(), captcha: v.optional(v.unknown()) }) });

export interface RemotePage {
  title: string;
  /** The latest revision. Undefined for a missing page. */
  revision?: { id: number; text: string; user?: string; summary?: string };
  /** Why this session may not save the page. */
  restriction?: string;
}

function parsePage({ title, revisions, actions }: v.InferOutput<typeof PageSchema>): RemotePage {
  const [latest] = revisions ?? [];
  return {
    title,
    revision: latest && {
      id: latest.revid,
      text: latest.slots.main.content,
      user: latest.user,
      summary: latest.comment,
    },
    restriction: actions?.edit.length ? formatApiErrors(actions.edit) : undefined,
  };
}

class NonRedirectingSession extends Session {
  /** A 307 or 308 redirect would send the request body, with the password, to another URL. */
  override getFetchOptions(fetchOptions: RequestInit) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return { ...super.getFetchOptions(fetchOptions), redirect: "manual", signal };
  }
}

function formatRequestError(error: unknown): string {
  if (error instanceof ApiErrors) return formatApiErrors(error.errors);
  // These errors quote the response body.
  if (error instanceof SyntaxError || v.isValiError(error)) return "Unexpected response from the API.";
  const { message, cause } = error as Error;
  return cause instanceof Error ? `${message}: ${cause.message}.` : message;
}

/** Signs in with a bot password. Every later request asserts the account. */
export async function signIn(apiUrl: URL, { loginName, password }: Credentials) {
  const session = new NonRedirectingSession(
    apiUrl.href,
    { formatversion: 2, errorformat: "plaintext", uselang: "en" },
    {
      userAgent: `Mistok-deploy/${packageJson.version}`,
      maxRetriesSeconds: 0,
      warn() {},
      httpErrorHandlers: [
        (_session: unknown, _params: unknown, _options: unknown, response: Response) => {
          throw new Error(formatHttpError(response.status));
        },
      ],
    },
  );
  const createError = (text: string) => new Error(text.replaceAll(password, "***"));

  /** Always a POST, which Wikimedia serves from the primary data centre. */
  async function sendRequest<Schema extends v.GenericSchema>(
    params: Params,
    schema: Schema,
    tokenOptions: { tokenType?: string; tokenName?: string } = {},
  ): Promise<v.InferOutput<Schema>> {
    try {
      return v.parse(schema, await session.request(params, { method: "POST", ...tokenOptions }));
    } catch (error) {
      throw createError(`action=${params.action} on ${apiUrl.host} failed: ${formatRequestError(error)}`);
    }
  }

  const { login } = await sendRequest(
    { action: "login", lgname: loginName, lgpassword: password },
    LoginResponse,
    { tokenType: "login", tokenName: "lgtoken" },
  );
  const user = login.lgusername;
  if (login.result !== "Success" || !user) {
    const reason = formatApiErrors([login.reason ?? { code: login.result }]);
    throw createError(
      `Sign-in to ${apiUrl.host} failed: ${reason} Check MISTOK_BOT_USER and MISTOK_BOT_PASSWORD.`,
    );
  }
  Object.assign(session.defaultParams, { assert: "user", assertuser: user });

  async function queryPages(selectorParams: Params): Promise<RemotePage[]> {
    const params = {
      action: "query",
      ...selectorParams,
      prop: ["revisions", "info"],
      rvprop: ["ids", "user", "comment", "content"],
      rvslots: "main",
      intestactions: "edit",
      intestactionsdetail: "full",
    };
    return (await sendRequest(params, PagesResponse)).query?.pages.map(parsePage) ?? [];
  }

  return {
    host: apiUrl.host,
    user,
    async fetchMaxPageBytes(): Promise<number> {
      const { query } = await sendRequest({ action: "query", meta: "siteinfo" }, SiteInfoResponse);
      return query.general.maxarticlesize;
    },
    async fetchPage(title: string): Promise<RemotePage> {
      const [page] = await queryPages({ titles: [title] });
      if (!page) throw new Error(`The API returned no page for "${title}".`);
      return page;
    },
    /** `prefix` is a title without its namespace. */
    fetchPagesByPrefix: (namespace: number, prefix: string) =>
      queryPages({ generator: "allpages", gapnamespace: namespace, gapprefix: prefix, gaplimit: 50 }),
    /** `changeParams` are parameters of `action=edit`. */
    async editPage(title: string, summary: string, changeParams: Params): Promise<void> {
      const params = { action: "edit", title, summary, watchlist: "nochange", ...changeParams };
      const { edit } = await sendRequest(params, EditResponse, { tokenType: "csrf" });
      if (edit.result !== "Success")
        throw new Error(edit.captcha ? "The wiki requires a CAPTCHA." : "The wiki rejected the edit.");
    },
  };
}
