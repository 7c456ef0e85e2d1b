import { getInterfaceLanguage } from "../../lib/i18n/messages";
import type { Term } from "../../lib/wiki/items";
import { getLanguageName, toLanguageCode } from "../../lib/wiki/languages";
import { message } from "./messages";

/** Renders a label or description, followed by its language code unless that is `home` or `mul` (all languages). */
export function TermText({ term, home }: { term: Term; home: string }) {
  const languageName = getLanguageName(term.language, getInterfaceLanguage());
  return (
    <>
      <bdi lang={toLanguageCode(term.language)}>{term.text}</bdi>
      {![home, "mul", ""].includes(term.language) && (
        <>
          {/* Without a space character, screen readers and the clipboard join the code to the last word. */}
          {"\u00a0"}
          <abbr class="language-mark" title={message("in-language", languageName)}>
            {term.language}
          </abbr>
        </>
      )}
    </>
  );
}
