import { AccessDeniedError, type Entries, type EntryStorage, isValidPatch } from "../settings/entries";

// The main world and the isolated world share only the DOM. Firefox passes strings between them, but not
// objects.
const REQUEST_EVENT = "mistok:request";
const RESPONSE_EVENT = "mistok:response";
const CHANGE_EVENT = "mistok:changed";
const RESPONSE_TIMEOUT_MS = 10_000;

function sendMessage(type: string, message: object): void {
  document.dispatchEvent(new CustomEvent(type, { detail: JSON.stringify(message) }));
}

function parseMessage(event: Event): Record<string, unknown> {
  try {
    return Object(JSON.parse((event as CustomEvent).detail));
  } catch {
    return {};
  }
}

/** Serves `storage` from the isolated world. Any page script can send requests, so each patch is validated. */
export function serveStorage(storage: EntryStorage): void {
  document.addEventListener(REQUEST_EVENT, async (event) => {
    const { id, patch } = parseMessage(event);
    try {
      if (patch === undefined) return sendMessage(RESPONSE_EVENT, { id, entries: await storage.read() });
      if (!isValidPatch(patch)) return sendMessage(RESPONSE_EVENT, { id });
      await storage.write(patch);
      sendMessage(RESPONSE_EVENT, { id, entries: {} });
    } catch (error) {
      sendMessage(RESPONSE_EVENT, { id, isDenied: error instanceof AccessDeniedError });
    }
  });
  storage.watch((patch) => sendMessage(CHANGE_EVENT, { patch }));
}

function sendRequest(patch?: Entries): Promise<Entries> {
  const id = Math.random();
  return new Promise((resolve, reject) => {
    const settleRequest = ({ entries, isDenied }: Record<string, unknown> = {}) => {
      document.removeEventListener(RESPONSE_EVENT, handleResponse);
      if (entries) resolve(entries as Entries);
      else reject(isDenied ? new AccessDeniedError() : new Error("Storage failed"));
    };
    const handleResponse = (event: Event) => {
      const response = parseMessage(event);
      if (response.id === id) settleRequest(response);
    };
    document.addEventListener(RESPONSE_EVENT, handleResponse);
    // An extension that was updated or removed while the page was open never responds.
    setTimeout(settleRequest, RESPONSE_TIMEOUT_MS);
    sendMessage(REQUEST_EVENT, { id, patch });
  });
}

/** The main-world client of `serveStorage`. */
export const bridgedStorage: EntryStorage = {
  hidesRejectionsWhileOff: true,
  read: () => sendRequest(),
  write: async (patch) => void (await sendRequest(patch)),
  watch(listener) {
    document.addEventListener(CHANGE_EVENT, (event) =>
      listener(parseMessage(event).patch as Entries | undefined),
    );
    // A page restored from the back/forward cache has missed all change events.
    addEventListener("pageshow", () => listener());
  },
};
