import type { FixStrategy } from "../../lib/edits/accept-match";
import { listTemplateLanguages } from "../../lib/edits/targets";
import { getInterfaceLanguage } from "../../lib/i18n/messages";
import type { Item } from "../../lib/wiki/items";
import { getLanguageName, sortLanguagesByPreference } from "../../lib/wiki/languages";
import { buildPageUrl } from "../../lib/wiki/urls";
import { WIKIDATA_CODE } from "../../lib/wikitext/interlanguage";
import { useMistok, usePreferences } from "../context/app-context";
import { message } from "./messages";

interface SourceSelectProps {
  item: Item;
  language: string;
  onChange(language: string): void;
}

/** Selects the language edition that the {{нп}} call links to. */
export function SourceSelect({ item, language, onChange }: SourceSelectProps) {
  const { languages } = usePreferences().settings;
  const editions = listTemplateLanguages(item);
  if (editions.length === 0) return null;
  return (
    <label class="edit-field">
      {message("source")}
      <select value={language} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {sortLanguagesByPreference(editions, languages).map((code) => (
          <option key={code} value={code}>
            {getLanguageName(code, getInterfaceLanguage())}: {item.articles[code]}
          </option>
        ))}
        <option value={WIKIDATA_CODE}>{message("source-item")}</option>
      </select>
    </label>
  );
}

interface FixStrategyFieldProps {
  title: string;
  target: string;
  strategies: FixStrategy[];
  strategy: FixStrategy;
  onChange(strategy: FixStrategy): void;
}

/** Selects how to fix a link whose article exists under another title. */
export function FixStrategyField({ title, target, strategies, strategy, onChange }: FixStrategyFieldProps) {
  const { home } = useMistok().api;
  return (
    <fieldset class="edit-fields stack">
      <legend>
        <p>
          {message("article-exists")}{" "}
          <a href={buildPageUrl(home, target)} target="_blank" rel="noopener">
            {target}
          </a>
        </p>
      </legend>
      {strategies.map((option) => (
        <label key={option} class="edit-option">
          <input
            type="radio"
            name="strategy"
            checked={option === strategy}
            onChange={() => onChange(option)}
          />
          {message(`strategy-${option}`, title)}
        </label>
      ))}
    </fieldset>
  );
}
