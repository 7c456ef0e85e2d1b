import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

export const LOADER_NAME = "mistok.js";

export interface BuiltPage {
  /** The file name, which is the last part of the page title. */
  name: string;
  text: string;
}

/** The version in the header comment of a gadget page. Undefined for any other text. */
export function parseVersion(text: string): string | undefined {
  return /^\/\/ <nowiki>\n\/\/ Mistok (\d[\w.-]*)/.exec(text)?.[1];
}

/** Reads the gadget's pages from the build output, in the order of saving: the loader is last. */
export async function readBuiltPages(directory: string): Promise<BuiltPage[]> {
  const fileNames = await readdir(directory).catch((): string[] => []);
  if (!fileNames.includes(LOADER_NAME))
    throw new Error(`${join(directory, LOADER_NAME)} does not exist. Run "npm run package" first.`);
  const names = [...fileNames.filter((name) => /^mistok-.+\.js$/.test(name)).sort(), LOADER_NAME];
  return Promise.all(
    names.map(async (name) => ({ name, text: await readFile(join(directory, name), "utf8") })),
  );
}
