import { runChunked, yieldToMainThread } from "../../../lib/base/yielding";
import { loadHeadingGlossary } from "../../../lib/hints/sections/heading-glossary";
import { parseSectionLayout } from "../../../lib/hints/sections/insertion-point";
import { scanWikitextInSteps } from "../../../lib/wikitext/scan";
import { useMistok } from "../../context/app-context";
import type { HintsProps } from "../props";
import { useAsyncTask } from "../use-async-task";

/** Parses `text` in short tasks. `parsedText` belongs to the previous text until that is done. */
export function useSectionLayout({ text, editable }: Pick<HintsProps, "text" | "editable">) {
  const { wikiConfig } = useMistok();
  const { previousValue, error, retryTask } = useAsyncTask(async () => {
    await yieldToMainThread();
    const page = await runChunked(scanWikitextInSteps(text, wikiConfig));
    const glossary = await loadHeadingGlossary(wikiConfig);
    return { page, editable, layout: await runChunked(parseSectionLayout(page, glossary)) };
  }, [text, editable.start, editable.end, wikiConfig]);
  return { parsedText: previousValue, layoutError: error, retryLayout: retryTask };
}

export type ParsedText = NonNullable<ReturnType<typeof useSectionLayout>["parsedText"]>;
