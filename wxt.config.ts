import { join } from "node:path";
import { defineConfig } from "wxt";
import { buildApplication } from "./scripts/build/application";
import { BUILD_DIR } from "./scripts/build/directories";
import { buildLicenceNotices } from "./scripts/build/licences";
import { createPolyfillTrimmer } from "./scripts/build/trim-polyfill";

const home = process.env.MISTOK_HOME ?? "uk";
const matches = [`https://${home}.wikipedia.org/*`, `https://${home}.m.wikipedia.org/*`];

export default defineConfig({
  outDir: BUILD_DIR,
  manifestVersion: 3,
  imports: false,
  manifest: ({ browser }) => ({
    name: "__MSG_name__",
    description: "__MSG_description__",
    default_locale: "uk",
    permissions: ["storage"],
    options_ui: { page: "popup.html", open_in_tab: true },
    content_scripts: [{ matches, js: ["bridge.js"], run_at: "document_start" }],
    web_accessible_resources: [{ matches, resources: ["application/*"] }],
    ...(browser === "firefox"
      ? {
          browser_specific_settings: {
            gecko: {
              id: "{6f1c2b0e-7a54-4c1d-9b3e-52d8a0c47e91}",
              strict_min_version: "140.0",
              // Titles from the page go to Wikimedia's APIs.
              data_collection_permissions: { required: ["websiteContent"] },
            },
            gecko_android: { strict_min_version: "142.0" },
          },
        }
      : { minimum_chrome_version: "120" }),
  }),
  // WXT imports its storage library into every script, used or not.
  vite: () => ({
    plugins: [createPolyfillTrimmer()],
    build: { rollupOptions: { treeshake: { moduleSideEffects: (id) => !/superlock|@wxt-dev/.test(id) } } },
  }),
  hooks: {
    "entrypoints:resolved"(_, entrypoints) {
      for (const entrypoint of entrypoints) {
        if (entrypoint.type === "content-script") entrypoint.options.matches = matches;
      }
    },
    async "build:publicAssets"(_, files) {
      files.push({ relativeDest: "LICENSES.txt", contents: await buildLicenceNotices() });
    },
    // WXT bundles a script into one file, so the application, which loads in chunks, is built separately.
    "build:done": (wxt) => buildApplication(join(wxt.config.outDir, "application")),
  },
});
