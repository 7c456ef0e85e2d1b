import { getEditConventions } from "../wikis/edit-conventions";
import { isFramedFile } from "../wikitext/files";
import { findPatternSpans, mergeSpans, type Span } from "../wikitext/spans";
import type { Wikitext } from "../wikitext/types";

/** In one file link or gallery line: the file name, and the options whose value renders no link. */
function findHiddenParts(text: string, { start, end }: Span, hiddenOption: RegExp): Span[] {
  // The pipes of links and templates in a caption do not separate options.
  const maskedText = text
    .slice(start, end)
    .replace(/(?!^)\[\[[^[\]]*\]\]|\{\{[^{}]*\}\}/g, (innerMarkup) => "x".repeat(innerMarkup.length));
  return findPatternSpans(maskedText, /[^|]+/g)
    .filter((part) => part.start === 0 || hiddenOption.test(maskedText.slice(part.start, part.end)))
    .map((part) => ({ start: start + part.start, end: start + part.end }));
}

/** The parts of file links and galleries in which a link is not rendered. Sorted, and not overlapping. */
export function findFileOptions({ text, regions, wikiConfig }: Wikitext): Span[] {
  const { hiddenFileOption } = getEditConventions(wikiConfig.language);
  const fileSpans = regions.file.flatMap((file) =>
    isFramedFile(text.slice(file.start, file.end), wikiConfig)
      ? findHiddenParts(text, file, hiddenFileOption)
      : file,
  );
  const gallerySpans = regions.gallery.flatMap(({ start, end }) =>
    findPatternSpans(text.slice(start, end), /[^\n]+/g).flatMap((line) =>
      findHiddenParts(text, { start: start + line.start, end: start + line.end }, hiddenFileOption),
    ),
  );
  return mergeSpans([...fileSpans, ...gallerySpans]);
}
