import type { Item, ItemId } from "../wiki/items";
import { isValidTitle } from "../wiki/titles";
import { getEditConventions } from "../wikis/edit-conventions";
import { escapeText } from "../wikitext/escape";
import { formatLink } from "../wikitext/format-link";
import { formatBacklinkCount, type ReviewRow } from "./review-rows";

export function formatLinkCell(title: string, text = title): string {
  return isValidTitle(title) ? formatLink(title, text) : escapeText(text);
}

function formatCounterpartCell({ proposal }: ReviewRow, item: Item | undefined, languages: string[]): string {
  if (proposal?.existing) return formatLinkCell(proposal.existing.title);
  const language = languages.find((code) => item?.articles[code]);
  const article = language ? { language, title: item?.articles[language] } : proposal?.candidate?.article;
  if (!article) return escapeText(proposal?.candidate?.name ?? "");
  return formatLinkCell(`${article.language}:${article.title}`, article.title);
}

export function formatWikitable(
  pageTitle: string,
  rows: readonly ReviewRow[],
  items: ReadonlyMap<ItemId, Item | undefined>,
  languages: string[],
  homeLanguage: string,
): string {
  const { captionPrefix, columns, verdicts } = getEditConventions(homeLanguage).wikitable;
  const lines = rows.map((row) => {
    const id = row.proposal?.candidate?.item;
    const cells = [
      formatLinkCell(row.link.title),
      formatCounterpartCell(row, id && items.get(id), languages),
      id ? formatLinkCell(`d:${id}`, id) : "",
      row.proposal ? verdicts[row.proposal.isPicked ? "picked" : row.proposal.verdict] : "",
      formatBacklinkCount(row.match),
    ];
    return `|-\n| ${cells.join(" || ")}`.trimEnd();
  });
  const caption = `|+ ${captionPrefix} ${formatLinkCell(pageTitle)}`;
  return ['{| class="wikitable sortable"', caption, `! ${columns.join(" !! ")}`, ...lines, "|}"].join("\n");
}
