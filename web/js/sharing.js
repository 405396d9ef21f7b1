// Gets text out of the page: to the clipboard, or as a file.

/** @param {string} name @param {BlobPart} content */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {Load} load @param {Send} send */
export const sharing = (load, send) => ({
  /** @param {{text: string}} effect */
  async Copy({ text }) {
    try {
      await navigator.clipboard.writeText(text);
      send("copied", { text, done: true });
    } catch {
      send("copied", { text, done: false });
    }
  },
  /** @param {{name: string, text: string}} effect */
  Download: ({ name, text }) => download(name, text),
  DownloadLicences: () =>
    load("licences.txt").then(
      (text) => download("licences.txt", text),
      () => send("file-unreadable"),
    ),
});
