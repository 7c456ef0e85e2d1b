import { ApiError, createUnimplementedError } from "../protocol/params";
import type { ActionHandler } from "./modules";
import { checkWrite } from "./session";

const MAX_NAME_BYTES = 255;
const MAX_VALUE_BYTES = 65_530;

/** `action=options`, for `userjs-` options. An invalid one is skipped with a warning, and the result is still "success". */
export const handleOptions: ActionHandler = (params, context) => {
  checkWrite(params, context);
  const { sites, wiki, user } = context;
  if (!user || user.startsWith("~2"))
    throw new ApiError("notloggedin", "You must be logged in to edit your preferences.");
  const changes = params.getList("change") ?? [];
  if (changes.length === 0) throw new ApiError("nochanges", "No changes were requested.");
  const storedOptions = sites.getUserOptions(wiki.site, user);
  for (const change of changes) {
    const [name = "", ...valueParts] = change.split("=");
    const value = valueParts.join("=");
    if (!name.startsWith("userjs-")) throw createUnimplementedError(`the option "${name}"`);
    if (!/^[\w-]+$/.test(name) || name.length > MAX_NAME_BYTES || Buffer.byteLength(value) > MAX_VALUE_BYTES)
      params.scopeToModule("options", "").addWarning(`Validation error for "${name}".`);
    else if (valueParts.length === 0) delete storedOptions[name];
    else storedOptions[name] = value;
  }
  return { options: "success" };
};
