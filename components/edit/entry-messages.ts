import { createMessages } from "../../lib/i18n/messages";
import en from "./i18n/entry/en.json";
import uk from "./i18n/entry/uk.json";

/** The messages in the card's chunk. The others load with the dialog. */
export const message = createMessages({ uk, en });
