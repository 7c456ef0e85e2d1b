import { type Inputs, useLayoutEffect, useMemo, useState } from "preact/hooks";

type Task<Value> = (signal: AbortSignal, setPartialValue: (value: Value) => void) => Promise<Value>;

interface TaskState<Value> {
  /** Identifies the `inputs` that `value` was computed from. */
  inputsToken?: object;
  value?: Value;
  /** Identifies the last run that resolved or rejected. */
  settledRunToken?: object;
  error?: unknown;
}

/**
 * Runs `runTask` on mount and when `inputs` change, and aborts it on unmount. The value lives in component state,
 * so that the query cache holds API responses only. `previousValue` may belong to earlier `inputs`.
 */
export function useAsyncTask<Value>(runTask: Task<Value> | undefined, inputs: Inputs) {
  const [state, setState] = useState<TaskState<Value>>({});
  const [retryCount, setRetryCount] = useState(0);
  const inputsToken = useMemo(() => ({}), [!runTask, ...inputs]);
  const runToken = useMemo(() => ({}), [inputsToken, retryCount]);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const updateState = (change: TaskState<Value>) => {
      if (!controller.signal.aborted) setState((previousState) => ({ ...previousState, ...change }));
    };
    runTask?.(controller.signal, (value) => updateState({ inputsToken, value })).then(
      (value) => updateState({ inputsToken, value, settledRunToken: runToken, error: undefined }),
      (error) => updateState({ settledRunToken: runToken, error }),
    );
    return () => controller.abort();
  }, [runToken]);
  const isSettled = state.settledRunToken === runToken;
  return {
    value: state.inputsToken === inputsToken ? state.value : undefined,
    previousValue: state.value,
    error: isSettled ? state.error : undefined,
    isSettled,
    retryTask: () => setRetryCount((count) => count + 1),
  };
}
