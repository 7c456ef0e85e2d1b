import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TargetArticle } from "../../../lib/api/link-targets";
import { searchLinkTargets } from "../../../lib/api/link-targets";
import { normalizeTypography } from "../../../lib/wikis/text-folding";
import { useMistok } from "../../context/app-context";
import { useAsyncData } from "../../context/use-async-data";
import { moveFocusByArrowKey } from "../../ui/arrow-key-focus";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { message } from "./messages";

interface SenseChooserProps {
  senses: TargetArticle[];
  onChoose(target: TargetArticle): void;
  onClose(): void;
}

/** Lists `senses`, or the results of a title search. */
export function SenseChooser({ senses, onChoose, onClose }: SenseChooserProps) {
  const { pageContext } = useMistok();
  const [titlePrefix, setTitlePrefix] = useState("");
  const fieldsetRef = useRef<HTMLFieldSetElement>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  const searchQuery = useAsyncData({
    key: [titlePrefix],
    loadData: (api) => searchLinkTargets(api.with({ priority: "interactive", noStore: true }), titlePrefix),
    isEnabled: titlePrefix !== "",
  });
  useLayoutEffect(() => fieldsetRef.current?.querySelector("button")?.focus(), []);
  const choices = (titlePrefix ? (searchQuery.data ?? []) : senses).filter(
    ({ title }) => title !== pageContext.title,
  );
  const submitSearch = () => setTitlePrefix(normalizeTypography(inputRef.current?.value ?? ""));

  function onKeyDown(event: KeyboardEvent): void {
    const focusTargets = [
      ...(fieldsetRef.current?.querySelectorAll<HTMLElement>(".link-choice, input") ?? []),
    ];
    // Keep the arrow and Delete handlers of the hint list from receiving `event`.
    event.stopPropagation();
    if (moveFocusByArrowKey(event, focusTargets)) return;
    if (event.key === "Escape") onClose();
    // The panel can be inside the edit form, where the default action of Enter submits the page.
    else if (event.key === "Enter" && event.target === inputRef.current) submitSearch();
    else if (!event.repeat || event.key !== "Enter") return;
    event.preventDefault();
  }

  return (
    <fieldset class="link-chooser stack" ref={fieldsetRef} onKeyDown={onKeyDown}>
      <legend class="visually-hidden">{message("senses")}</legend>
      <div>
        {choices.map((target) => (
          <button key={target.title} type="button" class="link-choice" onClick={() => onChoose(target)}>
            <b>{target.title}</b> <span class="subtle">{target.description}</span>
          </button>
        ))}
        <p class="subtle" role="status">
          {searchQuery.data && choices.length === 0 && message("search-none")}
        </p>
      </div>
      {searchQuery.error && <ErrorNotice error={searchQuery.error} onRetry={searchQuery.refetch} />}
      <div class="link-search">
        <input
          ref={inputRef}
          type="search"
          maxLength={255}
          aria-label={message("search")}
          placeholder={message("search")}
        />
        <Button onClick={submitSearch}>{message("search-button")}</Button>
      </div>
    </fieldset>
  );
}
