import { type Dataset, defineDataset } from "../../sandbox/dataset/dataset";
import { films, footballers } from "./culture";
import { asteroids, species } from "./nature";
import { communes, polishVillages, ukrainianVillages } from "./places";
import type { Stub, StubKind } from "./stub";

export const STUB_KINDS = {
  communes,
  polishVillages,
  ukrainianVillages,
  asteroids,
  species,
  footballers,
  films,
};
export const getStubItemId = (index: number) => `Q${700_000 + index}`;

/** Every third article uses the infobox's redirect, and the layout of the fields alternates. */
function formatStub({ fields, body }: Stub, index: number, kind: StubKind): string {
  const lines = Object.entries(fields).map(([name, [value]]) =>
    index % 2 ? ` |${name.padEnd(20)}= ${value}` : `| ${name} = ${value}`,
  );
  const hatnote = index === 1 ? "{{Інші значення}}\n" : "";
  return `${hatnote}{{${kind.infoboxNames[Number(index % 3 === 2)]}\n${lines.join("\n")}\n}}\n${body}\n\n== Примітки ==\n{{reflist}}\n\n{{${kind.stubTag}}}\n[[Категорія:${kind.category}]]`;
}

/**
 * Builds a dataset with all articles of `kind` but the one at `subjectIndex`. A minimal dataset has no category
 * pages, template pages or foreign articles, and its articles' items have no Ukrainian labels.
 */
export function buildStubDataset(kind: StubKind, subjectIndex: number, isMinimal: boolean): Dataset {
  const { stubs, infoboxNames, category, stubTag, valueItems } = kind;
  const articles = stubs.flatMap((stub, index) =>
    index === subjectIndex
      ? []
      : {
          wiki: "uk",
          title: stub.title,
          item: getStubItemId(index),
          wikitext: formatStub(stub, index, kind),
        },
  );
  const supportPages = [
    { wiki: "en", title: "Subject", item: getStubItemId(subjectIndex), wikitext: "[[Category:Topic]]" },
    { wiki: "en", title: "Category:Topic", item: "Q699999", wikitext: "A." },
    { wiki: "uk", title: `Категорія:${category}`, item: "Q699999", wikitext: "А." },
    { wiki: "uk", title: `Шаблон:${stubTag}`, wikitext: "А." },
    { wiki: "uk", title: `Шаблон:${infoboxNames[0]}`, wikitext: "А." },
    { wiki: "uk", title: `Шаблон:${infoboxNames[1]}`, redirect: `Шаблон:${infoboxNames[0]}` },
  ];
  const items = stubs.map(({ title, labels, claims }, index) => ({
    id: getStubItemId(index),
    labels: isMinimal || index === subjectIndex ? labels : { uk: title, ...labels },
    claims,
  }));
  return defineDataset({
    pages: [...articles, ...(isMinimal ? [] : supportPages)],
    items: [...items, ...valueItems],
  });
}
