import { expect, it } from "vitest";
import { serializeVisualDocument } from "../../lib/editors/visual-document";
import { findLinkQuotes } from "../../lib/editors/visual-quotes";

const ANNOTATIONS = {
  link: { type: "link/mwInternal", attributes: { normalizedTitle: "Львів" } },
  quotedLink: { type: "link/mwInternal", attributes: { normalizedTitle: "«Львів»" } },
  bold: { type: "textStyle/bold" },
};
const createNode = (type, attributes, ...content) => [
  { type, attributes },
  ...content.flat(),
  { type: `/${type}` },
];
const createText = (value, ...hashes) =>
  value.split("").map((letter) => (hashes.length ? [letter, hashes] : letter));
const createParagraph = (...content) => createNode("paragraph", {}, ...content);
const serializeBlocks = (...blocks) => serializeVisualDocument(blocks.flat(), (hash) => ANNOTATIONS[hash]);

it("serializes the document in wikitext syntax", async () => {
  const template = { target: { wt: "Особа" }, params: { місто: { wt: "[[Краків]]" } } };
  const result = await serializeBlocks(
    createNode("mwTransclusionBlock", { mw: { parts: [{ template }] } }),
    createParagraph(
      createText("Банах", "bold"),
      createText(" у "),
      createText("Львові", "bold", "link"),
      createNode("mwReference"),
    ),
    createNode("mwHeading", { level: 3 }, createText("Праці")),
    createNode("list", {}, createNode("listItem", {}, createParagraph(createText("Книга")))),
    createNode("mwBlockImage", {}, createNode("mwImageCaption", {}, createParagraph(createText("Підпис")))),
    createNode("mwCategory", { category: "Категорія:Математики" }),
    createNode("internalList", {}, createParagraph(createText("Джерело"))),
  );
  expect(result.text).toBe(
    "{{Особа|місто=[[Краків]]}}\n'''Банах''' у [[Львів|Львові]]<ref />\n\n=== Праці ===\n* Книга\n\n<!-- -->\n[[Категорія:Математики]]\n",
  );
});

it("keeps typed brackets and equals signs as text", async () => {
  expect((await serializeBlocks(createParagraph(createText("=[[а]]=")))).text).toBe(
    "&#61;&#91;&#91;а&#93;&#93;=\n\n",
  );
});

it("is empty for a new page", async () => {
  expect(await serializeBlocks(createParagraph(), createNode("internalList"))).toEqual({
    text: "",
    offsets: [2],
  });
});

it("maps the offsets of a phrase or a whole link to its document items", async () => {
  const data = createParagraph(
    createText("<"),
    createNode("mwReference"),
    createText("Львові", "link"),
    createText(" й Луцьку"),
  );
  const result = await serializeBlocks(data);
  const getDocumentItems = (part) => {
    const start = result.text.indexOf(part);
    return data.slice(result.offsets[start], result.offsets[start + part.length]);
  };
  expect(getDocumentItems("Луцьку")).toEqual(createText("Луцьку"));
  expect(getDocumentItems("[[Львів|Львові]]")).toEqual(createText("Львові", "link"));
});

it.each([
  ["«Львові»", "link", "«[[Львів|Львові]]»"],
  ["„Львові“", "link", "„[[Львів|Львові]]“"],
  ["«Львові", "link", "«[[Львів|Львові]]"],
  ["Львові»", "link", "[[Львів|Львові]]»"],
  ["готелі «Львів»", "link", "[[Львів|готелі «Львів»]]"],
  ["«Львів» і «Галич»", "link", "[[Львів|«Львів» і «Галич»]]"],
  ["«Львів»", "quotedLink", "[[«Львів»|«Львів»]]"],
])(
  "serializes the linked text %s with only the surrounding quotation marks outside",
  async (label, hash, expected) => {
    expect((await serializeBlocks(createParagraph(createText(label, hash)))).text).toBe(`${expected}\n\n`);
  },
);

it("finds the quotation marks of a link, and not those of an adjacent link", () => {
  const data = createParagraph(createText("«Львові»", "link"), createText("Львів", "quotedLink"));
  const findQuotes = (start, end) => findLinkQuotes(data, { start, end }, (hash) => ANNOTATIONS[hash]);
  expect(findQuotes(2, 8)).toEqual([1, 8]);
  expect(findQuotes(9, 14)).toEqual([]);
});
