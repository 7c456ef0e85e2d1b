import { useRef, useState } from "preact/hooks";

/** Runs one write at a time. Unlike a TanStack mutation, it never queues an offline write to send it later. */
export function useExclusiveMutation() {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  // `state` updates only on the next render, and a second click can arrive before it.
  const isRunning = useRef(false);
  async function runMutation(sendWrite: () => Promise<void>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await sendWrite();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, error });
    }
    isRunning.current = false;
  }
  return { ...state, runMutation, clearError: () => setState({ isBusy: false }) };
}
