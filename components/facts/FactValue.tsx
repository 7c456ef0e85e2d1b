import { cdxIconEdit } from "@wikimedia/codex-icons";
import type { Fact } from "../../lib/facts/fact-table";
import type { Item, ItemId, Term } from "../../lib/wiki/items";
import { buildItemUrl, buildPageUrl } from "../../lib/wiki/urls";
import { useMistok, usePreferences } from "../context/app-context";
import { Button } from "../ui/Button";
import { TermText } from "../ui/TermText";
import { AddLabelDialog } from "./AddLabelDialog";
import { getValueText } from "./fact-text";
import { message } from "./messages";

function ItemName({ id, item, term }: { id: ItemId; item?: Item; term?: Term }) {
  const { api, pageContext, openDialog } = useMistok();
  const { editing } = usePreferences().settings;
  if (!item || !term) return <a href={buildItemUrl(id)}>{message("unnamed-value")}</a>;
  const articleTitle = item.articles[api.home];
  const name = <TermText term={term} home={api.home} />;
  return (
    <>
      {articleTitle ? <a href={buildPageUrl(api.home, articleTitle)}>{name}</a> : name}
      {editing && pageContext.user && !item.labels[api.home] && (
        <Button
          weight="link"
          icon={cdxIconEdit}
          label={message("add-label-for", term.text)}
          onClick={() => openDialog((closeDialog) => <AddLabelDialog item={item} onClose={closeDialog} />)}
        />
      )}
    </>
  );
}

function FormattedValue(fact: Fact) {
  const { value, itemId, item, itemTerm } = fact;
  const { home } = useMistok().api;
  const itemName = itemId && <ItemName id={itemId} item={item} term={itemTerm} />;
  switch (value.type) {
    case "item":
      return itemName;
    case "date":
    case "coordinates":
    case "quantity":
      // A unit label in parentheses needs no grammatical agreement with the number.
      return (
        <>
          {getValueText(fact)}
          {itemName && <> ({itemName})</>}
        </>
      );
    case "text": {
      const { text, language, datatype } = value;
      if (language) return <TermText term={{ text, language }} home={home} />;
      if (datatype === "commonsMedia") return <a href={buildPageUrl(home, `File:${text}`)}>{text}</a>;
      if (datatype !== "url" || !/^https?:\/\//i.test(text)) return <bdi>{text}</bdi>;
      return (
        <a href={text} rel="nofollow noreferrer">
          {text}
        </a>
      );
    }
    default:
      return <i>{getValueText(fact)}</i>;
  }
}

export function FactValue({ fact }: { fact: Fact }) {
  return (
    <>
      <FormattedValue {...fact} />
      {fact.qualifierText && <span class="subtle"> ({fact.qualifierText})</span>}
      {fact.sourceLinks.length > 0 && (
        <small class="subtle facts-sources">
          {message("sources")}{" "}
          {fact.sourceLinks.map(({ text, url }, index) => [
            index > 0 && ", ",
            <a key={text} href={url} rel="nofollow noreferrer">
              <bdi>{text}</bdi>
            </a>,
          ])}
        </small>
      )}
    </>
  );
}
