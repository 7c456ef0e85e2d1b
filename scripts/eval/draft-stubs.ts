import { normalizeWikitext } from "../../lib/article/learning/normalize-wikitext";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { buildStubDataset, getStubItemId, STUB_KINDS } from "../datasets/bot-stubs/build-dataset";
import type { StubKind } from "../datasets/bot-stubs/stub";
import { assertRequestsImplemented, createDatasetContext } from "../datasets/harness";
import { fetchItemDraft } from "./draft";
import { readInfoboxFields } from "./draft-fields";

/** Drafts the stub at `index` from the other stubs of `kind`. */
export async function fetchStubDraft(kind: StubKind, index: number, isMinimal = false): Promise<string> {
  const { sandbox, createUncachedClient } = createDatasetContext(buildStubDataset(kind, index, isMinimal));
  const title = kind.stubs[index]?.title ?? "";
  const { text, error } = await fetchItemDraft(createUncachedClient(), title, getStubItemId(index));
  assertRequestsImplemented(sandbox);
  if (error) throw error;
  return text;
}

/** The text that a reader sees, apart from templates. Underscores in a file name equal spaces. */
function toComparableText(wikitext: string): string {
  return normalizeWikitext(wikitext, getWikiConfig("uk"))
    .replace(/\[\[(?:[^[\]|]*\|)?|\]\]/g, "")
    .replaceAll("_", " ")
    .toLowerCase();
}

/** Compares the infobox of each draft of `kind` with that of the omitted article. */
export async function evaluateStubKind(kind: StubKind, isMinimal: boolean) {
  const counts = { fillable: 0, filled: 0, written: 0, correct: 0 };
  const errors: string[] = [];
  for (const [index, { title, claims, fields }] of kind.stubs.entries()) {
    const text = await fetchStubDraft(kind, index, isMinimal);
    const values = new Map(kind.infoboxNames.flatMap((name) => [...readInfoboxFields(text, name)]));
    for (const [name, [expected, property = ""]] of Object.entries(fields)) {
      const value = values.get(name);
      const isFillable = ["name", "label"].includes(property) || property in claims;
      const isCorrect =
        property !== "" && value !== undefined && toComparableText(value) === toComparableText(expected);
      counts.fillable += Number(isFillable);
      counts.filled += Number(isFillable && value !== undefined);
      counts.written += Number(value !== undefined);
      counts.correct += Number(isCorrect);
      if (!isCorrect && (isFillable || value)) errors.push([title, name, expected, value ?? ""].join("\t"));
    }
  }
  return { counts, errors };
}

/** Prints the field counts of each kind. `--minimal` uses minimal datasets; `--errors` lists each miss. */
export default async function evalDraftStubs(args: string[]): Promise<void> {
  for (const [name, kind] of Object.entries(STUB_KINDS)) {
    const { counts, errors } = await evaluateStubKind(kind, args.includes("--minimal"));
    const { fillable, filled, written, correct } = counts;
    console.log(`${name}\t${filled} of ${fillable} filled\t${correct} of ${written} correct`);
    if (args.includes("--errors")) for (const error of errors) console.log(`\t${error}`);
  }
}
