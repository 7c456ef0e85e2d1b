import { getInterfaceLanguage } from "../../lib/i18n/messages";
import css from "./base.css?inline";

/** Creates a detached shadow host and a container in its shadow root, isolated from the styles of the page. */
export function createShadowContainer(): { host: HTMLElement; container: HTMLElement } {
  const host = document.createElement("div");
  const style = Object.assign(document.createElement("style"), { textContent: css });
  const container = Object.assign(document.createElement("div"), {
    className: "mistok",
    lang: getInterfaceLanguage(),
  });
  host.className = "noprint";
  host.attachShadow({ mode: "open" }).append(style, container);
  // Key events are retargeted to `host`, so the page would treat typing in a field as shortcuts ("/" focuses search).
  for (const type of ["keydown", "keypress"]) host.addEventListener(type, (event) => event.stopPropagation());
  return { host, container };
}
