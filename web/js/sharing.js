// Gets text out of the page: to the share sheet or the clipboard, or as a file.
import { correction, generate } from "lean-qr/nano";
import { hasShareSheet, shared } from "./share-sheet.js";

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
    if (hasShareSheet && (await shared(text))) return;
    try {
      await navigator.clipboard.writeText(text);
      send("copied", { text, done: true });
    } catch {
      send("copied", { text, done: false });
    }
  },
  /** @param {{text: string, then: Message}} effect */
  MakeCode({ text, then: [name, fields] }) {
    const code = generate(text, { minCorrectionLevel: correction.M });
    const places = [...Array(code.size).keys()];
    send(name, { ...fields, rows: places.map((y) => places.map((x) => Number(code.get(x, y))).join("")) });
  },
  /** @param {{name: string, text: string}} effect */
  Download: ({ name, text }) => download(name, text),
  DownloadLicences: () =>
    load("licences.txt").then(
      (text) => download("licences.txt", text),
      () => send("file-unreadable"),
    ),
});
