import { build, type Rolldown } from "vite";
import { createQueryCoreTrimmer } from "./trim-query-core";

/** Bundles `entry` and its lazy imports. Writes the chunks only if `outputDirectory` is set. */
export async function bundleEntry(
  entry: string,
  output: Rolldown.OutputOptions,
  outputDirectory?: string,
): Promise<Rolldown.OutputChunk[]> {
  const result = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [createQueryCoreTrimmer()],
    build: {
      outDir: outputDirectory,
      write: outputDirectory !== undefined,
      emptyOutDir: false,
      target: ["chrome120", "firefox128", "safari17"],
      lib: { entry, formats: [output.format as "es" | "cjs" | "iife"], name: "mistok" },
      cssMinify: true,
      rolldownOptions: {
        preserveEntrySignatures: "allow-extension",
        output: { minify: true, comments: false, ...output },
      },
    },
    define: { "process.env.NODE_ENV": '"production"' },
  })) as Rolldown.RolldownOutput[];
  return result.flatMap((bundle) => bundle.output).filter((file) => file.type === "chunk");
}

/** Modules that the matcher shares with other features. As separate chunks they would delay it by a round trip. */
const SHARED_MATCHER_MODULES = /lib\/(ml\/(model-format|logistic|network)|matching\/names\/name-index)\.ts$/;

function isStaticImportOfEntry(moduleId: string, context: Rolldown.ChunkingContext): boolean {
  const importerIds = new Set([moduleId]);
  for (const id of importerIds) {
    const { isEntry, importers = [] } = context.getModuleInfo(id) ?? {};
    if (isEntry) return true;
    for (const importerId of importers) importerIds.add(importerId);
  }
  return false;
}

/** Puts all static imports of the entry in its own chunk. The default of about 20 loads in several round trips and compresses worse. */
export const CODE_SPLITTING: Rolldown.CodeSplittingOptions = {
  groups: [
    {
      debugName: "main",
      name: (id, context) =>
        SHARED_MATCHER_MODULES.test(id) || isStaticImportOfEntry(id, context) ? "main" : null,
    },
  ],
};

export async function buildApplication(outputDirectory: string): Promise<void> {
  await bundleEntry(
    "entrypoints/extension/application.ts",
    {
      format: "es",
      entryFileNames: "main.js",
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: CODE_SPLITTING,
    },
    outputDirectory,
  );
}
