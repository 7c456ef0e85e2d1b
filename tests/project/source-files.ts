import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "@swc/core";

const IMPORT_NODE_TYPES = ["ImportDeclaration", "ExportAllDeclaration", "ExportNamedDeclaration"];
const MODULE_SUFFIXES = ["", ".ts", ".tsx", "/index.ts"];

function visitNodes(node, onNode) {
  if (typeof node !== "object" || node === null) return;
  if (node.type) onNode(node);
  for (const child of Object.values(node)) visitNodes(child, onNode);
}

function resolveImport(importerPath, specifier) {
  const basePath = posix.join(posix.dirname(importerPath), specifier.replace(/\?.*/, ""));
  const isFile = (path) => existsSync(path) && statSync(path).isFile();
  return MODULE_SUFFIXES.map((suffix) => basePath + suffix).find(isFile) ?? basePath;
}

/** An `import()` of a template literal in `models/` stands for every file in the directory before its placeholder. */
function listSpecifiers(importerPath, expression) {
  if (expression.type !== "TemplateLiteral") return [expression.value];
  const directory = expression.quasis[0].raw;
  if (!/^\..*\/models\/.*\/$/.test(directory)) return [];
  return readdirSync(posix.join(posix.dirname(importerPath), directory)).map((name) => directory + name);
}

/** Returns the text of a literal node with its escape sequences decoded, or undefined for another node. */
function getLiteralText(node) {
  if (node.type === "StringLiteral" || node.type === "JSXText") return node.value;
  if (node.type === "TemplateElement") return node.cooked ?? node.raw;
  if (node.type !== "RegExpLiteral") return undefined;
  return node.pattern.replace(/\\u\{?([\da-f]{3,4})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Extracts the relative imports, type-only ones included, and the literals of the module `code` at `path`. */
export function parseSourceFile(path, code) {
  const imports = [];
  const literals = [];
  function addImport(specifier, isLazy) {
    if (typeof specifier === "string" && specifier.startsWith("."))
      imports.push({ path: resolveImport(path, specifier), isLazy });
  }
  visitNodes(parseSync(code, { syntax: "typescript", tsx: path.endsWith(".tsx") }), (node) => {
    if (IMPORT_NODE_TYPES.includes(node.type)) addImport(node.source?.value, false);
    if (node.type === "TsImportType") addImport(node.argument.value, false);
    if (node.callee?.type === "Import")
      for (const specifier of listSpecifiers(path, node.arguments[0].expression)) addImport(specifier, true);
    const text = getLiteralText(node);
    if (text) literals.push(text);
  });
  return { path, imports, literals };
}

export function readSourceFiles(...directories) {
  return directories
    .flatMap((directory) =>
      readdirSync(directory, { recursive: true }).map((path) => `${directory}/${path}`.replaceAll("\\", "/")),
    )
    .filter((path) => /\.(tsx?|mjs)$/.test(path))
    .map((path) => parseSourceFile(path, readFileSync(path, "utf8")));
}
