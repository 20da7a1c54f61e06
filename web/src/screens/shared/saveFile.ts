/** Safari reads the file only once its user has agreed to the download. */
const KEPT_MS = 60_000;

export function saveFile(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
