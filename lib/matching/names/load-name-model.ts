import modelJson from "../../../models/names.json";
import { runChunked, yieldToMainThread } from "../../base/yielding";
import type { TranslationTables } from "./lexicon";
import { decodeNameModel, type NameModel, parseNameModel, parseTranslationShard } from "./name-model";

let cachedModel: NameModel | undefined;
let preparation: Promise<void> | undefined;
const cachedShards: TranslationTables[] = [];
let taskQueue = Promise.resolve();

/** Starts `task` after those before it, and releases the main thread between them. */
function startInTurn<Result>(task: () => Result): Promise<Result> {
  taskQueue = taskQueue.then(yieldToMainThread);
  return taskQueue.then(task);
}

// An `import()` call and the decoding of a shard take about 1 ms each, and a page pass loads every shard at once.
async function loadTranslations(shardIndex: number): Promise<TranslationTables> {
  const { default: json } = await startInTurn(
    () => import(`../../../models/translations/${shardIndex}.json`),
  );
  cachedShards[shardIndex] ??= await startInTurn(() => parseTranslationShard(shardIndex, json));
  return cachedShards[shardIndex];
}

/** Decodes the model without a long task, so that `loadNameModel` returns at once. */
export function prepareNameModel(): Promise<void> {
  preparation ??= runChunked(decodeNameModel(modelJson)).then((model) => {
    cachedModel ??= { ...model, loadTranslations };
  });
  return preparation;
}

export function loadNameModel(): NameModel {
  cachedModel ??= { ...parseNameModel(modelJson), loadTranslations };
  return cachedModel;
}
