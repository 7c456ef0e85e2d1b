import type { Plugin } from "vite";

/** Module of `@tanstack/query-core` → its replacement. `QueryClient` imports them, and the cache uses none. */
const STUBS: Record<string, string> = {
  "mutationCache.js": "export class MutationCache { clear() {} }",
  // Read only by `mount`, by retries and by network modes other than "always".
  "focusManager.js": "export const focusManager = { isFocused: () => true };",
  "onlineManager.js": "export const onlineManager = { isOnline: () => true };",
  "infiniteQueryBehavior.js": `
    export function infiniteQueryBehavior() { throw new Error("Infinite queries are not bundled"); }
    export { infiniteQueryBehavior as hasNextPage, infiniteQueryBehavior as hasPreviousPage };`,
};

/** Leaves TanStack Query's mutations, infinite queries and event listeners out of the first chunk. */
export function createQueryCoreTrimmer(): Plugin {
  return {
    name: "trim-query-core",
    enforce: "pre",
    load: (id) => STUBS[/@tanstack\/query-core\/build\/modern\/([^/]+)$/.exec(id)?.[1] ?? ""],
  };
}
