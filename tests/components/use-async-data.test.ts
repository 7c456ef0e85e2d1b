// @vitest-environment happy-dom
import { createElement, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { AppContext } from "../../components/context/app-context";
import { useAsyncData } from "../../components/context/use-async-data";

function createHookFixture() {
  const listeners = new Set<(site: string) => void>();
  const api = {
    read: vi.fn(async () => api.read.mock.calls.length),
    with: () => api,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const container = document.createElement("div");
  const context = { api };
  let result;
  function HookHost({ options }) {
    result = useAsyncData({ key: [], loadData: (client) => client.with({}).read("wikidata"), ...options });
    return null;
  }
  async function runAndFlush(action) {
    await act(action);
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    return result;
  }
  return {
    renderHook: (options = {}) =>
      runAndFlush(() =>
        render(
          createElement(AppContext.Provider, { value: context }, createElement(HookHost, { options })),
          container,
        ),
      ),
    invalidateSite: (site) =>
      runAndFlush(() => {
        for (const listener of [...listeners]) listener(site);
      }),
  };
}

test("data reloads after a write to a site that it read, and only that site", async () => {
  const { renderHook, invalidateSite } = createHookFixture();
  expect((await renderHook()).data).toBe(1);
  expect((await invalidateSite("uk")).data).toBe(1);
  expect((await invalidateSite("wikidata")).data).toBe(2);
});

test("reloadsAfterWrite: false keeps the data", async () => {
  const { renderHook, invalidateSite } = createHookFixture();
  await renderHook({ reloadsAfterWrite: false });
  expect((await invalidateSite("wikidata")).data).toBe(1);
});

test("a key change aborts the previous call and ignores its late result", async () => {
  const { renderHook } = createHookFixture();
  let firstCall;
  const loadData = (_, signal) =>
    new Promise((resolve) => {
      firstCall = { signal, resolve };
    });
  expect((await renderHook({ key: [1], loadData })).isPending).toBe(true);
  await renderHook({ key: [2] });
  expect(firstCall.signal.aborted).toBe(true);
  firstCall.resolve("stale");
  expect((await renderHook({ key: [2] })).data).toBe(1);
});

test("a failed reload returns the error and keeps the data", async () => {
  const { renderHook, invalidateSite } = createHookFixture();
  const error = new Error("Request failed");
  await renderHook();
  await renderHook({ loadData: () => Promise.reject(error) });
  expect(await invalidateSite("wikidata")).toMatchObject({ data: 1, error, isFetching: false });
});
