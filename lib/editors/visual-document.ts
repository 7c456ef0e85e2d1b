import { yieldToMainThread } from "../base/yielding";
import type { DataElement, DataItem } from "./page-globals";
import { isQuoteAroundLink } from "./visual-quotes";

/** VisualEditor's document in wikitext syntax. The conversion is lossy, so `text` must never be saved. */
export interface SerializedVisualDocument {
  text: string;
  /** Maps each offset of `text`, including its end, to an offset of the document. */
  offsets: number[];
}

type Delimiters = readonly [open: string, close: string];

interface TemplatePart {
  template?: { target: { wt: string }; params?: Record<string, { wt: string }> };
}

const NO_DELIMITERS: Delimiters = ["", ""];
const ITEMS_PER_YIELD = 4096;

/** Nodes whose content is serialized, in addition to headings and paragraphs. */
const CONTAINERS: Record<string, Delimiters> = {
  section: NO_DELIMITERS,
  div: NO_DELIMITERS,
  center: NO_DELIMITERS,
  list: NO_DELIMITERS,
  definitionList: NO_DELIMITERS,
  listItem: ["* ", ""],
  definitionListItem: [": ", ""],
  blockquote: ["<blockquote>", "</blockquote>\n"],
  mwTable: ["{|\n", "|}\n"],
  tableSection: NO_DELIMITERS,
  tableRow: NO_DELIMITERS,
  tableCell: ["| ", "\n"],
};

/** In priority order: only the first matching annotation of a character is serialized. */
const ANNOTATIONS: [type: string, delimiters: (attributes: Record<string, unknown>) => Delimiters][] = [
  [
    "link/mwInternal",
    ({ normalizedTitle }) => [
      `[[${String(normalizedTitle).includes(":") ? ":" : ""}${normalizedTitle}|`,
      "]]",
    ],
  ],
  ["link/mwExternal", ({ href }) => [`[${href} `, "]"]],
  ["mwNowiki", () => ["<nowiki>", "</nowiki>"]],
  ["textStyle/code", () => ["<code>", "</code>"]],
  ["textStyle/bold", () => ["'''", "'''"]],
  ["textStyle/italic", () => ["''", "''"]],
];

function serializeTemplates(parts: (string | TemplatePart)[]): string {
  const serializePart = ({ template }: TemplatePart) => {
    const values = Object.entries(template?.params ?? {}).map(([name, { wt }]) => `|${name}=${wt}`);
    return `{{${template?.target.wt ?? "!"}${values.join("")}}}`;
  };
  // Text between templates cannot be edited in place, so it must not look like prose.
  return parts.flatMap((part) => (typeof part === "string" ? [] : serializePart(part))).join("");
}

/** Serializes a node whose content hints cannot modify. */
function serializeOpaqueNode({ type, attributes = {} }: DataElement, isInline: boolean): string {
  if (type === "mwEntity") return String(attributes.character);
  if (type === "mwCategory") return `[[${attributes.category}]]\n`;
  if (type === "mwReference") return "<ref />";
  const parts = (attributes.mw as { parts?: TemplatePart[] } | undefined)?.parts;
  if (parts) return serializeTemplates(parts) + (isInline ? "" : "\n");
  if (type === "mwReferencesList") return "<references />\n";
  return isInline ? "<nowiki />" : "<!-- -->\n";
}

function getTextBlockDelimiters({ type, attributes }: DataElement): Delimiters | undefined {
  if (type === "paragraph") return ["", "\n\n"];
  if (type !== "mwHeading") return undefined;
  const delimiters = "=".repeat(Number(attributes?.level));
  return [`${delimiters} `, ` ${delimiters}\n`];
}

const isElement = (item: DataItem | undefined): item is DataElement =>
  typeof item === "object" && "type" in item;

function findClosingOffset(data: DataItem[], start: number): number {
  let depth = 0;
  for (let offset = start; offset < data.length; offset++) {
    const item = data[offset];
    if (isElement(item)) depth += item.type.startsWith("/") ? -1 : 1;
    if (depth === 0) return offset;
  }
  return data.length;
}

export async function serializeVisualDocument(
  data: DataItem[],
  getAnnotation: (hash: string) => DataElement,
): Promise<SerializedVisualDocument> {
  const chunks: string[] = [];
  const offsets: number[] = [];
  const closingDelimiters: string[] = [];
  const delimiterCache = new Map<string, Delimiters>();
  let openAnnotation = NO_DELIMITERS;
  /** The offset of the open paragraph or heading. */
  let textBlockOffset: number | undefined;
  let offset = 0;

  function writeText(text: string) {
    chunks.push(text);
    for (let count = text.length; count > 0; count--) offsets.push(offset);
  }

  function getAnnotationDelimiters(hashes: string[]): Delimiters {
    const key = hashes.join();
    if (!delimiterCache.has(key)) {
      const elements = hashes.map(getAnnotation);
      const [delimiters = NO_DELIMITERS] = ANNOTATIONS.flatMap(([type, getDelimiters]) =>
        elements
          .filter((element) => element.type === type)
          .map(({ attributes = {} }) => getDelimiters(attributes)),
      );
      delimiterCache.set(key, delimiters);
    }
    return delimiterCache.get(key) as Delimiters;
  }

  function switchAnnotation(hashes: string[] | undefined) {
    const delimiters = hashes ? getAnnotationDelimiters(hashes) : NO_DELIMITERS;
    if (delimiters[0] === openAnnotation[0]) return;
    writeText(openAnnotation[1] + delimiters[0]);
    openAnnotation = delimiters;
  }

  /** Escapes wikitext markup characters, which are plain text in VisualEditor. */
  function writeCharacter(character: string) {
    const isMarkup =
      "[]{}<>|".includes(character) || (textBlockOffset === offset - 1 && "=*#:;".includes(character));
    writeText(isMarkup ? `&#${character.charCodeAt(0)};` : character === "\n" ? " " : character);
  }

  function writeElement(element: DataElement) {
    if (element.type.startsWith("/")) {
      const closingDelimiter = closingDelimiters.pop() ?? "";
      // Omit an empty paragraph, which exists only to hold the caret.
      if (element.type !== "/paragraph" || textBlockOffset !== offset - 1) writeText(closingDelimiter);
      textBlockOffset = undefined;
      return;
    }
    const textBlockDelimiters = getTextBlockDelimiters(element);
    const delimiters = textBlockDelimiters ?? CONTAINERS[element.type];
    if (delimiters) {
      writeText(delimiters[0]);
      closingDelimiters.push(delimiters[1]);
      if (textBlockDelimiters) textBlockOffset = offset;
    } else {
      writeText(serializeOpaqueNode(element, textBlockOffset !== undefined));
      offset = findClosingOffset(data, offset);
    }
  }

  for (let itemCount = 1; offset < data.length; offset++, itemCount++) {
    if (itemCount % ITEMS_PER_YIELD === 0) await yieldToMainThread();
    const item = data[offset] as DataItem;
    if (isElement(item)) {
      // `internalList` follows the article and contains the content of its references.
      if (item.type === "internalList") break;
      switchAnnotation(item.annotations);
      writeElement(item);
    } else {
      const isPlain = typeof item === "string" || isQuoteAroundLink(data, offset, getAnnotation);
      switchAnnotation(isPlain ? undefined : item[1]);
      writeCharacter(typeof item === "string" ? item : item[0]);
    }
  }
  offsets.push(offset);
  await yieldToMainThread();
  return { text: chunks.join(""), offsets };
}
