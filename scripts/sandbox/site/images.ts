import type { DatasetFile } from "../dataset/dataset";
import { createTextResponse, type SandboxResponse } from "../protocol/http";
import { THUMBNAIL_WIDTHS } from "../render/thumbnail";
import type { Sites } from "../store/sites";

/** Returns a placeholder landscape whose hue is a hash of `name`. */
function renderPlaceholderSvg({ name, width, height }: DatasetFile): string {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <rect width="120" height="90" fill="hsl(${hue} 35% 85%)"/><circle cx="78" cy="28" r="10" fill="hsl(${hue} 60% 96%)"/>
    <path d="M0 70 38 34l30 30 18-14 34 26v14H0z" fill="hsl(${hue} 25% 62%)"/>
    <path d="M0 80q40-20 120 2v8H0z" fill="hsl(${hue} 25% 45%)"/></svg>`;
}

export function handleImageRequest(sites: Sites, path: string): SandboxResponse {
  const [, name, width] = /\/thumb\/\w\/\w\w\/([^/]+)\/(\d+)px-/.exec(path) ?? [];
  if (!name) return createTextResponse(404, "Not found");
  if (!THUMBNAIL_WIDTHS.includes(Number(width)))
    return createTextResponse(400, "Use a standard thumbnail size");
  const file = sites.getFile(name);
  return createTextResponse(200, file.svg ?? renderPlaceholderSvg(file), "image/svg+xml");
}
