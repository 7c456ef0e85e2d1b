import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const BASE_STYLESHEET = "components/ui/base.css";

const sources = new Map(
  readdirSync("components", { recursive: true })
    .map((path) => `components/${path}`.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|css)$/.test(path))
    .map((path) => [path, readFileSync(path, "utf8")]),
);

const findMatches = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

function resolveImports(path, pattern) {
  return findMatches(sources.get(path), pattern)
    .map((target) => posix.join(posix.dirname(path), target))
    .flatMap((target) => [target, `${target}.ts`, `${target}.tsx`].filter((name) => sources.has(name)));
}

const getStaticImports = (path) => resolveImports(path, /^import (?!type )[^;]*?"(\.[^"?]+)/gm);
const getDynamicImports = (path) => resolveImports(path, /import\("(\.[^"]+)"/g);

function getDefinedClasses(paths) {
  const stylesheets = paths.filter((path) => path.endsWith(".css"));
  return new Set(
    stylesheets.flatMap((path) => findMatches(sources.get(path), /\.([a-z][\w-]*)(?=[^;{}]*\{)/g)),
  );
}

function getUsedClasses(path) {
  return findMatches(sources.get(path), /\bclass=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g)
    .flatMap((expression) => findMatches(expression.replace(/[!=]== "[^"]*"/g, ""), /["`]([^"`]*)["`]/g))
    .flatMap((classList) => classList.split(" "));
}

test("a lazy or shared component imports the stylesheet of every class that it renders", () => {
  const paths = [...sources.keys()];
  const styledClasses = getDefinedClasses(paths);
  const entryPoints = new Set(
    paths.flatMap((path) => [
      ...getDynamicImports(path),
      ...getStaticImports(path).filter((target) => posix.dirname(target) !== posix.dirname(path)),
    ]),
  );
  expect(entryPoints).toContain("components/panel/PagePanel.tsx");

  const unstyledUses = [...entryPoints].flatMap((entryPoint) => {
    const modules = new Set([entryPoint, BASE_STYLESHEET]);
    for (const path of modules) for (const target of getStaticImports(path)) modules.add(target);
    const loadedClasses = getDefinedClasses([...modules]);
    return [...modules]
      .flatMap(getUsedClasses)
      .filter((name) => styledClasses.has(name) && !loadedClasses.has(name))
      .map((name) => `${entryPoint}: .${name}`);
  });
  expect(unstyledUses).toEqual([]);
});
