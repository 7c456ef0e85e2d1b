import type { WikiConfig } from "../wiki/wiki-config";
import { UKRAINIAN_MAINTENANCE_CATEGORY } from "./uk/maintenance-categories";

const DEFAULT_PATTERN =
  /^(?:wikipedia\b|(?:all )?(?:articles|pages) )|\bstubs$|\b(?:missing|unknown)(?: \(.*\))?$/i;
const PATTERNS_BY_LANGUAGE: Record<string, RegExp> = { uk: UKRAINIAN_MAINTENANCE_CATEGORY };

/** Detects, by its `name` without the namespace, a maintenance category that is not marked as hidden. */
export function isMaintenanceCategory(name: string, { language }: WikiConfig): boolean {
  return DEFAULT_PATTERN.test(name) || (PATTERNS_BY_LANGUAGE[language]?.test(name) ?? false);
}
