import { cdxIconImageLayoutFrameless } from "@wikimedia/codex-icons";
import { useState } from "preact/hooks";
import { fetchPageImage } from "../../lib/api/page-images";
import type { ArticleRef } from "../../lib/matching/types";
import { useAsyncData } from "../context/use-async-data";
import { Icon } from "../ui/Icon";
import css from "./card-image.css?inline";
import { message } from "./messages";

/** Renders a placeholder of the same size until the image loads, to prevent a layout shift. */
export function CardImage({ article }: { article?: ArticleRef }) {
  const [isBroken, setBroken] = useState(false);
  const { data: image } = useAsyncData({
    key: [article],
    loadData: async (api) =>
      article && fetchPageImage(api.with({ priority: "interactive" }), article.language, article.title),
  });
  if (!image || isBroken) {
    return (
      <span class="card-image">
        <style>{css}</style>
        <Icon icon={cdxIconImageLayoutFrameless} />
      </span>
    );
  }
  return (
    <a class="card-image" href={image.filePage} title={message("file-page")}>
      <style>{css}</style>
      <img src={image.source} alt={message("file-page")} onError={() => setBroken(true)} />
    </a>
  );
}
