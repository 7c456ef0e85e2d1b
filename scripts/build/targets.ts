import { join } from "node:path";
import { build } from "wxt";
import { BUILD_DIR } from "./directories";

export const TARGETS = ["chrome", "firefox", "gadget"];

/** Returns the output directory. */
export async function buildTarget(target: string): Promise<string> {
  if (target === "gadget") {
    const outputDirectory = join(BUILD_DIR, "gadget");
    await (await import("./gadget")).buildGadget(outputDirectory);
    return outputDirectory;
  }
  await build({
    browser: target,
    logger: { ...console, level: 1, info() {}, log() {}, debug() {}, success() {}, fatal: console.error },
  });
  return join(BUILD_DIR, `${target}-mv3`);
}
