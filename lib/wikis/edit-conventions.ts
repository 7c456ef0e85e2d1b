import type { EditConventions } from "../wiki/edit-conventions";
import { UKRAINIAN_EDIT_CONVENTIONS } from "./uk/edit-conventions";

const CONVENTIONS_BY_LANGUAGE: Record<string, EditConventions> = { uk: UKRAINIAN_EDIT_CONVENTIONS };

/** Other wikis offer no page edits; their wikitable export and evaluation use the Ukrainian conventions. */
export function getEditConventions(language: string): EditConventions {
  return CONVENTIONS_BY_LANGUAGE[language] ?? UKRAINIAN_EDIT_CONVENTIONS;
}
