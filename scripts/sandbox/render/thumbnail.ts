import type { DatasetFile } from "../dataset/dataset";

export const THUMBNAIL_WIDTHS = [20, 40, 60, 120, 250, 330, 500, 960, 1280, 1920, 3840];

/** `size` limits the longer side. The URL uses the next width in `THUMBNAIL_WIDTHS`. */
export function buildThumbnail({ name, width, height }: DatasetFile, size: number) {
  const scale = Math.min(1, size / Math.max(width, height));
  const servedWidth = THUMBNAIL_WIDTHS.find((standardWidth) => standardWidth >= Math.round(width * scale));
  const file = encodeURIComponent(name.replaceAll(" ", "_"));
  return {
    source: `https://upload.wikimedia.org/wikipedia/commons/thumb/0/00/${file}/${servedWidth}px-${file}`,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  };
}
