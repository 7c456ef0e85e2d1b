import { expect, test } from "vitest";
import { readSiteInfo } from "../../lib/wiki/site-info";
import { findWikiConfig } from "../../lib/wikis/wiki-config";

function findSiteConfig(wgDBname, wgContentLanguage, hostName, wgNamespaceIds = {}) {
  const config = new Map(Object.entries({ wgDBname, wgContentLanguage, wgNamespaceIds }));
  return findWikiConfig(readSiteInfo(config, `https://${hostName}`));
}

test.each([
  ["ukwiki", "uk", "uk.wikipedia.org"],
  ["ukwiki", "uk", "uk.m.wikipedia.org"],
  ["enwiki", "en", "en.wikipedia.org"],
  ["be_x_oldwiki", "be-tarask", "be-tarask.wikipedia.org"],
])("%s (%s) at %s is supported", (databaseName, language, hostName) => {
  expect(findSiteConfig(databaseName, language, hostName)?.language).toBe(language);
});

test.each([
  ["simplewiki", "en", "simple.wikipedia.org"],
  ["ukwikisource", "uk", "uk.wikisource.org"],
  ["ukwiktionary", "uk", "uk.wiktionary.org"],
  ["testwiki", "en", "test.wikipedia.org"],
  ["commonswiki", "en", "commons.wikimedia.org"],
  ["wikidatawiki", "en", "www.wikidata.org"],
  ["ukwiki", "uk", "uk.wikipedia.beta.wmcloud.org"],
  [undefined, "uk", "uk.wikipedia.org"],
])("%s (%s) at %s is unsupported", (databaseName, language, hostName) => {
  expect(findSiteConfig(databaseName, language, hostName)).toBeUndefined();
});

test("the wiki's own namespace names extend the configuration", () => {
  const namespaceIds = { "": 0, kategorie: 14, kategorie_diskussion: 15 };
  const { namespaces } = findSiteConfig("dewiki", "de", "de.wikipedia.org", namespaceIds);
  expect(namespaces).toMatchObject({ category: 14, kategorie: 14, "kategorie diskussion": 15 });
  expect(Object.keys(namespaces)).not.toContain("");
});
