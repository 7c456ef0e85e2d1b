import { expect, test } from "vitest";
import { deployGadget } from "../../../scripts/deploy/deploy-gadget";

test("a rollback keeps a later edit of a saved page, and reports that page as not undone", async () => {
  const pages = ["mistok-card.js", "mistok-tools.js", "mistok.js"].map((name) => ({ name, text: "new" }));
  const [cardTitle, toolsTitle, loaderTitle] = pages.map(({ name }) => `MediaWiki:Gadget-${name}`);
  const revisions = new Map();
  const undoneTitles = [];
  const wiki = {
    user: "Deployer",
    fetchMaxPageBytes: async () => 1000,
    fetchPagesByPrefix: async () => [],
    fetchPage: async (title) => ({ title, revision: revisions.get(title) ?? { id: 1, text: "old" } }),
    async editPage(title, summary, { text, undo }) {
      if (title === loaderTitle) {
        revisions.set(toolsTitle, { id: 3, text: "new, patched", user: "Other" });
        throw new Error("HTTP 503.");
      }
      if (undo) undoneTitles.push(title);
      else revisions.set(title, { id: 2, text, summary, user: wiki.user });
    },
  };
  await expect(
    deployGadget({ wiki, target: "site", pages, confirmPlan: async () => true, printLine() {} }),
  ).rejects.toThrow(/could not be undone.*left unchanged: MediaWiki:Gadget-mistok-tools\.js\.$/);
  expect(undoneTitles).toEqual([cardTitle]);
});
