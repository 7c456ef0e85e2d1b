import type { ProtectionLevel } from "../dataset/dataset";
import { ApiError } from "../protocol/params";
import type { Title } from "../store/titles";
import type { ApiContext } from "./modules";

const EDITS_PER_MINUTE = { autoconfirmed: 90, new: 8 };

export function getProtectionLevel(
  { title }: Title,
  { sites, wiki }: ApiContext,
): ProtectionLevel | undefined {
  if (wiki.site === "wikidata") return sites.wikidata.getEntity(title)?.protection;
  const page = wiki.get(title);
  if (page) return page.source.protection;
  return sites.dataset.protectedTitles.find((entry) => entry.wiki === wiki.site && entry.title === title)
    ?.level;
}

/** Returns the errors that prevent `context.user` from editing or creating `title`. */
export function getPermissionErrors(title: Title, context: ApiContext): ApiError[] {
  const user = context.user === undefined ? undefined : context.sites.getUser(context.user);
  const level = getProtectionLevel(title, context);
  const errors: ApiError[] = [];
  if (level && !user?.groups.some((group) => group === level || group === "sysop")) {
    errors.push(
      new ApiError("protectedpage", "This page has been protected to prevent editing or other actions."),
    );
    if (!context.wiki.get(title.title))
      errors.push(new ApiError("protectedtitle", "This title has been protected from creation."));
  }
  if (user?.blocked) {
    const blockinfo = { blockid: 1, blockedby: "Sandbox", blockreason: "", blockexpiry: "infinite" };
    errors.push(new ApiError("blocked", "You have been blocked from editing.", { blockinfo }));
  }
  return errors;
}

export function countEdit({ sites, user = "" }: ApiContext): void {
  const recentEditTimes = (sites.editTimes.get(user) ?? []).filter((time) => time > Date.now() - 60_000);
  const isNewUser = !user || sites.getUser(user).groups.length === 0;
  if (recentEditTimes.length >= EDITS_PER_MINUTE[isNewUser ? "new" : "autoconfirmed"])
    throw new ApiError(
      "ratelimited",
      "You've exceeded your rate limit. Please wait some time and try again.",
    );
  sites.editTimes.set(user, [...recentEditTimes, Date.now()]);
}
