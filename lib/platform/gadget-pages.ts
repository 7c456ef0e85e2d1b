import { yieldToMainThread } from "../base/yielding";

type Exports = Record<string, unknown>;

/** A CommonJS chunk of the application. `importChunk` replaces `import()`. */
type Chunk = (
  exports: Exports,
  require: (name: string) => Exports,
  importChunk: (name: string) => Promise<Exports>,
) => void;

/** The value that a gadget page assigns to `page` on its own `<script>` element. */
export interface GadgetPage {
  build: string;
  chunks: Record<string, Chunk>;
  /** Chunk → its static imports, if it has any besides the entry chunk. */
  imports: Record<string, string[]>;
}

export type LoadPage = (name: string) => Promise<GadgetPage>;

/** The page that the loader requests first. It contains the linker. */
export interface EntryPage extends GadgetPage {
  open(loadPage: LoadPage): Promise<Exports>;
}

interface GadgetManifest {
  build: string;
  /** Lazily loaded chunk → the pages that contain it and its static imports. */
  pagesByChunk: Record<string, string[]>;
}

/**
 * Links chunks that are distributed over wiki pages. ES modules cannot do this: `action=raw` URLs differ only
 * in the query string, which a relative import drops, and each chunk would need its own page.
 */
export function linkPages({ build, pagesByChunk }: GadgetManifest, loadPage: LoadPage) {
  const chunks: GadgetPage["chunks"] = {};
  const imports: GadgetPage["imports"] = {};
  const modules: Record<string, Exports> = {};

  function evaluateChunk(name: string): Exports {
    let module = modules[name];
    if (!module) {
      module = {};
      modules[name] = module;
      (chunks[name] as Chunk)(module, evaluateChunk, importChunk);
    }
    return module;
  }

  /** Evaluates the imports of `name` first, and releases the main thread between chunks. */
  async function evaluateInSteps(name: string, visitedNames: Set<string>) {
    if (modules[name] || visitedNames.has(name)) return;
    visitedNames.add(name);
    for (const dependency of imports[name] ?? []) await evaluateInSteps(dependency, visitedNames);
    await yieldToMainThread();
    evaluateChunk(name);
  }

  async function importChunk(name: string): Promise<Exports> {
    for (const page of await Promise.all((pagesByChunk[name] ?? []).map(loadPage))) {
      if (page.build !== build)
        throw new Error(`Gadget pages come from different releases: ${page.build}, ${build}`);
      Object.assign(chunks, page.chunks);
      Object.assign(imports, page.imports);
    }
    await evaluateInSteps(name, new Set());
    await yieldToMainThread();
    return evaluateChunk(name);
  }

  return importChunk("./main.js");
}
