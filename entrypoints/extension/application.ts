import { startApplication } from "../../components/app/start-application";
import { bridgedStorage } from "../../lib/platform/bridge";
import type { ActivationEvent } from "../../lib/platform/host";
import type { Application } from "../../lib/platform/loader";
import { openPreferences } from "../../lib/settings/preference-store";

export { clearStoredResponses } from "../../lib/api/cache/response-store";

export function runApplication(activationKind: ActivationEvent["kind"]): Promise<Application> {
  return startApplication({ activationKind, openStore: () => openPreferences(bridgedStorage) });
}
