import { posix } from "node:path";

const addPrefix = (prefix, layers) => layers.map((layer) => layer.split(" ").map((name) => prefix + name));

/** A directory may import from its own layer and from earlier ones. docs/development/architecture.md lists them. */
const LAYERS = [
  ["package.json", "models"],
  ...addPrefix("lib/", [
    "base",
    "wiki",
    "wikitext api ml i18n settings",
    "wikis",
    "locales",
    "similar-articles matching facts",
    "edits article hints reports",
    "page hover editors",
    "platform self-test",
  ]),
  ...addPrefix("components/", [
    "ui",
    "context",
    "item",
    "card edit panel facts article hints reports settings",
    "app",
  ]),
  ["entrypoints"],
  ...addPrefix("scripts/", [
    "command.ts setup-mediawiki.mjs",
    "sandbox",
    "datasets",
    "build demo train eval bench audit deploy",
    "listing upgrade",
  ]),
];

/** Returns -1 for a path in no layer, such as `tests/`. The commands in `scripts/` are in the last layer. */
function getLayerIndex(path) {
  const layerIndex = LAYERS.findIndex((layer) => layer.some((name) => `${path}/`.startsWith(`${name}/`)));
  return layerIndex < 0 && posix.dirname(path) === "scripts" ? LAYERS.length - 1 : layerIndex;
}

const listImports = (files) =>
  files.flatMap((file) => file.imports.map(({ path }) => ({ source: file.path, target: path })));

export function findLayerViolations(files) {
  return listImports(files)
    .filter(
      ({ source, target }) => getLayerIndex(target) < 0 || getLayerIndex(target) > getLayerIndex(source),
    )
    .map(({ source, target }) => `${source} -> ${target}`);
}

/** Returns the imports that are part of a cycle between directories such as `lib/api` and `components/card`. */
export function findDirectoryCycles(files) {
  const getDirectory = (path) => path.split("/", 2).join("/");
  const edges = listImports(files).filter(
    ({ source, target }) => getDirectory(source) !== getDirectory(target),
  );
  const dependencies = new Map();
  for (const { source, target } of edges) {
    const directory = getDirectory(source);
    dependencies.set(directory, (dependencies.get(directory) ?? new Set()).add(getDirectory(target)));
  }
  function isReachable(startDirectory, endDirectory) {
    const visitedDirectories = new Set([startDirectory]);
    for (const directory of visitedDirectories)
      for (const importedDirectory of dependencies.get(directory) ?? [])
        visitedDirectories.add(importedDirectory);
    return visitedDirectories.has(endDirectory);
  }
  return edges
    .filter(({ source, target }) => isReachable(getDirectory(target), getDirectory(source)))
    .map(({ source, target }) => `${source} -> ${target}`);
}

/** Message files are JSON, so they are not among `files`. */
export function findCyrillicLiterals(files) {
  return files
    .filter(({ path }) => /^(components|lib(?!\/(wikis|locales)\/))\//.test(path))
    .flatMap(({ path, literals }) =>
      literals.filter((text) => /\p{Script=Cyrillic}/u.test(text)).map((text) => `${path}: ${text}`),
    );
}
