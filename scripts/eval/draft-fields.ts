import { parseArgs } from "node:util";
import { normalizeWikitext } from "../../lib/article/learning/normalize-wikitext";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { FAMILY_FACTORIES, type FamilyKind, generateFamily } from "../datasets/families/generate-family";
import { assertRequestsImplemented } from "../datasets/harness";
import { createSandboxClient } from "../sandbox/client";
import { createSandbox } from "../sandbox/sandbox";
import { fetchItemDraft } from "./draft";

const USAGE = "Usage: npm run -s eval -- draft-fields SEED... [--kind KIND] [--members COUNT] [--errors]";
const wikiConfig = getWikiConfig("uk");

/** Returns the non-empty fields of the first template `infobox` in `wikitext`, in normalized form. */
export function readInfoboxFields(wikitext: string, infobox: string): Map<string, string> {
  const template = scanWikitext(wikitext, wikiConfig).templates.find(({ name }) => name === infobox);
  const entries = (template?.parameters ?? []).map(
    ({ name, value }) => [name, normalizeWikitext(value, wikiConfig)] as const,
  );
  return new Map(entries.filter(([, value]) => value));
}

const createCounts = () => ({
  drafts: 0,
  fillable: 0,
  filled: 0,
  written: 0,
  correct: 0,
  unsupported: 0,
  maxRequests: 0,
});

/**
 * Drafts the first `memberCount` members of a generated family, each without its own article, and compares the
 * fields with the generator's values. Adds the results to `counts`.
 */
export async function evaluateFamily(
  kind: FamilyKind,
  seed: number,
  memberCount: number,
  counts = createCounts(),
) {
  const { dataset, family, members } = generateFamily(kind, seed);
  const sandbox = createSandbox(dataset);
  const errors: string[] = [];
  for (const { title, id, fields } of members.slice(0, memberCount)) {
    sandbox.log.length = 0;
    const { text, error } = await fetchItemDraft(createSandboxClient(sandbox), title, id);
    assertRequestsImplemented(sandbox);
    if (error) throw error;
    counts.drafts++;
    // The first request fetches the item, which the dialog already has.
    counts.maxRequests = Math.max(counts.maxRequests, sandbox.log.length - 1);
    const values = readInfoboxFields(text, family.infobox);
    for (const name of new Set([...Object.keys(fields), ...values.keys()])) {
      const { isFillable = false, notations = [] } = fields[name] ?? {};
      const value = values.get(name);
      const isCorrect =
        isFillable && notations.some((notation) => normalizeWikitext(notation, wikiConfig) === value);
      counts.fillable += Number(isFillable);
      counts.filled += Number(isFillable && value !== undefined);
      counts.written += Number(value !== undefined);
      counts.correct += Number(isCorrect);
      if (!isCorrect && (isFillable || value))
        errors.push(
          [kind, seed, id, name, value ?? "(empty)", isFillable ? notations[0] : "(empty)"].join("\t"),
        );
    }
    counts.unsupported += Number(family.unsupportedPhrases.some((phrase) => text.includes(phrase)));
  }
  return { counts, errors };
}

const formatShare = (count: number, total: number) =>
  `${count}/${total} (${((100 * count) / total).toFixed(1)}%)`;

export default async function evalDraftFields(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      kind: { type: "string" },
      members: { type: "string", default: "30" },
      errors: { type: "boolean" },
    },
  });
  const kinds = (Object.keys(FAMILY_FACTORIES) as FamilyKind[]).filter(
    (kind) => kind === (values.kind ?? kind),
  );
  const hasValidNumbers = [...positionals, values.members].every((text) => /^[1-9]\d*$/.test(text));
  if (positionals.length === 0 || kinds.length === 0 || !hasValidNumbers) throw new Error(USAGE);
  console.log("kind\tdrafts\tfilled\tcorrect\tdrafts with unsupported text\tmost requests");
  for (const kind of kinds) {
    const counts = createCounts();
    for (const seed of positionals) {
      const { errors } = await evaluateFamily(kind, Number(seed), Number(values.members), counts);
      if (values.errors) for (const line of errors) console.error(line);
    }
    const { drafts, fillable, filled, written, correct, unsupported, maxRequests } = counts;
    console.log(
      [
        kind,
        drafts,
        formatShare(filled, fillable),
        formatShare(correct, written),
        unsupported,
        maxRequests,
      ].join("\t"),
    );
  }
}
