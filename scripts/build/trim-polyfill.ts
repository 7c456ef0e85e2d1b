import type { Plugin } from "vite";

const POLYFILL_PATH = /webextension-polyfill\/dist\/browser-polyfill\.js$/;
const UMD_HEADER = /^\(function \(global, factory\) \{.*?function \(module\) \{/s;
const API_METADATA = /(?<=const apiMetadata = )\{.*?\}(?=;)/s;

/**
 * Keeps webextension-polyfill within the idle size budget: replaces its UMD wrapper with an ES export, and drops
 * the metadata of every API except `storage.local`, the only asynchronous one that the extension calls.
 */
export function createPolyfillTrimmer(): Plugin {
  return {
    name: "trim-polyfill",
    enforce: "pre",
    transform(code, id) {
      if (!POLYFILL_PATH.test(id)) return undefined;
      if (!UMD_HEADER.test(code) || !API_METADATA.test(code)) {
        throw new Error(`No UMD header or \`apiMetadata\` declaration in ${id}`);
      }
      const body = code
        .replace(API_METADATA, (json) =>
          JSON.stringify({ storage: { local: JSON.parse(json).storage.local } }),
        )
        .replace(UMD_HEADER, "((factory) => factory(polyfill))(function (module) {");
      return `const polyfill = {};\n${body}\nexport default polyfill.exports;`;
    },
  };
}
