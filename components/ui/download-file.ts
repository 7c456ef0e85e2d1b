/** The browser reads the object URL asynchronously, so it must outlive the click. */
const REVOKE_DELAY_MS = 60_000;

/** Saves `text` as the file `fileName` through the browser's download manager. */
export function downloadFile(fileName: string, mimeType: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: mimeType }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}
