import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { formatWikiPage } from "../../../scripts/build/wiki-page";
import { readBuiltPages } from "../../../scripts/deploy/built-pages";
import { deployGadget } from "../../../scripts/deploy/deploy-gadget";
import { signIn } from "../../../scripts/deploy/wiki-client";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { startMediaWiki } from "../../../scripts/sandbox/mediawiki/mediawiki";

const USER = "Олена";
const getTitle = (name) => `Користувач:${USER}/${name}`;
const formatPage = (version) => formatWikiPage(`Mistok ${version}`, `run("${version} ~~~~ ї");`);

async function buildPages(version, names) {
  const directory = mkdtempSync(join(tmpdir(), "mistok-deploy-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const name of names) writeFileSync(join(directory, name), formatPage(version));
  return readBuiltPages(directory);
}

test("deploys to real MediaWiki with a bot password", { timeout: 120_000 }, async () => {
  const mediaWiki = await startMediaWiki();
  onTestFinished(() => mediaWiki.stop());
  const protectedTitles = [{ wiki: "uk", title: getTitle("mistok-locked.js"), level: "sysop" }];
  await mediaWiki.seed(defineDataset({ protectedTitles }));
  const apiUrl = new URL("/w/api.php", mediaWiki.url);
  const grants = ["createeditmovepage", "editmycssjs"];
  const credentials = await mediaWiki.createBotPassword(USER, grants, ["interface-admin"]);
  await expect(signIn(apiUrl, { ...credentials, password: "a".repeat(32) })).rejects.toThrow(/wrongpassword/);
  const wiki = await signIn(apiUrl, credentials);
  const oldPages = await buildPages("1.0", ["mistok.js", "mistok-card.js", "mistok-old.js"]);
  const pages = await buildPages("2.0", ["mistok.js", "mistok-card.js", "mistok-tools.js"]);
  const readTexts = () => Promise.all(pages.map(({ name }) => mediaWiki.getText(getTitle(name))));

  async function runDeployment(overrides = {}) {
    const lines = [];
    const printLine = (line) => lines.push(line);
    await deployGadget({
      wiki,
      target: "user",
      pages,
      confirmPlan: async () => true,
      printLine,
      ...overrides,
    });
    return lines;
  }

  await runDeployment({ pages: oldPages });
  const oldTexts = [formatPage("1.0"), undefined, formatPage("1.0")];
  expect(await readTexts()).toEqual(oldTexts);

  // These failures precede the first save.
  await expect(runDeployment({ confirmPlan: async () => false })).rejects.toThrow(/Not confirmed/);
  await expect(
    runDeployment({ target: "site", pages: [{ name: "mistok.js", text: "x".repeat(2 ** 21 + 1) }] }),
  ).rejects.toThrow(/Edit sitewide and user CSS\/JS.*too large.*Nothing was saved/s);
  await expect(runDeployment({ pages: [pages[0], { name: "mistok-locked.js", text: "" }] })).rejects.toThrow(
    /Edit protected pages.*Nothing was saved/s,
  );
  const limitedWiki = await signIn(apiUrl, await mediaWiki.createBotPassword(USER, []));
  await expect(runDeployment({ wiki: limitedWiki, pages: pages.slice(1, 2) })).rejects.toThrow(
    /Edit your user CSS.*Create, edit, and move pages/,
  );
  expect(await readTexts()).toEqual(oldTexts);

  // Another edit creates the second page during the first save, so the first is rolled back.
  const racingWiki = {
    ...wiki,
    async editPage(...edit) {
      await mediaWiki.save(getTitle("mistok-tools.js"), "other();", USER);
      await wiki.editPage(...edit);
    },
  };
  await expect(runDeployment({ wiki: racingWiki })).rejects.toThrow(/articleexists.*were undone/s);
  expect(await readTexts()).toEqual(oldTexts.with(1, "other();"));

  // The same account edits the page after the last check of its revision.
  await mediaWiki.save(getTitle("mistok-tools.js"), "earlier();", USER);
  await expect(runDeployment({ wiki: racingWiki, pages: pages.slice(1) })).rejects.toThrow(/editconflict/);

  // MediaWiki expands the signature.
  const unescapedPages = [{ name: "mistok-card.js", text: "// ~~~~" }, pages.at(-1)];
  await expect(runDeployment({ pages: unescapedPages })).rejects.toThrow(/differs from the built text/);
  expect(await readTexts()).toEqual(oldTexts.with(1, "other();"));

  async function editDuringPrompt() {
    await mediaWiki.save(getTitle("mistok.js"), "patched();");
    return true;
  }
  await expect(runDeployment({ confirmPlan: editDuringPrompt })).rejects.toThrow(/Nothing was saved/);

  await mediaWiki.save(getTitle("mistok-notes.js"), "notes();");
  const lines = await runDeployment();
  const getTitles = (status) => lines.flatMap((line) => (line.startsWith(status) ? line.split(/ +/)[1] : []));
  expect(getTitles("saved")).toEqual(["mistok-card.js", "mistok-tools.js", "mistok.js"].map(getTitle));
  expect(getTitles("unused")).toEqual([getTitle("mistok-old.js")]);
  expect(await readTexts()).toEqual(pages.map(({ text }) => text));
  expect((await runDeployment({ confirmPlan: expect.unreachable })).at(-1)).toMatch(/up to date/);

  const siteCredentials = await mediaWiki.createBotPassword(USER, ["createeditmovepage", "editsiteconfig"]);
  await runDeployment({
    wiki: await signIn(apiUrl, siteCredentials),
    target: "site",
    pages: pages.slice(-1),
  });
  expect(await mediaWiki.getText("MediaWiki:Gadget-mistok.js")).toBe(formatPage("2.0"));
});
