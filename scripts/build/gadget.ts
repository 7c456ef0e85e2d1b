import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { minify, transform } from "@swc/core";
import type { Rolldown } from "vite";
import type { GadgetPage } from "../../lib/platform/gadget-pages";
import { version } from "../../package.json";
import { bundleEntry, CODE_SPLITTING } from "./application";
import { GADGET_PAGE_NAMES, type GadgetPageName, getGadgetPage, MODULES_BY_PAGE } from "./gadget-page-table";
import { buildLicenceNotices } from "./licences";
import { formatWikiPage } from "./wiki-page";

type Chunk = Rolldown.OutputChunk;

/** Returns `chunk` and its transitive static imports. */
function getImportClosure(chunk: Chunk, chunks: Chunk[]): Chunk[] {
  const closure = new Set([chunk]);
  for (const { imports } of closure) {
    for (const dependency of chunks) if (imports.includes(dependency.fileName)) closure.add(dependency);
  }
  return [...closure];
}

/** A lazy module that is also imported statically is in a shared chunk, which has no `facadeModuleId`. */
function getRootPage({ facadeModuleId, moduleIds }: Chunk): GadgetPageName {
  const paths = (facadeModuleId ? [facadeModuleId] : moduleIds).map((id) =>
    relative(".", id).replaceAll(sep, "/"),
  );
  const assignedPath = Object.values(MODULES_BY_PAGE)
    .flat()
    .find((path) => paths.includes(path));
  return getGadgetPage(assignedPath ?? paths.at(-1) ?? "");
}

/** Assigns each chunk to the first page whose root chunks import it. */
function assignPages(rootChunks: Chunk[], chunks: Chunk[]): Map<Chunk, GadgetPageName> {
  const pageByChunk = new Map<Chunk, GadgetPageName>();
  for (const pageName of GADGET_PAGE_NAMES) {
    const pageRoots = rootChunks.filter((root) => getRootPage(root) === pageName);
    for (const chunk of pageRoots.flatMap((root) => getImportClosure(root, chunks))) {
      if (!pageByChunk.has(chunk)) pageByChunk.set(chunk, pageName);
    }
  }
  return pageByChunk;
}

/** Matches the bundler's CommonJS output for `import()`. */
const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(["`]([^"`]+)["`]\)\)/g;

function formatChunkFunction({ fileName, code, dynamicImports }: Chunk): string {
  const body = code.trim().replace(LAZY_REQUIRE, 'mistokLoad("$1")');
  const unconvertedImport = dynamicImports.find(
    (name) => name !== fileName && !body.includes(`mistokLoad("./${name}")`),
  );
  if (unconvertedImport)
    throw new Error(`The import of ${unconvertedImport} in ${fileName} does not match LAZY_REQUIRE`);
  return `"./${fileName}":function(exports,require,mistokLoad){${body}}`;
}

/** Omits the entry chunk, which has always been evaluated. */
function listImports(chunks: Chunk[]): GadgetPage["imports"] {
  return Object.fromEntries(
    chunks.flatMap(({ fileName, imports }) => {
      const names = imports.flatMap((name) => (name === "main.js" ? [] : `./${name}`));
      return names.length > 0 ? [[`./${fileName}`, names]] : [];
    }),
  );
}

async function bundleScript(entry: string): Promise<string> {
  const [chunk] = await bundleEntry(entry, { format: "iife" });
  return chunk?.code ?? "";
}

async function buildLoader(build: string): Promise<string> {
  const { code } = await transform(await bundleScript("entrypoints/gadget/loader.ts"), {
    isModule: false,
    jsc: { target: "es5", loose: true },
  });
  // The IIFE keeps the compiler's helper functions out of the global scope when the script runs outside ResourceLoader.
  const minifyResult = await minify(`(function(){${code}})();`, {
    ecma: 5,
    module: false,
    compress: { hoist_vars: true, global_defs: { MISTOK_BUILD: build } },
    mangle: true,
  });
  return minifyResult.code;
}

export async function buildGadget(outputDirectory: string): Promise<void> {
  const chunks = await bundleEntry("entrypoints/gadget/application.ts", {
    format: "cjs",
    strict: true,
    exports: "named",
    entryFileNames: "main.js",
    chunkFileNames: "[name].js",
    codeSplitting: CODE_SPLITTING,
  });
  const build = createHash("sha256").update(chunks.map(formatChunkFunction).join()).digest("hex").slice(0, 8);
  const lazyFileNames = new Set(chunks.flatMap((chunk) => chunk.dynamicImports));
  const rootChunks = chunks.filter((chunk) => chunk.isEntry || lazyFileNames.has(chunk.fileName));
  const pageByChunk = assignPages(rootChunks, chunks);
  const pagesByChunk = Object.fromEntries(
    rootChunks.map((root) => [
      `./${root.fileName}`,
      [...new Set(getImportClosure(root, chunks).map((chunk) => pageByChunk.get(chunk)))],
    ]),
  );
  const linker = await bundleScript("lib/platform/gadget-pages.ts");
  const entryMethod = `open(loadPage){${linker};return mistok.linkPages(${JSON.stringify({ build, pagesByChunk })},loadPage)}`;

  await rm(outputDirectory, { recursive: true, force: true });
  await mkdir(outputDirectory, { recursive: true });
  const header = `Mistok ${version}, MIT: mistok-licences.js`;
  await writeFile(
    join(outputDirectory, "mistok-licences.js"),
    formatWikiPage(await buildLicenceNotices(), ""),
  );
  await writeFile(join(outputDirectory, "mistok.js"), formatWikiPage(header, await buildLoader(build)));
  for (const page of GADGET_PAGE_NAMES) {
    const pageChunks = chunks.filter((chunk) => pageByChunk.get(chunk) === page);
    const fields = [
      `build:"${build}"`,
      `imports:${JSON.stringify(listImports(pageChunks))}`,
      `chunks:{\n${pageChunks.map(formatChunkFunction).join(",\n")}}`,
    ];
    if (page === "card") fields.push(entryMethod);
    const code = `document.currentScript.page={${fields.join(",\n")}};`;
    await writeFile(join(outputDirectory, `mistok-${page}.js`), formatWikiPage(header, code));
  }
}
