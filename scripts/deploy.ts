import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { DIST_DIR } from "./build/directories";
import { runCommand } from "./command";
import { readBuiltPages } from "./deploy/built-pages";
import { deployGadget } from "./deploy/deploy-gadget";
import { parseDeployOptions } from "./deploy/options";
import { signIn } from "./deploy/wiki-client";

async function promptForConfirmation(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    console.error("Standard input is not a terminal. Add --yes to confirm.");
    return false;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} Type "yes": `).catch(() => "");
  terminal.close();
  return answer.trim().toLowerCase() === "yes";
}

await runCommand(async (args) => {
  const { apiUrl, target, credentials, isConfirmed } = parseDeployOptions(args, process.env);
  const pages = await readBuiltPages(join(DIST_DIR, "gadget"));
  await deployGadget({
    wiki: await signIn(apiUrl, credentials),
    target,
    pages,
    confirmPlan: isConfirmed ? async () => true : promptForConfirmation,
    printLine: console.log,
  });
});
