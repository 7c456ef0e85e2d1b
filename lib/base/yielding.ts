const SLICE_MS = 12;

let sliceStartTime = 0;

/** Yields to the event loop if `SLICE_MS` has passed since the last yield. Await it in long loops. */
export async function yieldToMainThread(): Promise<void> {
  if (performance.now() - sliceStartTime < SLICE_MS) return;
  // A `MessageChannel` task, unlike a timer, is neither clamped nor throttled in a background tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceStartTime = performance.now();
}

/** Runs the generator `steps`, calling `yieldToMainThread` at each `yield`. */
export async function runChunked<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await yieldToMainThread();
  }
}

export function runToCompletion<Result>(steps: Generator<void, Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
