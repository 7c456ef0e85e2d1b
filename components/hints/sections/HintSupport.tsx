import { buildTranslationUrl } from "../../../lib/article/translation";
import type { ForeignSection } from "../../../lib/hints/sections/counterparts";
import type { SectionHint } from "../../../lib/hints/sections/recommend";
import { getInterfaceLanguage } from "../../../lib/i18n/messages";
import { getLanguageName } from "../../../lib/wiki/languages";
import { useMistok } from "../../context/app-context";
import { message } from "./messages";
import { PageLink } from "./PageLink";

/** `targetTitle` is the home article for a translation. Without it, no translation link is rendered. */
function ForeignLink({ section, targetTitle }: { section: ForeignSection; targetTitle?: string }) {
  const { home } = useMistok().api;
  const { language, title, anchor, text, level } = section;
  return (
    <>
      <PageLink language={language} title={title} section={anchor}>
        {text}
      </PageLink>
      {/* Content Translation accepts only top-level sections. */}
      {targetTitle && level <= 2 && (
        <>
          {" · "}
          <a
            href={buildTranslationUrl(home, targetTitle, section, text)}
            aria-label={message("translate-name", text)}
            title={message("translate-about")}
            target="_blank"
            rel="noopener"
          >
            {message("translate")}
          </a>
        </>
      )}
    </>
  );
}

export function HintSupport({
  hint,
  targetTitle,
  maxExamples = 3,
}: {
  hint: SectionHint;
  targetTitle?: string;
  maxExamples?: number;
}) {
  const { support, sources } = hint;
  return (
    <>
      {support && (
        <p class="subtle">
          {message(
            support.category ? "in-category" : "in-similar",
            support.count,
            support.total,
            support.category ?? "",
          )}
          {support.examples.slice(0, maxExamples).map(({ title, heading }, i) => (
            <span key={title}>
              {i > 0 ? "; " : " "}
              <PageLink title={title} section={heading} />
            </span>
          ))}
        </p>
      )}
      {sources.map((source) => (
        <p class="subtle" key={source.language}>
          {message("in-edition", getLanguageName(source.language, getInterfaceLanguage()))}{" "}
          <ForeignLink section={source} targetTitle={targetTitle} />
        </p>
      ))}
    </>
  );
}

export function ForeignSections({
  sections,
  targetTitle,
}: {
  sections: ForeignSection[];
  targetTitle?: string;
}) {
  const [firstSection] = sections;
  if (!firstSection) return null;
  return (
    <details>
      <summary>{message("foreign", sections.length)}</summary>
      <p class="subtle">
        {message("foreign-about", getLanguageName(firstSection.language, getInterfaceLanguage()))}
      </p>
      <ul class="plain-list">
        {sections.map((section) => (
          <li key={section.anchor}>
            <p>
              <ForeignLink section={section} targetTitle={targetTitle} />
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
