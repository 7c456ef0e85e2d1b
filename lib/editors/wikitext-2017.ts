import type { WikiConfig } from "../wiki/wiki-config";
import type { EditorSnapshot, TextRange } from "./editor";
import type { Surface } from "./page-globals";
import { createSourceSnapshot } from "./source-snapshot";
import { runAsUndoStep, selectSurfaceRange } from "./surface";

/** VisualEditor in source mode. Its `textSelection` would merge a change with the typing around it. */
export function readWikitext2017(surface: Surface, wikiConfig: WikiConfig): Promise<EditorSnapshot> {
  const model = surface.getModel();
  const toSurfaceRange = ({ start, end }: TextRange) => model.getRangeFromSourceOffsets(start, end);
  return createSourceSnapshot(
    {
      getText: () => surface.getDom(),
      selectRange: (range) => selectSurfaceRange(surface, toSurfaceRange(range)),
      replaceRange: (replacement) =>
        runAsUndoStep(surface, () =>
          model.getLinearFragment(toSurfaceRange(replacement), true).insertContent(replacement.text),
        ),
    },
    wikiConfig,
  );
}
