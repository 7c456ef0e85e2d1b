/** Wikimedia's `$wgInterlanguageLinkCodeMap`, separate from the client's table so that a test can catch an error in it. */
export const INTERLANGUAGE_CODE_MAP: Record<string, string> = {
  als: "gsw",
  "bat-smg": "sgs",
  "fiu-vro": "vro",
  no: "nb",
  "roa-rup": "rup",
  "zh-classical": "lzh",
  "zh-min-nan": "nan",
  "zh-yue": "yue",
};
