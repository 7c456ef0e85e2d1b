import { createLazyMessages } from "../../lib/i18n/messages";
import uk from "./i18n/uk.json";

export const message = createLazyMessages(uk, () => import("./i18n/en.json"));
