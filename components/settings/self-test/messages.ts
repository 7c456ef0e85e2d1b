import { createMessages } from "../../../lib/i18n/messages";
import en from "./i18n/en.json";
import uk from "./i18n/uk.json";

export const message = createMessages({ uk, en });
