import { getOrInsert } from "../../../lib/base/collections";
import { type Dataset, type DatasetPage, defineDataset, type Statement } from "../../sandbox/dataset/dataset";
import { createSampler, type Sampler } from "../generated/graph/sampler";
import { createFamilyBuilder, type Family, type Member } from "./family";
import { createAsteroidFamily, createSpeciesFamily } from "./nature";
import { createFootballerFamily } from "./people";
import { createCommuneFamily, createVillageFamily } from "./places";

export const FAMILY_FACTORIES = {
  villages: createVillageFamily,
  communes: createCommuneFamily,
  asteroids: createAsteroidFamily,
  species: createSpeciesFamily,
  footballers: createFootballerFamily,
};
export type FamilyKind = keyof typeof FAMILY_FACTORIES;

export interface GeneratedFamily {
  dataset: Dataset;
  family: Family;
  members: (Member & { id: string })[];
}

const MEMBER_COUNT = 30;
const CATEGORY = "Споріднені теми";

/** Writes the infobox as editors do: some fields are empty, outdated, annotated, renamed or in another notation. */
function formatInfobox({ fields }: Member, family: Family, { drawBoolean, pickValue }: Sampler): string {
  const lines = Object.entries(fields).map(([name, { notations }]) => {
    let value = (drawBoolean(0.15) ? pickValue(notations) : notations[0]) ?? "";
    if (drawBoolean(0.06)) value = value.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 3) % 10));
    if (drawBoolean(0.06))
      value += pickValue(["<ref>Довідник</ref>", " <!-- уточнити -->", " (за іншими даними)"]);
    const alias = drawBoolean(0.3) ? family.aliases?.[name] : undefined;
    return `| ${alias ?? name} = ${drawBoolean(0.08) ? "" : value}\n`;
  });
  return `{{${family.infobox}\n${lines.join("")}}}`;
}

function formatArticle(member: Member, family: Family, sampler: Sampler): string {
  const { drawBoolean } = sampler;
  return [
    drawBoolean(0.1) && "{{Значення}}",
    drawBoolean(0.07) ? "{{Універсальна картка}}" : formatInfobox(member, family, sampler),
    drawBoolean(0.15)
      ? `Про '''${member.title}''' писали ще ${sampler.drawInteger(1800, 1999)} року.`
      : member.body,
    "\n== Примітки ==\n{{Примітки}}\n",
    member.footer,
    `[[Категорія:${CATEGORY}]]`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Creates a page for each template and category that `wikitexts` or a draft may use. */
function createSupportPages(
  wikitexts: string[],
  { infobox, aliases }: Family,
  fieldNames: string[],
): DatasetPage[] {
  const text = `${wikitexts.join("\n")}{{Cite web}}{{Доробити}}`;
  const params = Object.fromEntries(
    fieldNames.map((name) => [name, { aliases: aliases?.[name] ? [aliases[name]] : [] }]),
  );
  const templateData = aliases
    ? `<noinclude><templatedata>${JSON.stringify({ params })}</templatedata></noinclude>`
    : "";
  const rows = fieldNames.map((name) => `<tr><th>${name}</th><td>{{{${name}|}}}</td></tr>`);
  const bodies: Record<string, string> = {
    [infobox]: `<table class="infobox">${rows.join("")}</table>${templateData}`,
    Примітки: "<references />",
    "Cite web": "[{{{url}}} {{{title}}}]",
  };
  const findNames = (pattern: RegExp) => [
    ...new Set(Array.from(text.matchAll(pattern), ([, name = ""]) => name)),
  ];
  return [
    ...findNames(/\{\{([^{}|:\n]+)[|}\n]/g).map((name) => ({
      title: `Шаблон:${name.replace(/^./, (letter) => letter.toUpperCase())}`,
      wikitext: bodies[name] ?? "{{{1|}}}",
    })),
    ...findNames(/\[\[(Категорія:[^\]]+)\]\]/g).map((title) => ({ title, wikitext: "Категорія." })),
  ].map((page) => ({ wiki: "uk", ...page }));
}

function groupStatements(statements: Statement[]): Record<string, Statement[]> {
  const groups = new Map<string, Statement[]>();
  for (const statement of statements)
    getOrInsert(groups, statement.mainsnak.property, () => []).push(statement);
  return Object.fromEntries(groups);
}

/** Generates a wiki with the articles of one family. The result is identical for the same `seed`. */
export function generateFamily(kind: FamilyKind, seed: number): GeneratedFamily {
  const sampler = createSampler(seed);
  const builder = createFamilyBuilder(sampler);
  const family = FAMILY_FACTORIES[kind](builder);
  const members = Array.from({ length: MEMBER_COUNT }, (_, index) => ({
    ...family.createMember(index),
    id: `Q${800_000 + index}`,
  }));
  const wikitexts = members.map((member) => formatArticle(member, family, sampler));
  const fieldNames = [...new Set(members.flatMap(({ fields }) => Object.keys(fields)))];
  const dataset = defineDataset({
    pages: [
      ...builder.pages,
      ...createSupportPages(wikitexts, family, fieldNames),
      { wiki: "uk", title: `Категорія:${CATEGORY}`, item: "Q799999" },
      { wiki: "en", title: "Category:Family", item: "Q799999", wikitext: "A category." },
      ...members.flatMap(({ title, id }, index) => [
        { wiki: "uk", title, item: id, wikitext: wikitexts[index] },
        { wiki: "en", title: `Member ${index}`, item: id, wikitext: "Text.\n[[Category:Family]]" },
      ]),
    ],
    items: [
      ...builder.items,
      ...members.map(({ id, title, labels, statements }) => ({
        id,
        labels: { uk: title, ...labels },
        claims: groupStatements(statements),
      })),
    ],
  });
  return { dataset, family, members };
}
