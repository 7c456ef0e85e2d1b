import type { Icon as CodexIcon } from "@wikimedia/codex-icons";

export type IconSource = CodexIcon;

function getIconMarkup(icon: CodexIcon): string {
  if (typeof icon === "string") return icon;
  if ("path" in icon) return `<path d="${icon.path}"/>`;
  return getIconMarkup("ltr" in icon ? icon.ltr : icon.default);
}

/** Renders a Codex icon as a CSS mask in the current text colour. */
export function Icon({ icon }: { icon: IconSource }) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${getIconMarkup(icon)}</svg>`;
  return <span class="icon" style={{ maskImage: `url("data:image/svg+xml,${encodeURIComponent(svg)}")` }} />;
}
