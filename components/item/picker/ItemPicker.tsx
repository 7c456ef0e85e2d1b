import { useState } from "preact/hooks";
import { searchItemsByQuery } from "../../../lib/edits/item-search";
import type { MatchCandidate, RedLink } from "../../../lib/matching/types";
import { splitQualifier } from "../../../lib/wiki/titles";
import { useAsyncData } from "../../context/use-async-data";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import { CandidateList } from "../CandidateList";
import { useLanguages } from "../use-item";
import css from "./item-picker.css?inline";
import { message } from "./messages";

/** Manual item search. A pasted id is also listed before it can be picked, so that the user notices a typo. */
export function ItemPicker({ link, onPick }: { link: RedLink; onPick(candidate: MatchCandidate): void }) {
  const languages = useLanguages();
  const [inputText, setInputText] = useState(link.foreignName ?? splitQualifier(link.title).name);
  const [query, setQuery] = useState<string>();
  const { data, error, isFetching, refetch } = useAsyncData({
    key: [query, languages],
    loadData: (api) => searchItemsByQuery(api.with({ priority: "interactive" }), query ?? "", languages),
    isEnabled: query !== undefined,
  });
  function handleSubmit(event: Event) {
    event.preventDefault();
    setQuery(inputText);
  }
  return (
    <form class="stack" onSubmit={handleSubmit}>
      <style>{css}</style>
      <div class="item-search">
        <label>
          <span class="subtle">{message("lookup-label")}</span>
          <input
            value={inputText}
            enterkeyhint="search"
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setInputText(currentTarget.value)}
          />
        </label>
        <Button type="submit">{message("lookup")}</Button>
      </div>
      {isFetching && <Progress />}
      {error && <ErrorNotice error={error} onRetry={refetch} />}
      {data && (
        <p role="status" class={typeof data === "string" ? undefined : "visually-hidden"}>
          {typeof data === "string" ? message(`lookup-${data}`) : message("lookup-found", data.length)}
        </p>
      )}
      {Array.isArray(data) && <CandidateList candidates={data} onPick={onPick} />}
    </form>
  );
}
