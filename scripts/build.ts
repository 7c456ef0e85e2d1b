import { buildTarget, TARGETS } from "./build/targets";
import { runCommand } from "./command";

await runCommand(async (targets) => {
  const unknownTarget = targets.find((target) => !TARGETS.includes(target));
  if (unknownTarget)
    throw new Error(`Unknown target "${unknownTarget}". Usage: npm run build -- [${TARGETS.join("] [")}]`);
  for (const target of targets.length > 0 ? targets : ["chrome"]) console.log(await buildTarget(target));
});
