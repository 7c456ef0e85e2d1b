import { runCommand, runTask } from "./command";

const TASKS = [
  "match",
  "category",
  "edit",
  "rewrite",
  "rendering",
  "sections",
  "section-review",
  "relations",
  "related",
  "links",
  "senses",
  "summary",
  "facts",
  "draft",
  "draft-fields",
  "draft-articles",
  "draft-stubs",
];

await runCommand(async ([task = "", ...args]) => {
  if (!TASKS.includes(task)) throw new Error(`Usage: npm run -s eval -- ${TASKS.join("|")} INPUT`);
  await runTask("eval", task, args);
});
