import { runCommand, runTask } from "./command";

const MODELS = ["names", "matcher", "sections", "links"];

await runCommand(async ([model, ...args]) => {
  if (model && !MODELS.includes(model)) throw new Error(`Usage: npm run train -- [${MODELS.join("|")}]`);
  for (const name of model ? [model] : MODELS) await runTask("train", name, args);
});
