import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toLanguageCode } from "../../lib/wiki/languages";
import { Button } from "../ui/Button";
import css from "./summary.css?inline";
import { message } from "./summary-messages";

interface ClampedTextProps {
  class: "summary" | "opening";
  language: string;
  source: ComponentChildren;
  children: ComponentChildren;
}

/** A paragraph of at most `--clamped-lines` lines, with its source and a button that expands it. */
export function ClampedText({ class: className, language, source, children }: ClampedTextProps) {
  const textRef = useRef<HTMLParagraphElement>(null);
  const [isTruncated, setTruncated] = useState(false);
  const [isExpanded, setExpanded] = useState(false);
  useLayoutEffect(
    () =>
      setTruncated(
        Boolean(textRef.current && textRef.current.scrollHeight > textRef.current.clientHeight + 1),
      ),
    [],
  );
  return (
    <div class={className}>
      <style>{css}</style>
      <p
        ref={textRef}
        lang={toLanguageCode(language)}
        dir="auto"
        class={`${className}-text${isExpanded ? "" : " clamped-text"}`}
      >
        {children}
      </p>
      <p class="clamped-source">
        {source}
        {isTruncated && (
          <Button weight="link" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            {message(isExpanded ? "less" : "more")}
          </Button>
        )}
      </p>
    </div>
  );
}
