import { useLayoutEffect, useState } from "preact/hooks";
import type { RelationQuery } from "../../../lib/reports/relations/search-related";
import { Button } from "../../ui/Button";
import { message } from "./messages";

const FIELDS = [
  ["sourceCategory", "source-field"],
  ["targetCategory", "target-field"],
  ["words", "words-field"],
] as const;

interface RelationFormProps {
  /** The submitted query. A new value replaces the contents of the fields. */
  query?: RelationQuery;
  defaultCategory?: string;
  onSubmit(query: RelationQuery): void;
}

export function RelationForm({ query, defaultCategory = "", onSubmit }: RelationFormProps) {
  const [values, setValues] = useState<RelationQuery>({
    sourceCategory: defaultCategory,
    targetCategory: "",
  });
  useLayoutEffect(() => query && setValues(query), [query]);

  function submitQuery(event: Event) {
    event.preventDefault();
    // A copy, so that submitting unchanged values restarts a cancelled search.
    onSubmit({ ...values });
  }

  return (
    <form class="stack" aria-label={message("search-title")} onSubmit={submitQuery}>
      {FIELDS.map(([name, label]) => (
        <label key={name} class="relation-field">
          {message(label)}
          <input
            required={name !== "words"}
            value={values[name] ?? ""}
            onInput={({ currentTarget: { value } }) =>
              setValues((previousValues) => ({ ...previousValues, [name]: value }))
            }
          />
        </label>
      ))}
      <div>
        <Button type="submit">{message("search")}</Button>
      </div>
    </form>
  );
}
