import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { version } from "../package.json";
import { DIST_DIR } from "./build/directories";
import { runCommand } from "./command";
import { demoDataset } from "./sandbox/demo-dataset";
import { createSandbox } from "./sandbox/sandbox";
import { serveSandbox } from "./sandbox/server";
import { buildCommit, type Release } from "./upgrade/build-commit";
import { changePreferences } from "./upgrade/change-preferences";
import { HOST_FACTORIES, type Host } from "./upgrade/hosts";
import { verifyPreferences } from "./upgrade/verify-preferences";
import { createWikiTab } from "./upgrade/wiki-tab";

const HOST_NAMES = Object.keys(HOST_FACTORIES);
const USAGE = `Usage: npm run test:upgrade -- COMMIT [${HOST_NAMES.join("] [")}]`;
const OUTPUT_DIRECTORY = "test-results/upgrade";

async function testUpgrade(hostName: string, oldRelease: Release): Promise<void> {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), "mistok-upgrade-"));
  const server = await serveSandbox(createSandbox(demoDataset));
  let host: Host | undefined;
  try {
    host = (await HOST_FACTORIES[hostName]?.(oldRelease, server, temporaryDirectory)) as Host;
    const tab = createWikiTab(host.page);
    const rejectionRows = await changePreferences(tab);
    const storedData = await host.readStorage?.();
    if (storedData)
      writeFileSync(join(OUTPUT_DIRECTORY, `${hostName}.json`), `${JSON.stringify(storedData, null, 2)}\n`);
    await host.upgrade({ version, distDirectory: resolve(DIST_DIR) });
    expect(await host.readStorage?.(), "the stored data after the upgrade").toEqual(storedData);
    await verifyPreferences(tab, rejectionRows);
    console.log(`${hostName}: ${oldRelease.version} → ${version} passed`);
  } catch (error) {
    await host?.page.screenshot({ path: `${OUTPUT_DIRECTORY}/${hostName}.png` }).catch(() => {});
    console.error(
      `${hostName}: failed; see ${OUTPUT_DIRECTORY}`,
      error instanceof Error ? error.stack : error,
    );
    process.exitCode = 1;
  } finally {
    await host?.close();
    await server.close();
    rmSync(temporaryDirectory, { recursive: true, force: true });
  }
}

await runCommand(async ([revision, ...hostNames]) => {
  if (!revision || hostNames.some((name) => !HOST_NAMES.includes(name))) throw new Error(USAGE);
  const oldRelease = buildCommit(revision);
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
  for (const hostName of hostNames.length > 0 ? hostNames : HOST_NAMES)
    await testUpgrade(hostName, oldRelease);
});
