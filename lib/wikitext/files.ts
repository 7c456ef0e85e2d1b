import type { WikiConfig } from "../wiki/wiki-config";

/** Whether the wikitext `fileLink` has a frame option. Without one, its caption is only a tooltip. */
export function isFramedFile(fileLink: string, { frameOptions }: WikiConfig): boolean {
  const [, ...options] = fileLink.split("|");
  return options.some((option) => frameOptions.includes(option.split(/[\]=]/, 1)[0]?.trim() ?? ""));
}
