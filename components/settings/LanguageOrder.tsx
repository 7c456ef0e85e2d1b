import { cdxIconCollapse, cdxIconExpand, cdxIconTrash } from "@wikimedia/codex-icons";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { getInterfaceLanguage } from "../../lib/i18n/messages";
import { COMMON_LANGUAGES, findLanguage } from "../../lib/locales/find-language";
import { MAX_LANGUAGES } from "../../lib/settings/entries";
import { getLanguageName } from "../../lib/wiki/languages";
import { Button } from "../ui/Button";
import { message } from "./messages";

interface LanguageOrderProps {
  languages: string[];
  onChange(languages: string[]): void;
}

const getDisplayName = (code: string) => getLanguageName(code, getInterfaceLanguage());

export function LanguageOrder({ languages, onChange }: LanguageOrderProps) {
  const [inputText, setInputText] = useState("");
  const [validationError, setValidationError] = useState("");
  const [announcement, setAnnouncement] = useState("");
  const inputRef = useRef<HTMLInputElement>(null);
  const clickedButtonRef = useRef<HTMLElement>(undefined);
  const listId = useId();

  // Moving a row in the DOM blurs its button, so restore the focus.
  useLayoutEffect(() => {
    clickedButtonRef.current?.focus();
    clickedButtonRef.current = undefined;
  });

  function moveLanguage(code: string, targetIndex: number, button: HTMLElement) {
    if (targetIndex < 0 || targetIndex >= languages.length) return;
    clickedButtonRef.current = button;
    onChange(languages.filter((language) => language !== code).toSpliced(targetIndex, 0, code));
    setAnnouncement(message("language-moved", getDisplayName(code), targetIndex + 1, languages.length));
  }

  function removeLanguage(code: string) {
    inputRef.current?.focus();
    onChange(languages.filter((language) => language !== code));
  }

  function handleSubmit(event: Event) {
    event.preventDefault();
    const code = findLanguage(inputText);
    if (!code) return setValidationError(message("language-unknown", inputText.trim()));
    if (code === "uk") return setValidationError(message("language-home"));
    if (languages.includes(code)) return setValidationError(message("language-present"));
    if (languages.length >= MAX_LANGUAGES)
      return setValidationError(message("language-limit", MAX_LANGUAGES));
    onChange([...languages, code]);
    setInputText("");
    setAnnouncement(
      message("language-moved", getDisplayName(code), languages.length + 1, languages.length + 1),
    );
  }

  return (
    <fieldset>
      <legend>{message("languages")}</legend>
      <p class="subtle">{message("languages-help")}</p>
      <ol class="settings-list plain-list">
        {languages.map((code, index) => (
          <li key={code}>
            <span>
              {getDisplayName(code)} <span class="subtle">{code}</span>
            </span>
            <Button
              weight="quiet"
              icon={cdxIconCollapse}
              label={message("language-up", getDisplayName(code))}
              aria-disabled={index === 0}
              onClick={(event) => moveLanguage(code, index - 1, event.currentTarget)}
            />
            <Button
              weight="quiet"
              icon={cdxIconExpand}
              label={message("language-down", getDisplayName(code))}
              aria-disabled={index === languages.length - 1}
              onClick={(event) => moveLanguage(code, index + 1, event.currentTarget)}
            />
            <Button
              weight="quiet"
              icon={cdxIconTrash}
              label={message("language-remove", getDisplayName(code))}
              onClick={() => removeLanguage(code)}
            />
          </li>
        ))}
      </ol>
      <form class="settings-add" onSubmit={handleSubmit}>
        <input
          ref={inputRef}
          required
          maxLength={60}
          list={listId}
          value={inputText}
          placeholder={message("language-new")}
          aria-label={message("language-new")}
          aria-invalid={validationError !== ""}
          onInput={(event) => {
            setInputText(event.currentTarget.value);
            setValidationError("");
          }}
        />
        <datalist id={listId}>
          {COMMON_LANGUAGES.filter((code) => code !== "uk" && !languages.includes(code))
            .map(getDisplayName)
            .sort(new Intl.Collator(getInterfaceLanguage()).compare)
            .map((name) => (
              <option key={name} value={name} />
            ))}
        </datalist>
        <Button type="submit">{message("language-add")}</Button>
      </form>
      {validationError && (
        <p class="settings-error" role="alert">
          {validationError}
        </p>
      )}
      <span class="visually-hidden" role="status">
        {announcement}
      </span>
    </fieldset>
  );
}
