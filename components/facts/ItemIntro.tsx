import { getDisplayTerm } from "../../lib/facts/display-term";
import { type Item, selectTerm } from "../../lib/wiki/items";
import { buildItemUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import { useLanguages } from "../item/use-item";
import { TermText } from "../ui/TermText";
import { message } from "./messages";

/** The name of `item`, linked to Wikidata, and its description. */
export function ItemIntro({ item, omitsDescription }: { item: Item; omitsDescription?: boolean }) {
  const { home } = useMistok().api;
  const languages = useLanguages();
  const term = getDisplayTerm(item, home, [...languages, ...Object.keys(item.articles)]);
  const description = selectTerm(item.descriptions, home, languages);
  return (
    <p>
      <a href={buildItemUrl(item.id)} target="_blank" rel="noopener">
        {term ? <TermText term={term} home={home} /> : message("unnamed-value")}
      </a>
      {description && !omitsDescription && (
        <>
          {" — "}
          <TermText term={description} home={home} />
        </>
      )}
    </p>
  );
}
