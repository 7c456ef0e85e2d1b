import { describe, expect, test } from "vitest";
import { getGadgetPage, MODULES_BY_PAGE } from "../../scripts/build/gadget-page-table";
import { findCyrillicLiterals, findDirectoryCycles, findLayerViolations } from "./layout-rules";
import { parseSourceFile, readSourceFiles } from "./source-files";

describe("the source tree", () => {
  const files = readSourceFiles("lib", "components", "entrypoints", "scripts");

  test("has no import from a later layer or from tests/", () => {
    expect(files.flatMap((file) => file.imports).length).toBeGreaterThan(100);
    expect(findLayerViolations(files)).toEqual([]);
  });

  test("has no directory cycle", () => expect(findDirectoryCycles(files)).toEqual([]));

  test("has no Cyrillic literal in general code", () => expect(findCyrillicLiterals(files)).toEqual([]));

  test("has one gadget page for each lazy module, and no stale table entry", () => {
    const lazyModules = files
      .filter(({ path }) => /^(lib|components)\//.test(path))
      .flatMap(({ imports }) => imports.filter(({ isLazy }) => isLazy).map(({ path }) => path));
    expect(Object.values(MODULES_BY_PAGE).flat().sort()).toEqual(
      [...new Set(["entrypoints/gadget/application.ts", ...lazyModules])].sort(),
    );
  });
});

describe("the checks", () => {
  test.each([
    ["lib/api/a.ts", 'import { b } from "../matching/b";'],
    ["lib/api/a.ts", 'import type { B } from "../matching/b";'],
    ["lib/api/a.ts", 'type B = import("../matching/b").B;'],
    ["lib/reports/a.ts", 'export * from "../../components/reports/b";'],
    ["components/ui/a.tsx", 'await import("../context/b");'],
    ["scripts/eval.ts", 'import "../tests/b";'],
    ["lib/unlisted/a.ts", 'import "../base/b";'],
  ])("report a layer violation in %s for %s", (path, code) => {
    expect(findLayerViolations([parseSourceFile(path, code)])).toHaveLength(1);
  });

  test("report a cycle of three directories", () => {
    const files = [
      parseSourceFile("components/card/a.ts", 'import "../edit/b";'),
      parseSourceFile("components/edit/b.ts", 'import "../facts/c";'),
      parseSourceFile("components/facts/c.ts", 'import "../card/d";'),
    ];
    expect(findDirectoryCycles(files)).toHaveLength(3);
    expect(findDirectoryCycles(files.slice(1))).toEqual([]);
  });

  test.each(['"я"', "`я`", "/я/", "<p>я</p>", '"\\u044f"', "/\\u044f/"])(
    "report the Cyrillic literal %s",
    (literal) => {
      const code = `const text = ${literal}; // я`;
      expect(findCyrillicLiterals([parseSourceFile("components/card/a.tsx", code)])).toHaveLength(1);
      expect(findCyrillicLiterals([parseSourceFile("lib/locales/uk/a.tsx", code)])).toEqual([]);
    },
  );

  test("report a lazy module that has no gadget page", () => {
    expect(() => getGadgetPage("lib/a.ts")).toThrow(/"lib\/a.ts" has no gadget page.*MODULES_BY_PAGE/);
  });
});
