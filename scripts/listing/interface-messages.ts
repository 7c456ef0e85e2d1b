import { existsSync, readFileSync } from "node:fs";
import type { InterfaceLanguage } from "../../lib/i18n/messages";

/**
 * Returns the text of an interface message. `messageId` is `DIRECTORY:KEY`, where the directory holds the message
 * files, as in `components/card/i18n:reject`. The text is cut before the first parameter, such as a count.
 */
export function readMessage(language: InterfaceLanguage, messageId: string): string {
  const [directory, key = ""] = messageId.split(":");
  const path = `${directory}/${language}.json`;
  const text: unknown = existsSync(path) && JSON.parse(readFileSync(path, "utf8"))[key];
  if (typeof text !== "string") throw new Error(`${path} has no message "${key}"`);
  return text.replace(/[\s:(«“]*\$\d.*/, "");
}
