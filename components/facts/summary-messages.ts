import { createMessages } from "../../lib/i18n/messages";
import en from "./i18n/summary/en.json";
import uk from "./i18n/summary/uk.json";

export const message = createMessages({ uk, en });
