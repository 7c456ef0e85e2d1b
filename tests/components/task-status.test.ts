// @vitest-environment happy-dom
import { createElement, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { AppContext } from "../../components/context/app-context";
import { TaskStatus } from "../../components/reports/TaskStatus";
import { useReportData } from "../../components/reports/use-report-data";
import { createApi } from "../../lib/api/client";
import { fetchWikitext } from "../../lib/api/wikitext";

test("cancelling a task aborts its request, and the button or a new input runs it again", async () => {
  const signals: AbortSignal[] = [];
  const fetch = (_, { signal }) =>
    new Promise((_, reject) => {
      signals.push(signal);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  const context = { api: createApi({ home: "uk", fetch }) };
  function TaskHost({ input }) {
    const task = useReportData(input, (api) => fetchWikitext(api, "uk", input.title));
    return createElement(TaskStatus, { task, label: "Reading" });
  }
  const container = document.createElement("div");
  const renderTask = (input) =>
    act(() =>
      render(
        createElement(AppContext.Provider, { value: context }, createElement(TaskHost, { input })),
        container,
      ),
    );
  const clickButton = () => act(() => container.querySelector("button").click());
  const expectAbortedFlags = (flags) =>
    vi.waitFor(() => expect(signals.map(({ aborted }) => aborted)).toEqual(flags));

  await renderTask({ title: "A" });
  await expectAbortedFlags([false]);
  await clickButton();
  await expectAbortedFlags([true]);
  expect(container.textContent).not.toContain("Reading");
  await clickButton();
  await expectAbortedFlags([true, false]);
  await clickButton();
  await renderTask({ title: "A" });
  await expectAbortedFlags([true, true, false]);
  expect(container.textContent).toContain("Reading");
  render(null, container);
});
