export interface ApiError {
  code: string;
  text?: string;
}

const RATE_LIMIT_ADVICE = "Wait a minute and run the command again.";

const ADVICE_BY_CODE: [codePattern: RegExp, advice: string][] = [
  [/^mycustomjsprotected$/, 'The bot password needs the grant "Edit your user CSS/JSON/JavaScript".'],
  [
    /^(sitejsprotected|protectednamespace-interface|protectedinterface)$/,
    'The account must be an interface administrator, and the bot password needs the grant "Edit sitewide and user CSS/JS".',
  ],
  [
    /^(cantcreate|nocreate-loggedin|permissiondenied)$/,
    'The bot password needs the grant "Create, edit, and move pages".',
  ],
  [
    /^(protectedpage|protectedtitle|cascadeprotected)$/,
    'Have the protection lifted, or use an administrator\'s bot password with the grant "Edit protected pages".',
  ],
  [
    /^(editconflict|articleexists|missingtitle|pagedeleted)$/,
    "The page changed after the plan was made. Review its history and run the command again.",
  ],
  [/^ratelimited$/, RATE_LIMIT_ADVICE],
  [/^assert/, "The session ended. Run the command again."],
];

/** Joins the server's `errors` and adds what the user can do about them. */
export function formatApiErrors(errors: ApiError[]): string {
  const advice = ADVICE_BY_CODE.filter(([pattern]) => errors.some(({ code }) => pattern.test(code)));
  return [
    ...errors.map(({ code, text = "" }) => `[${code}] ${text}`.trim()),
    ...advice.map(([, text]) => text),
  ].join(" ");
}

export function formatHttpError(status: number): string {
  if (status === 429) return `HTTP 429: the rate limit is exceeded. ${RATE_LIMIT_ADVICE}`;
  if (status === 413) return "HTTP 413: the page is too large for the server.";
  if (status >= 300 && status < 400)
    return `HTTP ${status}: a redirect is not followed. Pass the wiki's canonical URL as --wiki.`;
  return `HTTP ${status}.`;
}
