import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { dependencies } from "../../package.json";

interface Manifest {
  version: string;
  license: string;
  dependencies?: Record<string, string>;
}

const MODEL_CREDITS = `Trained models

Their parameters are learned from Wikipedia (CC BY-SA, GFDL), Wikidata (CC0), DBpedia (CC BY-SA 3.0),
Wikispeedia (West and Leskovec 2012; West, Pineau and Precup 2009) and red links labelled by Liubonko and
Sáez-Trumper (2020). Data from Who's On First: https://whosonfirst.org/docs/licenses/
Word translations are learned from the crowd workers' dictionary of Pavlick et al. (2014) (CC BY), Unicode CLDR
(Copyright Unicode, Inc., https://www.unicode.org/license.txt), OpenStreetMap's iD presets (Copyright iD
Contributors, ISC), Natural Earth (public domain) and ROR (CC0). False friends are checked against Wiktionary and
Open Multilingual Wordnet (CC BY-SA 3.0).`;

/** Returns Mistok's licence, the model credits and the licence of each transitive runtime dependency. */
export async function buildLicenceNotices(): Promise<string> {
  const notices = [`Mistok\n\n${await readFile("LICENSE", "utf8")}`, MODEL_CREDITS];
  const packageNames = new Set(Object.keys(dependencies));
  for (const name of packageNames) {
    const packageDirectory = join("node_modules", name);
    const manifest: Manifest = JSON.parse(await readFile(join(packageDirectory, "package.json"), "utf8"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) packageNames.add(dependency);
    const licenceFile = (await readdir(packageDirectory)).find((fileName) => /^licen[cs]e/i.test(fileName));
    if (!licenceFile) throw new Error(`The package ${name} has no licence file in ${packageDirectory}`);
    const heading = `${name} ${manifest.version} (${manifest.license}). Source: the npm package of that name.`;
    notices.push(`${heading}\n\n${await readFile(join(packageDirectory, licenceFile), "utf8")}`);
  }
  return notices.map((notice) => notice.replaceAll("\r", "").trim()).join(`\n\n${"-".repeat(72)}\n\n`);
}
