import { type Api, createApi } from "../../lib/api/client";
import { createScheduler } from "../../lib/api/scheduler";
import type { Sandbox } from "./sandbox";

/** Creates the production API client with an empty cache and no rate limit. */
export function createSandboxClient(sandbox: Sandbox, user?: string): Api {
  const scheduler = createScheduler({ requestsPerMinute: Number.POSITIVE_INFINITY });
  return createApi({ home: sandbox.dataset.home, fetch: sandbox.createFetch(user), scheduler });
}
