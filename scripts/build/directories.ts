import { resolve } from "node:path";

export const BUILD_DIR = resolve(process.env.MISTOK_BUILD_DIR || ".output");
export const DIST_DIR = process.env.MISTOK_DIST_DIR || "dist";
